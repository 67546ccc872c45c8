/// <reference types="@webgpu/types" />
import { InputError } from '@radiograd/core';

export const WAITS_BY_POLLING = true;

export const NO_ADAPTER_ADVICE = 'It needs a driver for Metal, Direct3D 12 or Vulkan and, on Linux, libvulkan1.';

/** Dawn stops working if this is ever collected. */
let dawn: Promise<GPU> | undefined;

async function loadDawn(): Promise<GPU> {
  const { create } = await import('webgpu').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'ERR_MODULE_NOT_FOUND' ? 'is not installed' : `would not load (${cause.message})`;
    throw new InputError(`In Node, WebGPU comes from the webgpu package, which ${reason}. Run: npm install webgpu`);
  });
  // Our shaders write shared memory before they read it. SwiftShader takes seconds to compile the code that clears it.
  return create(['enable-dawn-features=disable_workgroup_init']);
}

export function findWebGpu(): Promise<GPU> {
  dawn ??= loadDawn();
  return dawn;
}
