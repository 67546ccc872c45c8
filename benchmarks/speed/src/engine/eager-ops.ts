/** Tensor ops as they run outside `jit`. The peers' scripts have the same ops under the same names. */
import { grad, relu, type Tensor, uniform } from '@radiograd/tensor';
import { speedUpEagerOps } from '@radiograd/wasm';
import type { SpeedCase } from '../case.ts';
import { timePeers } from '../peers.ts';
import { timeCall } from './time-call.ts';

const OPS = {
  add: (a, b) => a.add(b),
  scale: (a) => a.mul(2),
  exp: (a) => a.exp(),
  sum: (a) => a.sum(),
  'sum-rows': (a) => a.sum(0),
  matmul: (a, b) => a.matmul(b),
  grad: (a, b) => grad((weights: Tensor) => relu(a.matmul(weights)).square().mean())(b),
} satisfies Record<string, (a: Tensor, b: Tensor) => Tensor>;

/** Each op on square matrices of these sides. */
const SIDES: Record<keyof typeof OPS, number[]> = {
  add: [4, 1000],
  scale: [1000],
  exp: [1000],
  sum: [4, 1000],
  'sum-rows': [1000],
  matmul: [4, 64, 500],
  grad: [4, 200],
};

function eagerCase(op: keyof typeof OPS, side: number): SpeedCase {
  return {
    isDefault: false,
    async run(context) {
      // As importing the library does.
      speedUpEagerOps();
      const [a, b] = [0, 1].map((counter) => uniform([side, side], 0, counter));
      const task = [op, String(side)];
      const tfjs = { script: 'tfjs_eager.mjs', needs: '@tensorflow/tfjs' };
      const peers = {
        pytorch: { script: 'torch_eager.py', needs: 'torch', arguments: [...task, String(context.threads)] },
        'tfjs-wasm': { ...tfjs, arguments: [...task, 'wasm'] },
        'tfjs-cpu': { ...tfjs, arguments: [...task, 'cpu'] },
      };
      return { ms: (await timeCall(() => OPS[op](a, b))).ms, peers: await timePeers(peers, context) };
    },
  };
}

export const eagerCases: Record<string, SpeedCase> = Object.fromEntries(
  (Object.keys(OPS) as (keyof typeof OPS)[]).flatMap((op) =>
    SIDES[op].map((side) => [`eager-${op}-${side}`, eagerCase(op, side)]),
  ),
);
