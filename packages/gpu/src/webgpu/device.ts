/** The one device that every program in this thread shares, and the shaders compiled for it. */
import { InputError, yieldToEvents } from '@radiograd/core';
import type { Device } from '@radiograd/tensor';
import { findWebGpu, NO_ADAPTER_ADVICE } from '#platform';
import { describeAdapter } from '../adapter.ts';
import type { Shader } from './shader.ts';
import { times } from './wgsl.ts';

/** How many compiled shaders are kept, so that the next fold or seed of a network need not compile them again. */
const KEPT_PIPELINES = 512;

export interface Gpu extends Device {
  readonly device: GPUDevice;
  /** The layout for one arena, for two, and so on. */
  layoutFor(arenas: number): GPUBindGroupLayout;
  pipelineFor(shader: Shader): Promise<GPUComputePipeline>;
  /**
   * Awaits work on the device. If it fails or the device is lost, the error says so. Only what the work does before
   * its first `await` is watched, unless `toItsEnd` is set; two such calls must not overlap.
   */
  checked<Value>(work: () => Value | Promise<Value>, options?: { toItsEnd: boolean }): Promise<Value>;
}

/** GPUShaderStage.COMPUTE. Node has no such global. */
const COMPUTE = 4;

function describe({ vendor, architecture, device, description, isFallbackAdapter }: GPUAdapterInfo): Device {
  const name = [vendor, device || architecture].filter(Boolean).join(' ') || description || 'an unnamed adapter';
  return describeAdapter(name, description, isFallbackAdapter);
}

async function connect(): Promise<Gpu> {
  const gpu = await findWebGpu();
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new InputError(`WebGPU found no GPU. ${NO_ADAPTER_ADVICE}`);
  const device = await adapter.requestDevice();
  let loss: Error | undefined;
  const lost = device.lost.then(({ message }) => {
    opened = undefined;
    loss = new Error(`The GPU was lost (${message.trim()}). Its driver may have been reset: run the job again.`);
  });

  const layouts: GPUBindGroupLayout[] = [];
  function layoutFor(arenas: number): GPUBindGroupLayout {
    const entry = { visibility: COMPUTE, buffer: { type: 'storage' } } as const;
    layouts[arenas] ??= device.createBindGroupLayout({ entries: times(arenas, (binding) => ({ ...entry, binding })) });
    return layouts[arenas];
  }

  const pipelines = new Map<string, Promise<GPUComputePipeline>>();
  function pipelineFor({ code, arenas }: Shader): Promise<GPUComputePipeline> {
    const pipeline =
      pipelines.get(code) ??
      device.createComputePipelineAsync({
        layout: device.createPipelineLayout({ bindGroupLayouts: [layoutFor(arenas.length)] }),
        compute: { module: device.createShaderModule({ code }) },
      });
    pipelines.delete(code);
    pipelines.set(code, pipeline);
    if (pipelines.size > KEPT_PIPELINES) pipelines.delete(pipelines.keys().next().value as string);
    return pipeline;
  }

  async function checked<Value>(work: () => Value | Promise<Value>, { toItsEnd = false } = {}): Promise<Value> {
    device.pushErrorScope('validation');
    device.pushErrorScope('out-of-memory');
    // The scopes are closed before anything is awaited, so they hold no other program's errors.
    const started = (async () => work())();
    if (toItsEnd) await Promise.allSettled([started]);
    const [outcome, memory, validation] = await Promise.allSettled([
      started,
      device.popErrorScope(),
      device.popErrorScope(),
    ]);
    if (outcome.status === 'rejected') await Promise.race([lost, yieldToEvents()]);
    if (loss) throw loss;
    if (memory.status === 'fulfilled' && memory.value) {
      throw new InputError('The GPU has too little free memory for this computation. Use smaller batches or layers.');
    }
    if (validation.status === 'fulfilled' && validation.value) throw new Error(`WebGPU: ${validation.value.message}`);
    return started;
  }

  return { ...describe(adapter.info), device, layoutFor, pipelineFor, checked };
}

let opened: Promise<Gpu> | undefined;

/** After a device is lost, the next call opens a new one. A driver that is restarting may refuse at first. */
export function openGpu(): Promise<Gpu> {
  opened ??= connect().catch((error: Error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}
