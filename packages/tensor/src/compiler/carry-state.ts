import type { Node, Program } from '../program.ts';
import { loopKernel } from './build-kernel.ts';
import { buffersRead, buffersWritten, type Kernel, type LoopKernel, viewsIn } from './kernel.ts';
import { copyOf } from './lower.ts';
import { isPointwise } from './view.ts';

function redirect(kernel: LoopKernel, from: Node, to: Node): LoopKernel {
  const writes = kernel.writes.map((write) => (write.buffer === from ? { ...write, buffer: to } : write));
  return { ...kernel, writes };
}

/** Whether a kernel needs each element of a buffer only at the place where it would overwrite it. */
function mayOverwrite({ expressions, shape }: LoopKernel, buffer: Node): boolean {
  return expressions.every((part) =>
    viewsIn(part).every((view) => view.buffer !== buffer || (part.kind === 'load' && isPointwise(view, shape))),
  );
}

/**
 * Makes each new state value land in the old one's buffer. Where nothing later needs the old value, the
 * kernel writes it in place, as Adam's does. Otherwise a copy follows at the end of the step.
 */
export function carryState(ordered: readonly Kernel[], { inputs, outputs, carried }: Program): Kernel[] {
  // Kernels that feed no other go last, after every reader of the old state.
  const read = new Set(ordered.flatMap(buffersRead));
  const feedsAnother = (kernel: Kernel): boolean => buffersWritten(kernel).some((buffer) => read.has(buffer));
  const kernels = [...ordered.filter(feedsAnother), ...ordered.filter((kernel) => !feedsAnother(kernel))];

  const placesOf = (buffersOf: (kernel: Kernel) => Node[]): Map<Node, number> =>
    new Map(kernels.flatMap((kernel, place) => buffersOf(kernel).map((buffer) => [buffer, place])));
  const [lastRead, written] = [buffersRead, buffersWritten].map(placesOf);

  for (let index = 0; index < carried; index++) {
    const [old, fresh] = [inputs[index], outputs[index]];
    const place = written.get(fresh) as number;
    const writer = kernels[place] as LoopKernel;
    if ((lastRead.get(old) ?? place) <= place && mayOverwrite(writer, old)) {
      kernels[place] = redirect(writer, fresh, old);
    } else {
      const copy = copyOf(fresh);
      kernels.push(redirect(loopKernel({ members: [copy], stored: [copy] }), copy, old));
    }
  }
  return kernels;
}
