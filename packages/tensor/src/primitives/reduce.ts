import { type FloatArray, forEachRow } from '../dense.ts';
import { resolveAxis, stridesOf } from '../shape.ts';
import type { Primitive } from './primitive.ts';

export type ReduceName = 'sum' | 'max';

export interface ReduceOp {
  readonly kind: 'reduce';
  readonly name: ReduceName;
  /** In rising order. They stay in the output, with length 1. */
  readonly axes: readonly number[];
}

/** What a reduction starts from. */
export const neutralValue: Record<ReduceName, number> = { sum: 0, max: -Infinity };

function sumOf(values: FloatArray, start: number, end: number): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += values[at];
  return sum;
}

export const reduce: Primitive<ReduceOp> = {
  shape({ name, axes }, [shape]) {
    for (const axis of axes) resolveAxis(name, shape, axis);
    return shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
  },
  forward({ name }, [{ shape, values }], out) {
    const totals = new Float64Array(out.values.length).fill(neutralValue[name]);
    // A reduced axis has a stride of 0 in the output, so all its elements land on one total.
    forEachRow(shape, stridesOf(out.shape), (from, to, length, step) => {
      if (name === 'sum' && step === 0) totals[to] += sumOf(values, from, from + length);
      else if (name === 'sum') for (let i = 0; i < length; i++) totals[to + i] += values[from + i];
      else for (let i = 0; i < length; i++) totals[to + i * step] = Math.max(totals[to + i * step], values[from + i]);
    });
    out.values.set(totals);
  },
  gradient({ name, axes }, { upstream, output, inputs: [x] }) {
    if (name === 'sum') return upstream.broadcastTo(x.shape);
    // Elements that tie for the maximum share its gradient.
    const winners = x.equal(output);
    return winners.mul(upstream.div(winners.sum(axes, { keepAxes: true })));
  },
};
