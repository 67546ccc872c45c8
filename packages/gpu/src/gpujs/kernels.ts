import { sizeOf } from '@radiograd/tensor';
import {
  GPU,
  type GPUVariableType,
  type IGPUKernelSettings,
  type IGPUSettings,
  type IKernelRunShortcut,
} from 'gpu.js/src/index.js';
import { MATH_FUNCTIONS } from './dialect.ts';
import { type Pass, QUOTIENT, WHOLE } from './pass.ts';
import { BIT_FUNCTIONS } from './random.ts';

/** A buffer where gpu.js keeps it: a WebGL texture, a WebGPU buffer or, in `cpu` mode, a plain array. */
export type Held = Float32Array | { toArray(): Float32Array | Promise<Float32Array>; delete(): void };

/** Gives a new buffer, which the caller must delete. */
export type Launch = (...operands: Held[]) => Held | Promise<Held>;

/** The gpu.js kernels of one program. Each is compiled when it is first launched, and serves every pass like it. */
export interface Kernels {
  kernelFor(pass: Pass): Launch;
  destroy(): void;
}

const KERNEL_SETTINGS: IGPUKernelSettings = {
  // Results stay on the device, and each call gives a new one.
  pipeline: true,
  immutable: true,
  // Left to itself, gpu.js asks for low precision on small arrays, which on a phone means 16-bit floats.
  precision: 'single',
  tactic: 'precision',
  onRequestFallback() {
    throw new Error('gpu.js cannot run this kernel on the GPU.');
  },
};

function addFunctions(gpu: GPU): void {
  // gpu.js takes a function as text, which survives minifiers, though its types do not say so.
  const add = (source: string, takes: GPUVariableType, returnType: GPUVariableType): GPU => {
    const argumentTypes = source
      .slice(0, source.indexOf(')'))
      .split(',')
      .map(() => takes);
    return gpu.addFunction(source as never, { argumentTypes, returnType });
  };
  add(WHOLE, 'Integer', 'Integer');
  add(QUOTIENT, 'Integer', 'Number');
  for (const source of [...MATH_FUNCTIONS, ...BIT_FUNCTIONS]) add(source, 'Number', 'Number');
}

export function createKernels(settings: IGPUSettings): Kernels {
  const gpu = new GPU(settings);
  addFunctions(gpu);
  const built = new Map<string, IKernelRunShortcut>();
  return {
    kernelFor({ source, reads, target }) {
      // A WebGL shader has the sizes of its textures written into it.
      const sizes = [target, ...reads].map(({ shape }) => sizeOf(shape));
      const key = `${sizes} ${source}`;
      if (!built.has(key)) built.set(key, gpu.createKernel(source, { ...KERNEL_SETTINGS, output: [sizes[0]] }));
      return built.get(key) as Launch;
    },
    destroy() {
      for (const kernel of built.values()) kernel.destroy();
      built.clear();
    },
  };
}
