export { gpujsBackend } from './gpujs/backend.ts';
export { webgpuBackend } from './webgpu/backend.ts';
