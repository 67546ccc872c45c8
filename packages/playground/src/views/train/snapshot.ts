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

/** Between drawn units: by the one that they come from, and then the one that they lead to. Heads are not joined. */
export type Lines = readonly (readonly (number | undefined)[])[];

/** A layer of the trunk, or the heads' layers at one depth, side by side. */
export interface LayerView {
  readonly title: string;
  readonly width: number;
  /** A drawn unit's place in the layer, and its output along the scene's sweep. */
  readonly drawn: readonly { readonly column: number; readonly response: Float64Array }[];
  /** From the layer before. */
  readonly lines: Readonly<Record<'weights' | 'gradients', Lines>>;
  /** Absent for the output layer. */
  readonly units?: UnitsView;
  /** Over all of the layer's weights. */
  readonly gradients: { readonly rms: number; readonly histogram: Float32Array };
}

export interface Inside {
  /** In the targets' own units. */
  readonly predictions: Readonly<Record<'training' | 'validation' | 'sweep', Matrix>>;
  readonly layers: readonly LayerView[];
}

export interface RunView extends Inside {
  readonly parameters: number;
  readonly steps: number;
  /** When each loss was measured: at every epoch's end, and for every snapshot within one. */
  readonly epochs: Float64Array;
  readonly losses: Float64Array;
  readonly validationLosses: Float64Array;
  /** For every planned epoch. */
  readonly rates: Float64Array;
  /** If it did, the plots are of the last sound weights. */
  readonly divergedInEpoch?: number;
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
  /** How many whole epochs are done. */
  readonly epoch: number;
  readonly isFinished: boolean;
  readonly threads: number;
}
