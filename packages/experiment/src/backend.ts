import { didYouMean, InputError } from '@radiograd/core';
import { gpujsBackend, webgpuBackend } from '@radiograd/gpu';
import { type Backend, jsBackend } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';
import { autoBackend, type PickListener } from './auto-backend.ts';

const BACKENDS: Readonly<Record<string, (threads: number, onPick?: PickListener) => Backend>> = {
  auto: (threads, onPick) => autoBackend({ threads, onPick }),
  js: () => jsBackend(),
  wasm: (threads) => wasmBackend({ threads }),
  webgpu: () => webgpuBackend(),
  gpujs: () => gpujsBackend(),
  'gpujs-cpu': () => gpujsBackend({ mode: 'cpu' }),
};

export const needsGpu = (name: string | undefined): boolean => name === 'webgpu' || name === 'gpujs';

/** The back end that a user's word stands for. One that is named and missing is an error, never a fallback. */
export function resolveBackend(name: string, threads: number, onPick?: PickListener): Backend {
  if (Object.hasOwn(BACKENDS, name)) return BACKENDS[name](threads, onPick);
  const names = Object.keys(BACKENDS);
  throw new InputError(
    `There is no back end ${JSON.stringify(name)}.${didYouMean(name, names)} The back ends are ${names.join(', ')}.`,
  );
}
