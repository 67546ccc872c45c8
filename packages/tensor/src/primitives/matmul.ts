import { allocate, copyStrided, dtypeOf, type FloatArray } from '../dense.ts';
import { sameShape, shapeError } from '../shape.ts';
import type { Primitive } from './primitive.ts';

export interface MatmulOp {
  readonly kind: 'matmul';
}

/**
 * out[i, j] = row i of `left` · row j of `right`. Two by four results are summed at once, so that each
 * number loaded is used more than once. At a ragged edge the last row stands in for the missing ones.
 */
function dotRows(out: FloatArray, left: FloatArray, right: FloatArray, depth: number): void {
  const rows = left.length / depth;
  const columns = right.length / depth;
  for (let i0 = 0; i0 < rows; i0 += 2) {
    const i1 = Math.min(i0 + 1, rows - 1);
    for (let j0 = 0; j0 < columns; j0 += 4) {
      const j1 = Math.min(j0 + 1, columns - 1);
      const j2 = Math.min(j0 + 2, columns - 1);
      const j3 = Math.min(j0 + 3, columns - 1);
      // biome-ignore format: the grid shows the tile
      let s00 = 0, s01 = 0, s02 = 0, s03 = 0,
          s10 = 0, s11 = 0, s12 = 0, s13 = 0;
      // biome-ignore format: the grid shows the tile
      for (let k = 0; k < depth; k++) {
        const a0 = left[i0 * depth + k], a1 = left[i1 * depth + k];
        const b0 = right[j0 * depth + k], b1 = right[j1 * depth + k];
        const b2 = right[j2 * depth + k], b3 = right[j3 * depth + k];
        s00 += a0 * b0; s01 += a0 * b1; s02 += a0 * b2; s03 += a0 * b3;
        s10 += a1 * b0; s11 += a1 * b1; s12 += a1 * b2; s13 += a1 * b3;
      }
      // biome-ignore format: the grid shows the tile
      {
        const top = i0 * columns, bottom = i1 * columns;
        out[top + j0] = s00; out[top + j1] = s01; out[top + j2] = s02; out[top + j3] = s03;
        out[bottom + j0] = s10; out[bottom + j1] = s11; out[bottom + j2] = s12; out[bottom + j3] = s13;
      }
    }
  }
}

/** `[..., rows, depth]` times `[..., depth, columns]`, with equal leading axes. */
export const matmul: Primitive<MatmulOp> = {
  shape(_, [a, b]) {
    if (a.length < 2 || !sameShape(a.slice(0, -2), b.slice(0, -2)) || a.at(-1) !== b.at(-2)) {
      throw shapeError('matmul', a, b, 'they must be [..., rows, depth] and [..., depth, columns]');
    }
    return [...a.slice(0, -1), ...b.slice(-1)];
  },
  forward(_, [a, b], out) {
    const [rows, depth] = a.shape.slice(-2);
    const [columns] = b.shape.slice(-1);
    // With b transposed, both vectors of each dot product lie in order in memory.
    const transposed = { shape: [columns, depth], values: allocate(dtypeOf(b.values), columns * depth) };
    for (let batch = 0; batch * rows * columns < out.values.length; batch++) {
      const part = (values: FloatArray, size: number): FloatArray => values.subarray(batch * size, (batch + 1) * size);
      copyStrided(transposed, part(b.values, depth * columns), [1, columns]);
      dotRows(part(out.values, rows * columns), part(a.values, rows * depth), transposed.values, depth);
    }
  },
  // out[i, j] moves with a[i, k] by b[k, j], and with b[k, j] by a[i, k]. Each sum of shares is a product again.
  gradient: (_, { upstream, inputs: [a, b] }, which) =>
    which === 0 ? upstream.matmul(b.transpose()) : a.transpose().matmul(upstream),
};
