import { InputError } from '@radiograd/core';
import { type Backend, type Device, EXACT_IN_FLOAT32 } from '@radiograd/tensor';
import type { GpujsDevice } from './device.ts';
import { MOST_ELEMENTS } from './pass.ts';

const MODES = ['webgl2', 'webgpu', 'headlessgl', 'webgl', 'cpu'] as const;
export type GpujsMode = (typeof MODES)[number];

export interface GpujsOptions {
  /** The one mode to use. By default it is the first that works of `webgl2`, `webgpu` and `headlessgl`. */
  readonly mode?: GpujsMode;
}

export interface GpujsBackend extends Backend {
  /** Finds the device, and says which of gpu.js's modes reaches it. */
  open(): Promise<Device & { readonly mode: GpujsMode }>;
}

const GPU_MODES: readonly GpujsMode[] = ['webgl2', 'webgpu', 'headlessgl'];

/** Compiles programs to gpu.js kernels. gpu.js itself is loaded only when the first one is needed. */
export function gpujsBackend({ mode }: GpujsOptions = {}): GpujsBackend {
  if (mode !== undefined && !MODES.includes(mode)) {
    throw new InputError(`gpujsBackend: there is no mode ${JSON.stringify(mode)}. The modes are ${MODES.join(', ')}.`);
  }
  const findDevice = async (): Promise<GpujsDevice> =>
    (await import('./device.ts')).openDevice(mode ? [mode] : GPU_MODES);
  return {
    name: mode === 'cpu' ? 'gpujs-cpu' : 'gpujs',
    dtype: 'float32',
    async open() {
      const found = await findDevice();
      const description = `${found.description}, through gpu.js's ${found.mode} mode`;
      return { mode: found.mode, description, isHardware: found.isHardware };
    },
    mostRows: (columns) => Math.min(EXACT_IN_FLOAT32, Math.floor(MOST_ELEMENTS / columns)),
    compile: async (program) => (await import('./executable.ts')).load(program, await findDevice()),
  };
}
