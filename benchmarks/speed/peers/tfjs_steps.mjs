// Training-step time of a network in TensorFlow.js, as JSON. Usage: tfjs_steps.mjs dnn|sdnn|joint|large wasm|cpu|webgpu
import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';

const backend = process.argv[3];
const { isOnGpu, dropoutWithKeptMask } = backend === 'webgpu' ? await import('./tfjs_webgpu.mjs') : {};
if (!(await tf.setBackend(backend))) throw new Error(`TensorFlow.js could not start its ${backend} back end.`);
const { dense, batchNormalization, concatenate } = tf.layers;
const dropout = dropoutWithKeptMask ?? tf.layers.dropout;

function gainNet(widths) {
  const input = tf.input({ shape: [129] });
  let h = input;
  for (const units of widths)
    h = dropout({ rate: 0.05 }).apply(dense({ units, activation: 'relu' }).apply(batchNormalization().apply(h)));
  return tf.model({ inputs: input, outputs: dense({ units: 3 }).apply(batchNormalization().apply(h)) });
}

function joint() {
  const input = tf.input({ shape: [8176] });
  const trunk = dense({ units: 128, activation: 'relu' }).apply(input);
  const heads = [2, 1, 1, 2].map((units) =>
    dense({ units }).apply([64, 32, 16].reduce((h, w) => dense({ units: w, activation: 'relu' }).apply(h), trunk)),
  );
  return tf.model({ inputs: input, outputs: concatenate().apply(heads) });
}

async function stepMs(net, loss, batch, inputs, outputs) {
  net.compile({ optimizer: tf.train.adam(1e-4), loss });
  const [x, y] = [inputs, outputs].map((n) => tf.randomNormal([batch, n]));
  // trainOnBatch waits for its loss, which would leave a GPU idle, so there ten steps are queued for each wait.
  const [steps, trainStep] = [isOnGpu ? 10 : 1, net.makeTrainFunction()];
  const times = [];
  for (let i = 0; i < (isOnGpu ? 12 : backend === 'wasm' ? 24 : 6); i++) {
    const start = performance.now();
    for (let step = 1; step < steps; step++) tf.tidy(() => void trainStep([x, y]));
    await net.trainOnBatch(x, y);
    times.push((performance.now() - start) / steps);
  }
  const kept = times.slice(2).sort((a, b) => a - b);
  return +kept[kept.length >> 1].toFixed(3);
}

const networks = {
  dnn: () => stepMs(gainNet([224, 256, 448, 64]), 'meanAbsoluteError', 512, 129, 3),
  sdnn: () => stepMs(gainNet([50, 30, 20]), 'meanAbsoluteError', 512, 129, 3),
  large: () => stepMs(gainNet([2048, 2048, 2048, 2048]), 'meanAbsoluteError', 4096, 129, 3),
  joint: () => stepMs(joint(), 'meanSquaredError', 16, 8176, 6),
};
console.log(JSON.stringify({ ms: await networks[process.argv[2]]() }));
