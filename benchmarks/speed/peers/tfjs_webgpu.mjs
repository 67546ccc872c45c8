// Starts TensorFlow.js's WebGPU back end in Node, and takes away the costs that would hide its kernels' speed.
import * as tf from '@tensorflow/tfjs';
import { create, globals } from 'webgpu';

Object.assign(globalThis, globals);
// The same Dawn, with the same switch, as radiograd's.
const gpu = create(['enable-dawn-features=disable_workgroup_init']);
Object.defineProperty(globalThis, 'navigator', { value: { gpu, userAgent: '' } });
await import('@tensorflow/tfjs-backend-webgpu');
await tf.setBackend('webgpu');
const backend = tf.findBackend('webgpu');

export const isOnGpu = !backend.device.adapterInfo.isFallbackAdapter;

// Dispatches to a submission. The default, 15, is a little slower.
tf.env().set('WEBGPU_DEFERRED_SUBMIT_BATCH_SIZE', 100);

// It uploads each of a step's 150 or so scalars through a new mapped buffer, and on NVIDIA's Vulkan driver each of
// those costs up to a millisecond. The queue's own staging memory is reused.
const allocate = backend.uploadToGPU.bind(backend);
backend.uploadToGPU = (dataId) => {
  const data = backend.tensorMap.get(dataId);
  const { values, resource, dtype } = data;
  if (resource || !values) return allocate(dataId);
  data.values = null;
  allocate(dataId);
  backend.queue.writeBuffer(data.resource, 0, dtype === 'bool' ? Int32Array.from(values) : values);
};

// Its gradient of a mean fills an array of ones on the CPU and uploads it, twice for each batch norm.
tf.unregisterGradient('Mean');
tf.registerGradient({
  kernelName: 'Mean',
  inputsToSave: ['x'],
  gradFunc(dy, [x], { axis }) {
    const shape = x.shape.map((length, at) => (tf.util.parseAxisParam(axis, x.shape).includes(at) ? 1 : length));
    const share = dy.reshape(shape).mul(dy.size / x.size);
    return { x: () => share.broadcastTo(x.shape) };
  },
});

/** It can draw random numbers only on the CPU, so each dropout layer is handed one mask to keep. */
export function dropoutWithKeptMask({ rate }) {
  const layer = tf.layers.dropout({ rate });
  let mask;
  layer.call = (inputs) => {
    const [x] = [inputs].flat();
    mask ??= tf.keep(tf.dropout(tf.ones(x.shape), rate));
    return x.mul(mask);
  };
  return layer;
}
