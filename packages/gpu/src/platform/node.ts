/// <reference types="@webgpu/types" />
import { InputError } from '@radiograd/core';

export const NO_ADAPTER_ADVICE = 'It needs a driver for Metal, Direct3D 12 or Vulkan and, on Linux, libvulkan1.';

/** Dawn stops working if this is ever collected. */
let dawn: Promise<{ gpu: GPU; globals: object }> | undefined;

async function loadDawn(): Promise<{ gpu: GPU; globals: object }> {
  const { create, globals } = await import('webgpu').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'ERR_MODULE_NOT_FOUND' ? 'is not installed' : `would not load (${cause.message})`;
    throw new InputError(`In Node, WebGPU comes from the webgpu package, which ${reason}. Run: npm install webgpu`);
  });
  // Our shaders write shared memory before they read it. SwiftShader takes seconds to compile the code that clears it.
  return { gpu: create(['enable-dawn-features=disable_workgroup_init']), globals };
}

/** WebGPU's entry point, and the names such as `GPUBufferUsage` that a browser has as globals. */
export function findWebGpu(): Promise<{ gpu: GPU; globals: object }> {
  dawn ??= loadDawn();
  return dawn;
}
