/** Opens one of gpu.js's modes by name. Its own `gpu` mode is never used: that falls back to the CPU in silence. */
import { InputError } from '@radiograd/core';
import type { Device } from '@radiograd/tensor';
import type { GpujsMode } from './backend.ts';
import { createKernels, type Kernels } from './kernels.ts';
import { openWebGl } from './webgl.ts';
import { openWebGpu } from './webgpu.ts';

export interface GpujsDevice extends Device {
  readonly mode: GpujsMode;
  createKernels(): Kernels;
  /** Does some work, and throws if the device was lost or ran out of memory. gpu.js would give zeros. */
  checked<Result>(work: () => Promise<Result>): Promise<Result>;
}

const CPU: GpujsDevice = {
  mode: 'cpu',
  description: 'the CPU',
  isHardware: false,
  createKernels: () => createKernels({ mode: 'cpu' }),
  checked: (work) => work(),
};

/** Each throws an `InputError` that says why, if its mode is not to be had. */
const OPENERS: Record<GpujsMode, () => GpujsDevice | Promise<GpujsDevice>> = {
  webgl2: () => openWebGl('webgl2'),
  webgpu: openWebGpu,
  headlessgl: () => openWebGl('headlessgl'),
  webgl: () => openWebGl('webgl'),
  cpu: () => CPU,
};

/** The first of the modes that works. */
export async function openDevice(modes: readonly GpujsMode[]): Promise<GpujsDevice> {
  const reasons: string[] = [];
  for (const mode of modes) {
    try {
      return await OPENERS[mode]();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reasons.push(`\n  ${mode}: ${error.message}`);
    }
  }
  throw new InputError(
    `gpu.js cannot reach a GPU here.${reasons.join('')}\n` +
      'The gpujs-cpu back end runs the same kernels without one, and wasm is the fastest on a CPU.',
  );
}
