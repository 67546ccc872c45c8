import type { Node } from '@radiograd/tensor';
import { buffersRead, buffersWritten, isPointwise, type Kernel, type View, viewsIn } from '@radiograd/tensor/compiler';
import { panelsOf } from '../layout.ts';
import { cyclesOf } from './cost.ts';

/** Kernels of one panel simply run one after another, unless they take this long and are worth sharing out. */
const LONG_KERNEL_CYCLES = 50_000;

/** Copies and gathers cross all panels at once, so they count as a single one. */
export const panelCount = ({ form, shape }: Kernel): number =>
  form === 'copy' || form === 'gather' ? 1 : panelsOf(shape);

/** How much of a buffer one panel of a kernel depends on: the same places, the same panel, or any of it. */
type Reach = 'place' | 'panel' | 'all';

function reachInto(kernel: Kernel, buffer: Node): Reach {
  if (panelCount(kernel) !== panelsOf(buffer.shape)) return 'all';
  const widest = panelCount(kernel) === 1 && cyclesOf(kernel) < LONG_KERNEL_CYCLES ? 'panel' : 'all';
  if (kernel.form !== 'loop') return widest;
  const keepsColumns = ({ axes, starts }: View): boolean => axes.at(-1) === kernel.shape.length - 1 && !starts.at(-1);
  let reach: Reach = 'place';
  for (const part of kernel.expressions) {
    for (const [index, view] of viewsIn(part).entries()) {
      if (view.buffer !== buffer) continue;
      if (part.kind === 'load' && isPointwise(view, kernel.shape)) continue;
      const isByColumn = index === (part.kind === 'product' ? 1 : 0);
      if (!isByColumn || !keepsColumns(view)) return widest;
      reach = 'panel';
    }
  }
  return reach;
}

export interface Step {
  readonly kernel: Kernel;
  readonly phase: number;
  /** Earlier kernels of the same phase that this one must follow, panel by panel. */
  readonly follows: readonly { readonly kernel: Kernel; readonly reach: Reach }[];
}

/** Puts each kernel in the earliest phase that the order of reads and writes allows. */
export function assignPhases(kernels: readonly Kernel[]): Step[] {
  const writers = new Map<Node, Step>();
  const readers = new Map<Node, Step[]>();
  return kernels.map((kernel) => {
    const reads = new Set(buffersRead(kernel));
    const hazards: { step: Step; reach: Reach }[] = [];
    const after = (step: Step, reach: Reach): void =>
      void hazards.push({ step, reach: panelCount(step.kernel) === panelCount(kernel) ? reach : 'all' });
    for (const buffer of reads) {
      const writer = writers.get(buffer);
      if (writer) after(writer, reachInto(kernel, buffer));
    }
    for (const buffer of buffersWritten(kernel)) {
      for (const reader of readers.get(buffer) ?? []) after(reader, reachInto(reader.kernel, buffer));
    }

    const phase = Math.max(0, ...hazards.map(({ step, reach }) => step.phase + Number(reach === 'all')));
    const follows = hazards.flatMap(({ step, reach }) =>
      step.phase === phase ? [{ kernel: step.kernel, reach }] : [],
    );
    const step = { kernel, phase, follows };
    for (const buffer of reads) readers.set(buffer, [...(readers.get(buffer) ?? []), step]);
    for (const buffer of buffersWritten(kernel)) writers.set(buffer, step);
    return step;
  });
}
