/** Each layer's numbers, cut down to what its plots show. */
import { columnOf, type Matrix } from '@radiograd/core';
import type { Named } from '@radiograd/nn';
import type { Tensor } from '@radiograd/tensor';
import { GRADIENT_DECADES, type LayerView, type Lines, MOST_DRAWN_UNITS, type UnitsView } from '../snapshot.ts';
import type { Stage } from './stages.ts';

const BINS = 24;
/** A histogram of more numbers than this looks no different. */
const MOST_COUNTED = 20_000;

export const matrixOf = ({ shape: [rows, columns], values }: Tensor): Matrix => ({
  rows,
  columns,
  values: Float64Array.from(values),
});

/** The share of the values in each bin. `place` is 0 at the left edge and 1 at the right. Zeros are not counted. */
function histogram(parts: readonly Tensor[], place: (value: number) => number): Float32Array {
  const shares = new Float32Array(BINS);
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  for (const { values, size } of parts) {
    const count = Math.min(size, MOST_COUNTED);
    // A step that is a large prime visits every column alike, whatever the layer's width.
    for (let taken = 0; taken < count; taken++) {
      const value = values[count < size ? (taken * 15_485_863) % size : taken];
      const bin = Math.max(0, Math.min(BINS - 1, Math.floor(BINS * place(value))));
      if (value !== 0) shares[bin] += size / count / total;
    }
  }
  return shares;
}

function summarizeUnits(outputs: Tensor): UnitsView {
  const { values } = outputs;
  const [rows, units] = outputs.shape;
  const firings = new Float32Array(units);
  let largest = 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at] > 0) firings[at % units]++;
    largest = Math.max(largest, values[at]);
  }
  return {
    firingShares: firings.map((count) => count / rows),
    largest,
    histogram: histogram([outputs], (value) => value / largest),
  };
}

function summarizeGradients(gradients: readonly Tensor[]): LayerView['gradients'] {
  let [squares, count] = [0, 0];
  for (const { values } of gradients) {
    for (let at = 0; at < values.length; at++) squares += values[at] ** 2;
    count += values.length;
  }
  const [lowest, highest] = GRADIENT_DECADES;
  return {
    rms: Math.sqrt(squares / count),
    histogram: histogram(gradients, (value) => (Math.log10(Math.abs(value)) - lowest) / (highest - lowest)),
  };
}

/** `unit` counts within the branch, and `column` across the whole stage. */
type DrawnUnit = Readonly<Record<'branch' | 'unit' | 'column', number>>;

/** The diagram's room is shared among the branches, and each shows its first units. */
function drawnUnits(widths: readonly number[]): DrawnUnit[] {
  return widths.flatMap((width, branch) => {
    const first = widths.slice(0, branch).reduce((sum, earlier) => sum + earlier, 0);
    const length = Math.min(width, MOST_DRAWN_UNITS / widths.length);
    return Array.from({ length }, (_, unit) => ({ branch, unit, column: first + unit }));
  });
}

/** From each branch's matrix. The trunk feeds every head, and a head only itself. */
function linesBetween(before: readonly DrawnUnit[], after: readonly DrawnUnit[], matrices: readonly Tensor[]): Lines {
  const isTrunk = before.every(({ branch }) => branch === 0);
  return before.map((from) =>
    after.map((to) => {
      const { shape, values } = matrices[to.branch];
      return isTrunk || from.branch === to.branch ? values[from.unit * shape[1] + to.unit] : undefined;
    }),
  );
}

interface Measured {
  /** Each stage's outputs, on the sampled training rows and along the sweep. */
  readonly training: readonly Tensor[];
  readonly sweep: readonly Tensor[];
  readonly parameters: Named;
  readonly gradients: Named;
}

export function summarizeLayers(stages: readonly Stage[], measured: Measured): LayerView[] {
  const { training, sweep, parameters, gradients } = measured;
  const matricesOf = ({ branches }: Stage, named: Named): Tensor[] => branches.map(({ weights }) => named[weights]);
  const inputs = matricesOf(stages[0], parameters)[0].shape[0];
  const widths = [[inputs], ...stages.map((stage) => matricesOf(stage, parameters).map(({ shape }) => shape[1]))];
  const drawn = widths.map(drawnUnits);
  return stages.map((stage, depth) => {
    const responses = matrixOf(sweep[depth]);
    const linesOf = (named: Named): Lines => linesBetween(drawn[depth], drawn[depth + 1], matricesOf(stage, named));
    return {
      title: stage.title,
      width: responses.columns,
      drawn: drawn[depth + 1].map(({ column }) => ({ column, response: columnOf(responses, column) })),
      lines: { weights: linesOf(parameters), gradients: linesOf(gradients) },
      units: depth < stages.length - 1 ? summarizeUnits(training[depth]) : undefined,
      gradients: summarizeGradients(matricesOf(stage, gradients)),
    };
  });
}
