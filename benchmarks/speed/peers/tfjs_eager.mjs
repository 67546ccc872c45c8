// Time of one eager op on square matrices in TensorFlow.js, as JSON. Usage: tfjs_eager.mjs OP SIDE wasm|cpu
import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { timeCall } from '../src/engine/time-call.ts';

const [op, side, backend] = process.argv.slice(2);
tf.enableProdMode();
if (!(await tf.setBackend(backend))) throw new Error(`TensorFlow.js could not start its ${backend} back end.`);
const [a, b] = [0, 1].map(() => tf.randomUniform([Number(side), Number(side)]));
const gradient = tf.grad((weights) => a.matMul(weights).relu().square().mean());
const ops = {
  add: () => a.add(b),
  scale: () => a.mul(2),
  exp: () => a.exp(),
  sum: () => a.sum(),
  'sum-rows': () => a.sum(0),
  matmul: () => a.matMul(b),
  grad: () => gradient(b),
};
console.log(JSON.stringify(await timeCall(() => ops[op]().dispose())));
