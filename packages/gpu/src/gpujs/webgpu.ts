import { createQueue } from '@radiograd/core';
import gpujs from 'gpu.js/src/index.js';
import { type Gpu, openGpu } from '../webgpu/device.ts';
import type { GpujsDevice } from './device.ts';
import { createKernels } from './kernels.ts';

/** A step's errors are caught from its start to its end, so two programs' steps must not overlap. */
const inTurn = createQueue();

/** gpu.js looks for a device in `navigator.gpu`, which Node lacks. It is lent ours instead. */
function lend({ device }: Gpu): void {
  const context = { device };
  Object.defineProperties((gpujs as unknown as { WebGPUContext: object }).WebGPUContext, {
    isSupported: { value: true },
    acquire: { value: async () => context },
  });
}

let lent: Gpu | undefined;

export async function openWebGpu(): Promise<GpujsDevice> {
  const gpu = await openGpu();
  if (gpu !== lent) lend(gpu);
  lent = gpu;
  return {
    mode: 'webgpu',
    description: gpu.description,
    isHardware: gpu.isHardware,
    createKernels: () => createKernels({ mode: 'webgpu' }),
    checked: (work) => inTurn(() => gpu.checked(work, { toItsEnd: true })),
  };
}
