import type { Backend } from '@radiograd/tensor';
import { openGpu } from './device.ts';
import { ARENA_BYTES, bytesOf } from './memory.ts';

/** Compiles programs to WGSL compute shaders. The device is opened, and the renderer loaded, when first needed. */
export function webgpuBackend(): Backend {
  return {
    name: 'webgpu',
    dtype: 'float32',
    async open() {
      const { description, isHardware } = await openGpu();
      return { description, isHardware };
    },
    mostRows: (columns) => Math.floor(ARENA_BYTES / bytesOf([columns])),
    async compile(program) {
      const { build, load } = await import('./executable.ts');
      return load(await openGpu(), build(program));
    },
  };
}
