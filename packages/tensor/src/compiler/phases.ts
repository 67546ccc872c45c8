/**
 * Orders kernels for a back end that works on many panels of columns at once. A phase ends when all its work is
 * done. Within one, kernels that need only the same panel of each other form a chain, which needs no such wait.
 */
import type { Node } from '../program.ts';
import { connectedSets } from './fuse.ts';
import { buffersRead, buffersWritten, type Kernel, type LoopKernel, viewsIn } from './kernel.ts';
import { isPointwise, type View } from './view.ts';

/** How much of a buffer one panel of a kernel depends on: the same places, the same panel, or any of it. */
export type Reach = 'place' | 'panel' | 'all';

export interface Step {
  readonly kernel: Kernel;
  readonly phase: number;
  /** Earlier kernels of the same phase that this one must follow, panel by panel. */
  readonly follows: readonly { readonly kernel: Kernel; readonly reach: Reach }[];
}

/** A back end's rule for a buffer that one kernel reads and another writes, in either order. */
export type ReachRule = (reader: Kernel, writer: Kernel, buffer: Node) => Reach;

export function reachOfLoop({ shape, expressions }: LoopKernel, buffer: Node): Reach {
  const keepsColumns = ({ axes, starts }: View): boolean => axes.at(-1) === shape.length - 1 && !starts.at(-1);
  let reach: Reach = 'place';
  for (const part of expressions) {
    for (const [index, view] of viewsIn(part).entries()) {
      if (view.buffer !== buffer) continue;
      if (part.kind === 'load' && isPointwise(view, shape)) continue;
      const isByColumn = index === (part.kind === 'product' ? 1 : 0);
      if (!isByColumn || !keepsColumns(view)) return 'all';
      reach = 'panel';
    }
  }
  return reach;
}

/** Puts each kernel in the earliest phase that the order of reads and writes allows. */
function assignPhases(kernels: readonly Kernel[], reachOf: ReachRule): Step[] {
  const writers = new Map<Node, Step>();
  const readers = new Map<Node, Step[]>();
  return kernels.map((kernel) => {
    const reads = new Set(buffersRead(kernel));
    const hazards: { step: Step; reach: Reach }[] = [];
    for (const buffer of reads) {
      const step = writers.get(buffer);
      if (step) hazards.push({ step, reach: reachOf(kernel, step.kernel, buffer) });
    }
    for (const buffer of buffersWritten(kernel)) {
      for (const step of readers.get(buffer) ?? []) hazards.push({ step, reach: reachOf(step.kernel, kernel, buffer) });
    }

    const phase = Math.max(0, ...hazards.map(({ step, reach }) => step.phase + Number(reach === 'all')));
    const follows = hazards.flatMap(({ step, reach }) =>
      step.phase === phase ? [{ kernel: step.kernel, reach }] : [],
    );
    const step = { kernel, phase, follows };
    for (const buffer of reads) {
      if (!readers.has(buffer)) readers.set(buffer, []);
      readers.get(buffer)?.push(step);
    }
    for (const buffer of buffersWritten(kernel)) writers.set(buffer, step);
    return step;
  });
}

/** The chains of each phase. Those of one phase can run in any order, or all at once. */
export function chainsByPhase(kernels: readonly Kernel[], reachOf: ReachRule): Step[][][] {
  const phases: Step[][] = [];
  for (const step of assignPhases(kernels, reachOf)) {
    phases[step.phase] ??= [];
    phases[step.phase].push(step);
  }
  return phases.map((steps) =>
    connectedSets(steps, ({ kernel, follows }) => [kernel, ...follows.map((earlier) => earlier.kernel)]),
  );
}
