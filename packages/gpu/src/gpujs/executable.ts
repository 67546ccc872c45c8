import { type Executable, type Node, type Program, sizeOf } from '@radiograd/tensor';
import { badIndexError } from '@radiograd/tensor/compiler';
import type { GpujsDevice } from './device.ts';
import type { Held } from './kernels.ts';
import { planPasses } from './plan.ts';

const UPLOAD = 'function (values) { return values[this.thread.x]; }';

/** Runs a program's passes. Every buffer stays on the device until it is read, replaced or no longer needed. */
export function load(program: Program, device: GpujsDevice): Executable {
  const { passes, inputs, outputs, badIndex } = planPasses(program);
  const { carried } = program;
  const kernels = device.createKernels();
  const launches = passes.map(kernels.kernelFor);
  const held = new Map<Node, Held>();
  /** Numbers that were written since the last step. They are uploaded when first needed. */
  const written = new Map<Node, Float32Array>();
  let isReleased = false;

  function checkHeld(): void {
    if (isReleased) throw new Error('This compiled program has been released.');
  }

  function free(buffer: Node): void {
    const value = held.get(buffer);
    if (!(value instanceof Float32Array)) value?.delete();
    held.delete(buffer);
  }

  function move(from: Node, to: Node): void {
    free(to);
    written.delete(to);
    held.set(to, held.get(from) as Held);
    held.delete(from);
  }

  async function upload(buffer: Node): Promise<Held> {
    const { op, shape } = buffer;
    const values =
      written.get(buffer) ?? (op.kind === 'constant' ? new Float32Array(op.values) : new Float32Array(sizeOf(shape)));
    const result = await kernels.kernelFor({ source: UPLOAD, reads: [], target: buffer })(values);
    written.delete(buffer);
    held.set(buffer, result);
    return result;
  }

  async function download(buffer: Node): Promise<Float32Array> {
    const result = held.get(buffer) ?? (await upload(buffer));
    return result instanceof Float32Array ? result.slice() : result.toArray();
  }

  async function step(): Promise<void> {
    for (const [index, { reads, target, frees }] of passes.entries()) {
      const operands: Held[] = [];
      for (const buffer of reads) operands.push(held.get(buffer) ?? (await upload(buffer)));
      free(target);
      held.set(target, await launches[index](...operands));
      for (const buffer of frees) free(buffer);
    }
    // Reading this one number also waits for the device, so freed memory cannot pile up behind queued work.
    if ((await download(badIndex))[0] !== 0) throw badIndexError();
    for (let index = 0; index < carried; index++) move(outputs[index], inputs[index]);
  }

  return {
    write(input, values) {
      checkHeld();
      const copy = new Float32Array(sizeOf(inputs[input].shape));
      copy.set(values);
      free(inputs[input]);
      written.set(inputs[input], copy);
    },
    async run(steps) {
      checkHeld();
      for (let count = 0; count < steps; count++) await device.checked(step);
    },
    async read(output) {
      checkHeld();
      return device.checked(() => download(output < carried ? inputs[output] : outputs[output]));
    },
    release() {
      if (isReleased) return;
      isReleased = true;
      for (const buffer of held.keys()) free(buffer);
      written.clear();
      kernels.destroy();
    },
  };
}
