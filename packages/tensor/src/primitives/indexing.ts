/** Picking rows by index, and its reverse. Each is the other's gradient. */
import { InputError } from '@radiograd/core';
import { EXACT_IN_FLOAT32 } from '../dense.ts';
import { checkShape, shapeError } from '../shape.ts';
import type { Primitive } from './primitive.ts';

function checkRows(op: string, rows: number): void {
  if (rows > EXACT_IN_FLOAT32) throw new InputError(`${op}: ${rows} rows is past the limit of ${EXACT_IN_FLOAT32}.`);
}

function checkIndex(op: string, index: number, rows: number): number {
  if (Number.isInteger(index) && index >= 0 && index < rows) return index;
  throw new InputError(`${op}: index ${index} is not a whole number from 0 to ${rows - 1}.`);
}

export interface GatherOp {
  readonly kind: 'gather';
}

/** `out[i] = source[indices[i]]` */
export const gather: Primitive<GatherOp> = {
  shape(_, [source, indices]) {
    if (source.length === 0 || indices.length !== 1) {
      throw shapeError('gather', source, indices, 'it takes a tensor with rows and a list of indices');
    }
    checkRows('gather', source[0]);
    return source.with(0, indices[0]);
  },
  forward(_, [source, indices], out) {
    const width = source.values.length / source.shape[0];
    indices.values.forEach((index, row) => {
      const from = checkIndex('gather', index, source.shape[0]) * width;
      for (let i = 0; i < width; i++) out.values[row * width + i] = source.values[from + i];
    });
  },
  gradient: (_, { upstream, inputs: [source, indices] }, which) =>
    which === 0 ? upstream.scatterAdd(indices, source.shape[0]) : undefined,
};

export interface ScatterAddOp {
  readonly kind: 'scatterAdd';
  readonly rows: number;
}

/** `out[indices[i]] += updates[i]` */
export const scatterAdd: Primitive<ScatterAddOp> = {
  shape({ rows }, [updates, indices]) {
    if (indices.length !== 1 || indices[0] !== updates[0]) {
      throw shapeError('scatterAdd', updates, indices, 'it takes one index for each row');
    }
    checkRows('scatterAdd', rows);
    return checkShape('scatterAdd', updates.with(0, rows));
  },
  forward({ rows }, [updates, indices], out) {
    const width = out.values.length / rows;
    indices.values.forEach((index, row) => {
      const to = checkIndex('scatterAdd', index, rows) * width;
      for (let i = 0; i < width; i++) out.values[to + i] += updates.values[row * width + i];
    });
  },
  gradient: (_, { upstream, inputs: [, indices] }, which) => (which === 0 ? upstream.gather(indices) : undefined),
};
