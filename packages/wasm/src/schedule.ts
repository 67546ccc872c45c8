/**
 * Turns kernels into phases of independent tasks. Kernels that need only the same panel of each other's
 * results form a chain, which one thread runs panel by panel while that panel is in its cache. No number
 * is ever summed across tasks, so results do not depend on who runs which.
 */
import { type Node, sameShape } from '@radiograd/tensor';
import {
  buffersRead,
  buffersWritten,
  connectedSets,
  type Expression,
  isPointwise,
  type Kernel,
  type View,
  viewsIn,
} from '@radiograd/tensor/compiler';
import { panelsOf, roundUp, rowsOf, vectorsFor } from './layout.ts';

/** Some panels and rows of a chain of kernels. */
export interface Task {
  readonly kernels: readonly Kernel[];
  readonly panels: readonly [start: number, end: number];
  /** Along the last axis but one or, for a gather, the first. */
  readonly rows: readonly [start: number, end: number];
  readonly cycles: number;
}

/** Smaller tasks cost more to hand out than they save. */
const SMALLEST_TASK_CYCLES = 8000;
/** Rows are split only where the pieces stay this large. */
const ROW_TASK_CYCLES = 100_000;
/** Row ranges start at multiples of this, so that no tile of a product straddles two. */
const ROW_UNIT = 16;

const innerRows = ({ shape }: Kernel): number => shape.at(-2) ?? 1;

/** Copies and gathers cross all panels at once, so they count as a single one. */
const panelCount = ({ form, shape }: Kernel): number => (form === 'copy' || form === 'gather' ? 1 : panelsOf(shape));

/** What an expression costs, in simple vector operations. */
function operationsIn(part: Expression, kernel: Kernel): number {
  if (part.kind === 'product') return part.depth;
  if (part.kind === 'map') return ['exp', 'log', 'sin', 'cos'].includes(part.name) ? 20 : 1;
  if (part.kind === 'load') return part.view.axes.slice(0, -1).includes(kernel.shape.length - 1) ? 30 : 1;
  return part.kind === 'random' ? 10 : 0;
}

/** A rough time, good enough to size and balance tasks. */
function cyclesOf(kernel: Kernel): number {
  const vectors = rowsOf(kernel.shape) * panelsOf(kernel.shape) * vectorsFor(kernel.shape.at(-1) ?? 1);
  if (kernel.form !== 'loop') return vectors * 6;
  const operations = kernel.expressions.reduce((sum, part) => sum + operationsIn(part, kernel), 0);
  return (vectors * (operations + kernel.writes.length)) / 4;
}

/** How much of a buffer one panel of a kernel depends on: the same places, the same panel, or any of it. */
type Reach = 'place' | 'panel' | 'all';

function reachInto(kernel: Kernel, buffer: Node): Reach {
  if (panelCount(kernel) !== panelsOf(buffer.shape)) return 'all';
  const widest = panelCount(kernel) === 1 ? 'panel' : 'all';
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

interface Step {
  readonly kernel: Kernel;
  readonly phase: number;
  /** Earlier kernels of the same phase that this one must follow, panel by panel. */
  readonly follows: readonly { readonly kernel: Kernel; readonly reach: Reach }[];
}

/** Puts each kernel in the earliest phase that the order of reads and writes allows. */
function assignPhases(kernels: readonly Kernel[]): Step[] {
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

function ranges(length: number, size: number): [number, number][] {
  const count = Math.ceil(length / size);
  return Array.from({ length: count }, (_, index) => [index * size, Math.min(length, (index + 1) * size)]);
}

function tasksOf(chain: readonly Step[]): Task[] {
  const kernels = chain.map((step) => step.kernel);
  const [panels, rows] = [panelCount(kernels[0]), innerRows(kernels[0])];
  const panelCycles = kernels.reduce((sum, kernel) => sum + cyclesOf(kernel), 0) / panels;
  if (kernels.length === 1 && kernels[0].form === 'gather') {
    const [picked] = kernels[0].shape;
    const pieces = ranges(picked, Math.ceil((picked * SMALLEST_TASK_CYCLES) / panelCycles));
    return pieces.map((range) => ({ kernels, panels: [0, 1], rows: range, cycles: panelCycles / pieces.length }));
  }
  const rowsAreIndependent = chain.every(
    ({ kernel, follows }) =>
      kernel.form === 'loop' &&
      !kernel.reducedAxes.includes(kernel.shape.length - 2) &&
      sameShape(kernel.shape, kernels[0].shape) &&
      follows.every(({ reach }) => reach === 'place'),
  );
  const pieces = rowsAreIndependent ? Math.max(1, Math.floor(panelCycles / ROW_TASK_CYCLES)) : 1;
  const rowRanges = pieces > 1 ? ranges(rows, roundUp(rows / pieces, ROW_UNIT)) : [ALL_ROWS];
  return ranges(panels, Math.ceil(SMALLEST_TASK_CYCLES / panelCycles)).flatMap(([start, end]) =>
    rowRanges.map((range) => ({
      kernels,
      panels: [start, end],
      rows: range,
      cycles: (panelCycles * (end - start)) / rowRanges.length,
    })),
  );
}

/** The kernels of a chain may differ in their rows. Each stops at its own last one. */
const ALL_ROWS: Task['rows'] = [0, 2 ** 30];

/** The tasks of each phase, longest first, so that the last ones to start end soon. */
export function schedule(kernels: readonly Kernel[]): Task[][] {
  const phases: Step[][] = [];
  for (const step of assignPhases(kernels)) {
    phases[step.phase] ??= [];
    phases[step.phase].push(step);
  }
  return phases.map((steps) =>
    connectedSets(steps, ({ kernel, follows }) => [kernel, ...follows.map((earlier) => earlier.kernel)])
      .flatMap(tasksOf)
      .sort((a, b) => b.cycles - a.cycles),
  );
}
