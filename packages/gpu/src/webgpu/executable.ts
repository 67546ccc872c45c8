/** A program on the device: its arenas, its shaders in order, and the traffic to and from them. */
import type { Executable, FloatArray, Node, Program } from '@radiograd/tensor';
import { badIndexError, columnsOf, compileToKernels, type KernelProgram } from '@radiograd/tensor/compiler';
import type { Gpu } from './device.ts';
import { BAD_INDEX_FLAG, bytesOf, type Memory, placeBuffers, QUAD, quadsAcross, withRowWidth } from './memory.ts';
import { schedule } from './schedule.ts';
import { renderPhase, type Shader } from './shader.ts';
import { createWait } from './wait.ts';

/** GPUBufferUsage and GPUMapMode. Node has no such globals. */
const USAGE = { mapRead: 1, copyFrom: 4, copyTo: 8, storage: 128 };
const MAP_READ = 1;

/** Enough to repay the cost of a submission, and few enough that the GPU works on one while the next is written. */
const DISPATCHES_PER_SUBMISSION = 128;
/** A long run waits for the GPU after this many submissions, so that they cannot pile up. */
const SUBMISSIONS_PER_WAIT = 64;

/** Everything about a program that is settled before it meets a device. */
export interface Build extends KernelProgram {
  readonly memory: Memory;
  /** Dispatched in this order, they are one step. */
  readonly shaders: readonly Shader[];
}

export function build(program: Program): Build {
  const compiled = compileToKernels(program);
  const phases = schedule(compiled.kernels);
  const memory = placeBuffers(
    compiled,
    phases.map((chains) => chains.flat()),
  );
  return { ...compiled, memory, shaders: phases.flatMap((chains) => renderPhase(memory, chains)) };
}

export async function load(gpu: Gpu, { inputs, outputs, memory, shaders }: Build): Promise<Executable> {
  const { device, checked } = gpu;
  // Dawn gives back the memory of released programs only when a later submission is done.
  await checked(() => {
    device.queue.submit([]);
    return device.queue.onSubmittedWorkDone();
  });
  const pipelines = await checked(() => Promise.all(shaders.map(gpu.pipelineFor)));
  const usage = USAGE.storage | USAGE.copyFrom | USAGE.copyTo;
  const arenas: GPUBuffer[] = [];
  let isReleased = false;
  function release(): void {
    isReleased = true;
    for (const arena of arenas) arena.destroy();
  }
  try {
    for (const size of memory.arenaBytes) await checked(() => arenas.push(device.createBuffer({ size, usage })));
  } catch (error) {
    release();
    throw error;
  }

  const bindGroups = new Map<string, GPUBindGroup>();
  const dispatches = shaders.map(({ arenas: used, grid }, index) => {
    const entries = used.map((arena, binding) => ({ binding, resource: { buffer: arenas[arena] } }));
    const bindGroup =
      bindGroups.get(used.join()) ?? device.createBindGroup({ layout: gpu.layoutFor(used.length), entries });
    bindGroups.set(used.join(), bindGroup);
    return { pipeline: pipelines[index], bindGroup, grid };
  });

  function locate(buffer: Node): [arena: GPUBuffer, firstByte: number] {
    if (isReleased) throw new Error('This compiled program has been released.');
    const { arena, firstByte } = memory.placeOf(buffer);
    return [arenas[arena], firstByte];
  }

  function upload(buffer: Node, values: FloatArray): void {
    const padded = withRowWidth(values, columnsOf(buffer.shape), QUAD * quadsAcross(buffer.shape));
    device.queue.writeBuffer(...locate(buffer), padded);
  }

  async function download(buffer: Node): Promise<Float32Array> {
    const [source, size] = [locate(buffer), bytesOf(buffer.shape)];
    const staging = device.createBuffer({ size, usage: USAGE.mapRead | USAGE.copyTo });
    try {
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(...source, staging, 0, size);
      device.queue.submit([encoder.finish()]);
      await staging.mapAsync(MAP_READ);
      const padded = new Float32Array(staging.getMappedRange());
      return withRowWidth(padded, QUAD * quadsAcross(buffer.shape), columnsOf(buffer.shape));
    } finally {
      staging.destroy();
    }
  }

  function submit(steps: number): void {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    let bound: GPUBindGroup | undefined;
    for (let step = 0; step < steps; step++) {
      for (const { pipeline, bindGroup, grid } of dispatches) {
        pass.setPipeline(pipeline);
        if (bindGroup !== bound) pass.setBindGroup(0, bindGroup);
        bound = bindGroup;
        pass.dispatchWorkgroups(...grid);
      }
    }
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  const stepsAtOnce = Math.ceil(DISPATCHES_PER_SUBMISSION / Math.max(1, dispatches.length));
  const wait = createWait();

  /** Runs steps to their end, and says whether any met a bad index. */
  async function runAndWait(steps: number): Promise<boolean> {
    function submitAll(): void {
      upload(BAD_INDEX_FLAG, Float32Array.of(0));
      for (let done = 0; done < steps; done += stepsAtOnce) submit(Math.min(stepsAtOnce, steps - done));
    }
    const [flag] = await wait(steps, submitAll, () => download(BAD_INDEX_FLAG));
    return flag !== 0;
  }

  for (const buffer of memory.buffers) if (buffer.op.kind === 'constant') upload(buffer, buffer.op.values);
  return {
    write: (input, values) => upload(inputs[input], values),
    read: (output) => checked(() => download(outputs[output])),
    async run(steps) {
      const stepsPerWait = stepsAtOnce * SUBMISSIONS_PER_WAIT;
      for (let done = 0; done < steps; done += stepsPerWait) {
        if (await checked(() => runAndWait(Math.min(stepsPerWait, steps - done)))) throw badIndexError();
      }
    },
    release,
  };
}
