import type { Backend } from '@radiograd/tensor';
import { openGpu } from './device.ts';
import { build, load } from './executable.ts';
import { ARENA_BYTES, bytesOf } from './memory.ts';

/** Compiles programs to WGSL compute shaders. The device is opened when it is first needed. */
export function webgpuBackend(): Backend {
  return {
    name: 'webgpu',
    dtype: 'float32',
    async open() {
      const { description, isHardware } = await openGpu();
      return { description, isHardware };
    },
    mostRows: (columns) => Math.floor(ARENA_BYTES / bytesOf([columns])),
    compile: async (program) => load(await openGpu(), build(program)),
  };
}
