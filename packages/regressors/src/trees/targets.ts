import { columnOf, type Matrix } from '@radiograd/core';

/** One column of `y`, as `values` times `unit`. */
export interface Target {
  readonly values: Float64Array;
  readonly unit: number;
}

/** Brings each target's largest value near 1, so that squares neither overflow nor vanish. A power of two loses no digit. */
export function scaleTargets(y: Matrix): Target[] {
  return Array.from({ length: y.columns }, (_, column) => {
    const values = columnOf(y, column);
    let largest = 0;
    for (let row = 0; row < values.length; row++) largest = Math.max(largest, Math.abs(values[row]));
    const unit = largest > 0 ? 2 ** Math.min(Math.floor(Math.log2(largest)), 1023) : 1;
    for (let row = 0; row < values.length; row++) values[row] /= unit;
    return { values, unit };
  });
}
