/** Functions built from the primitives. A new one needs no change to any back end. */
import { InputError } from '@radiograd/core';
import { defineOp, stopGradient } from './autodiff.ts';
import type { Tensor } from './tensor.ts';

type Elementwise = (x: Tensor) => Tensor;

export const relu: Elementwise = defineOp({
  name: 'relu',
  forward: (x) => x.maximum(0),
  // The output is positive just where the input is, and the next layer keeps it anyway.
  gradient: (upstream, _x, y) => y.greater(0).where(upstream, 0),
});

export const sigmoid: Elementwise = defineOp({
  name: 'sigmoid',
  forward: (x) => x.neg().exp().add(1).reciprocal(),
  gradient: (upstream, _x, y) => upstream.mul(y.mul(y.like(1).sub(y))),
});

export const tanh: Elementwise = defineOp({
  name: 'tanh',
  forward(x) {
    const far = x.like(1).sub(x.like(2).div(x.mul(2).exp().add(1)));
    // Near 0 that difference loses its digits, so the Taylor series takes over.
    const square = x.square();
    const near = square
      .mul(2 / 15)
      .sub(1 / 3)
      .mul(square)
      .add(1)
      .mul(x);
    return x
      .abs()
      .less(x.dtype === 'float64' ? 0.01 : 0.125)
      .where(near, far);
  },
  gradient: (upstream, _x, y) => upstream.mul(y.like(1).sub(y.square())),
});

/** log(1 + x), exact for small x too: dividing by the rounded 1 + x, less 1, undoes that rounding. */
export const log1p: Elementwise = defineOp({
  name: 'log1p',
  forward(x) {
    const sum = x.add(1);
    const rounded = sum.sub(1);
    const correction = rounded.equal(x).where(1, x.div(rounded));
    return rounded.equal(0).where(x, sum.log().mul(correction));
  },
  gradient: (upstream, x) => upstream.div(x.add(1)),
});

/** log(1 + exp(x)), in a form that cannot overflow. */
export const softplus: Elementwise = defineOp({
  name: 'softplus',
  forward: (x) => x.maximum(0).add(log1p(x.abs().neg().exp())),
  gradient: (upstream, x) => upstream.mul(sigmoid(x)),
});

export function silu(x: Tensor): Tensor {
  return x.mul(sigmoid(x));
}

export function clip(x: Tensor, low: number, high: number): Tensor {
  return x.maximum(low).minimum(high);
}

/** The chain rule would divide 0 by 0 at x = 0. */
function fractionalPower(exponent: number): Elementwise {
  return defineOp({
    name: 'pow',
    forward: (x) => x.log().mul(exponent).exp(),
    gradient: (upstream, x) => upstream.mul(pow(x, exponent - 1).mul(exponent)),
  });
}

/** x to a power. A whole power is found by repeated squaring, and so works for negative x. */
export function pow(x: Tensor, exponent: number): Tensor {
  if (!Number.isFinite(exponent)) throw new InputError('pow: the exponent must be a finite number.');
  if (!Number.isInteger(exponent)) return fractionalPower(exponent)(x);
  if (exponent < 0) return pow(x, -exponent).reciprocal();
  if (exponent === 0) return x.like(1).broadcastTo(x.shape);
  if (exponent === 1) return x;
  return exponent % 2 === 0 ? pow(x.square(), exponent / 2) : pow(x, exponent - 1).mul(x);
}

/** Subtracting the maximum changes no softmax, and keeps exp from overflowing. */
function belowMax(x: Tensor, axis: number): Tensor {
  return x.sub(stopGradient(x).max(axis, { keepAxes: true }));
}

export function softmax(x: Tensor, axis = -1): Tensor {
  const weights = belowMax(x, axis).exp();
  return weights.div(weights.sum(axis, { keepAxes: true }));
}

export function logSoftmax(x: Tensor, axis = -1): Tensor {
  const shifted = belowMax(x, axis);
  return shifted.sub(shifted.exp().sum(axis, { keepAxes: true }).log());
}
