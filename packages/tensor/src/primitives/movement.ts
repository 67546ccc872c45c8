/** Ops that rearrange numbers and compute none. */
import { InputError } from '@radiograd/core';
import { copyStrided } from '../dense.ts';
import {
  axesOf,
  broadcastsTo,
  checkShape,
  formatShape,
  padShape,
  resolveAxis,
  type Shape,
  sameShape,
  shapeError,
  sizeOf,
  stridesOf,
} from '../shape.ts';
import type { Tensor } from '../tensor.ts';
import type { Primitive } from './primitive.ts';

export interface ReshapeOp {
  readonly kind: 'reshape';
  readonly shape: Shape;
}

export const reshape: Primitive<ReshapeOp> = {
  shape({ shape }, [from]) {
    if (sizeOf(shape) === sizeOf(from)) return checkShape('reshape', shape);
    throw shapeError('reshape', from, shape, 'they hold different numbers of elements');
  },
  forward: (_, [x], out) => out.values.set(x.values),
  gradient: (_, { upstream, inputs: [x] }) => upstream.reshape(x.shape),
};

export interface BroadcastOp {
  readonly kind: 'broadcast';
  readonly shape: Shape;
}

export const broadcast: Primitive<BroadcastOp> = {
  shape({ shape }, [from]) {
    if (broadcastsTo(from, checkShape('broadcastTo', shape))) return shape;
    throw shapeError('broadcastTo', from, shape, 'only an axis of length 1 can stretch');
  },
  forward: (_, [x], out) => copyStrided(out, x.values, stridesOf(padShape(x.shape, out.shape.length))),
  // The sum over the stretched axes is left to `sumTo` in autodiff.ts, which does it for every op.
  gradient: (_, { upstream }) => upstream,
};

export interface TransposeOp {
  readonly kind: 'transpose';
  /** For each output axis, the input axis that it was. */
  readonly order: readonly number[];
}

export const transpose: Primitive<TransposeOp> = {
  shape({ order }, [shape]) {
    if (order.length === shape.length && axesOf(shape).every((axis) => order.includes(axis))) {
      return order.map((axis) => shape[axis]);
    }
    throw new InputError(`transpose: ${formatShape(order)} is not an order of the axes of ${formatShape(shape)}.`);
  },
  forward({ order }, [x], out) {
    const strides = stridesOf(x.shape);
    const reordered = order.map((axis) => strides[axis]);
    copyStrided(out, x.values, reordered);
  },
  gradient: ({ order }, { upstream }) => upstream.transpose(order.map((_, axis) => order.indexOf(axis))),
};

export interface SliceOp {
  readonly kind: 'slice';
  readonly axis: number;
  readonly start: number;
  readonly end: number;
}

export const slice: Primitive<SliceOp> = {
  shape({ axis, start, end }, [shape]) {
    const length = shape[resolveAxis('slice', shape, axis)];
    if (Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= length) {
      return shape.with(axis, end - start);
    }
    throw new InputError(`slice: ${start} to ${end} is empty or outside axis ${axis} of shape ${formatShape(shape)}.`);
  },
  forward({ axis, start }, [x], out) {
    const strides = stridesOf(x.shape);
    copyStrided(out, x.values, strides, start * strides[axis]);
  },
  gradient({ axis, start, end }, { upstream, inputs: [x] }) {
    const zeros = (length: number): Tensor[] => (length ? [x.like(0).broadcastTo(x.shape.with(axis, length))] : []);
    const [first, ...rest] = [...zeros(start), upstream, ...zeros(x.shape[axis] - end)];
    return first.concat(rest, axis);
  },
};

export interface ConcatOp {
  readonly kind: 'concat';
  readonly axis: number;
}

export const concat: Primitive<ConcatOp> = {
  shape({ axis }, shapes) {
    const [first] = shapes;
    resolveAxis('concat', first, axis);
    const misfit = shapes.find(
      (shape) => shape.length !== first.length || !sameShape(shape.with(axis, 1), first.with(axis, 1)),
    );
    if (misfit) throw shapeError('concat', first, misfit, `they may differ only along axis ${axis}`);
    const length = shapes.reduce((total, shape) => total + shape[axis], 0);
    return first.with(axis, length);
  },
  forward({ axis }, parts, out) {
    const blocks = sizeOf(out.shape.slice(0, axis));
    for (let block = 0, to = 0; block < blocks; block++) {
      for (const { values } of parts) {
        const length = values.length / blocks;
        for (let i = 0; i < length; i++) out.values[to++] = values[block * length + i];
      }
    }
  },
  gradient({ axis }, { upstream, inputs }, which) {
    let start = 0;
    for (let earlier = 0; earlier < which; earlier++) start += inputs[earlier].shape[axis];
    return upstream.slice(axis, start, start + inputs[which].shape[axis]);
  },
};
