import { type FloatArray, stretch } from '../dense.ts';
import { broadcastShapes } from '../shape.ts';
import type { Tensor } from '../tensor.ts';
import type { Primitive } from './primitive.ts';

interface ScalarRule {
  /** Each rule has its own loop: one shared loop with a callback is several times slower. */
  forward(out: FloatArray, ...inputs: FloatArray[]): void;
  /** One for each input, given the upstream gradient, the output and the inputs. Undefined means zero. */
  readonly gradients: readonly (((upstream: Tensor, out: Tensor, ...inputs: Tensor[]) => Tensor) | undefined)[];
}

/** The scalar operations that every back end implements. Other elementwise functions are built from them. */
export const scalarRules = {
  copy: {
    forward: (out, x) => out.set(x),
    gradients: [(upstream) => upstream],
  },
  add: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = a[i] + b[i];
    },
    gradients: [(upstream) => upstream, (upstream) => upstream],
  },
  sub: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = a[i] - b[i];
    },
    gradients: [(upstream) => upstream, (upstream) => upstream.neg()],
  },
  mul: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = a[i] * b[i];
    },
    gradients: [(upstream, _out, _a, b) => upstream.mul(b), (upstream, _out, a) => upstream.mul(a)],
  },
  div: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = a[i] / b[i];
    },
    // The slope in b is -a / b², which is -out / b.
    gradients: [(upstream, _out, _a, b) => upstream.div(b), (upstream, out, _a, b) => upstream.div(b).mul(out).neg()],
  },
  maximum: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = Math.max(a[i], b[i]);
    },
    // The larger input gets all of the gradient. In a tie the first does.
    gradients: [
      (upstream, _out, a, b) => a.less(b).where(0, upstream),
      (upstream, _out, a, b) => a.less(b).where(upstream, 0),
    ],
  },
  abs: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.abs(x[i]);
    },
    gradients: [(upstream, _out, x) => upstream.mul(x.sign())],
  },
  sqrt: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.sqrt(x[i]);
    },
    gradients: [(upstream, out) => upstream.div(out.mul(2))],
  },
  exp: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.exp(x[i]);
    },
    gradients: [(upstream, out) => upstream.mul(out)],
  },
  log: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.log(x[i]);
    },
    gradients: [(upstream, _out, x) => upstream.div(x)],
  },
  sin: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.sin(x[i]);
    },
    gradients: [(upstream, _out, x) => upstream.mul(x.cos())],
  },
  cos: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.cos(x[i]);
    },
    gradients: [(upstream, _out, x) => upstream.mul(x.sin()).neg()],
  },
  floor: {
    forward(out, x) {
      for (let i = 0; i < out.length; i++) out[i] = Math.floor(x[i]);
    },
    gradients: [undefined],
  },
  less: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = Number(a[i] < b[i]);
    },
    gradients: [undefined, undefined],
  },
  equal: {
    forward(out, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = Number(a[i] === b[i]);
    },
    gradients: [undefined, undefined],
  },
  where: {
    forward(out, condition, a, b) {
      for (let i = 0; i < out.length; i++) out[i] = condition[i] === 0 ? b[i] : a[i];
    },
    gradients: [
      undefined,
      (upstream, _out, condition) => condition.where(upstream, 0),
      (upstream, _out, condition) => condition.where(0, upstream),
    ],
  },
} satisfies Record<string, ScalarRule>;

export type ScalarName = keyof typeof scalarRules;

export interface MapOp {
  readonly kind: 'map';
  readonly name: ScalarName;
}

/** A scalar operation on each element, with the inputs broadcast against each other. */
export const map: Primitive<MapOp> = {
  shape: ({ name }, inputs) => inputs.reduce((a, b) => broadcastShapes(name, a, b)),
  forward({ name }, inputs, out) {
    const rule: ScalarRule = scalarRules[name];
    rule.forward(out.values, ...inputs.map((input) => stretch(input, out.shape)));
  },
  gradient({ name }, { upstream, output, inputs }, which) {
    const rule: ScalarRule = scalarRules[name];
    return rule.gradients[which]?.(upstream, output, ...inputs);
  },
};
