import { allocate, type Dense, type Dtype } from '../dense.ts';
import { sizeOf } from '../shape.ts';
import { type GatherOp, gather, type ScatterAddOp, scatterAdd } from './indexing.ts';
import { type MapOp, map } from './map.ts';
import { type MatmulOp, matmul } from './matmul.ts';
import * as movement from './movement.ts';
import type { Primitive } from './primitive.ts';
import { type RandomOp, random } from './random.ts';
import { type ReduceOp, reduce } from './reduce.ts';

/** A primitive with its settings. */
export type Op =
  | MapOp
  | ReduceOp
  | MatmulOp
  | movement.ReshapeOp
  | movement.BroadcastOp
  | movement.TransposeOp
  | movement.SliceOp
  | movement.ConcatOp
  | GatherOp
  | ScatterAddOp
  | RandomOp;

/** Every primitive, by its op's `kind`. */
export const primitives: Readonly<Record<Op['kind'], Primitive<Op>>> = {
  map,
  reduce,
  matmul,
  ...movement,
  gather,
  scatterAdd,
  random,
};

/** A faster way to some forward rules' results. It fills `out` and gives true, or leaves the op alone. */
export type Shortcut = (op: Op, inputs: readonly Dense[], out: Dense) => boolean;

/** Computes an op on typed arrays. */
export function evaluate(op: Op, inputs: readonly Dense[], dtype: Dtype, shortcut?: Shortcut): Dense {
  const shapes = inputs.map((input) => input.shape);
  const shape = primitives[op.kind].shape(op, shapes);
  const out = { shape, values: allocate(dtype, sizeOf(shape)) };
  if (!shortcut?.(op, inputs, out)) primitives[op.kind].forward(op, inputs, out);
  return out;
}
