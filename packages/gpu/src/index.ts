export { webgpuBackend } from './webgpu/backend.ts';
export { type GpujsBackend, type GpujsOptions, gpujsBackend } from './gpujs/backend.ts';
