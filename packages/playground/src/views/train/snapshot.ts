/** What the worker tells the page after each spell of training. */
import type { Matrix } from '@radiograd/core';

export const MOST_DRAWN_UNITS = 8;
/** Gradients are counted by size, between these powers of ten. */
export const GRADIENT_DECADES = [-6, 1] as const;

/** A hidden layer's outputs on the sampled training rows. */
export interface UnitsView {
  /** For each unit, the share of the rows on which it is above 0. A dead unit has none. */
  readonly firingShares: Float32Array;
  readonly largest: number;
  /** Of the outputs above 0, up to the largest. */
  readonly histogram: Float32Array;
}

export interface WeightsView {
  /** Between the drawn units: by the unit that they come from, and then the one that they lead to. */
  readonly weights: readonly (readonly number[])[];
  readonly gradients: readonly (readonly number[])[];
  /** Over all of the layer's weights. */
  readonly gradientRms: number;
  readonly gradientHistogram: Float32Array;
}

export interface LayerView {
  readonly width: number;
  /** Each drawn unit's output along the scene's sweep. */
  readonly responses: readonly Float64Array[];
  /** Absent for the output layer. */
  readonly units?: UnitsView;
  readonly incoming: WeightsView;
}

export interface Inside {
  /** In the targets' own units. */
  readonly predictions: Readonly<Record<'training' | 'validation' | 'sweep', Matrix>>;
  readonly layers: readonly LayerView[];
}

export interface RunView extends Inside {
  readonly parameters: number;
  /** For each epoch so far. */
  readonly losses: Float64Array;
  readonly validationLosses: Float64Array;
  /** For every planned epoch. */
  readonly rates: Float64Array;
  /** If so, all else is from the epoch before it did. */
  readonly hasDiverged: boolean;
}

/** A sample of the rows. Their inputs come only if there are one or two. */
interface ShownRows {
  readonly x?: Matrix;
  readonly y: Matrix;
}

export interface Snapshot {
  /** The names of one or two inputs or, for more, one label for them all. */
  readonly features: readonly string[];
  readonly targets: readonly string[];
  readonly notes: readonly string[];
  readonly rowCounts: Readonly<Record<'training' | 'validation', number>>;
  /** Each input's range, if there are one or two. */
  readonly ranges: readonly (readonly [number, number])[];
  readonly training: ShownRows;
  readonly validation: ShownRows;
  readonly runs: readonly RunView[];
  readonly epoch: number;
  readonly isFinished: boolean;
  readonly threads: number;
}
