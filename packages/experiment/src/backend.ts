import { didYouMean, InputError } from '@radiograd/core';
import { type Backend, jsBackend } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';

const BACKENDS: Readonly<Record<string, (threads: number) => Backend>> = {
  auto: (threads) => wasmBackend({ threads }),
  js: () => jsBackend(),
  wasm: (threads) => wasmBackend({ threads }),
};

const GPU_NAMES = ['gpujs', 'gpujs-cpu', 'webgpu'];

/** The back end that a user's word stands for. One that is named and missing is an error, never a fallback. */
export function resolveBackend(name: string, threads: number): Backend {
  if (Object.hasOwn(BACKENDS, name)) return BACKENDS[name](threads);
  const names = Object.keys(BACKENDS);
  const cause = GPU_NAMES.includes(name)
    ? `This version has no GPU back ends, so it cannot use ${name}.`
    : `There is no back end ${JSON.stringify(name)}.${didYouMean(name, names)}`;
  throw new InputError(`${cause} The back ends are ${names.join(', ')}.`);
}
