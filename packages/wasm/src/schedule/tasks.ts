/**
 * Turns kernels into phases of independent tasks. Kernels that need only the same panel of each other's
 * results form a chain, which one thread runs panel by panel while that panel is in its cache. No number
 * is ever summed across tasks, so results do not depend on who runs which.
 */
import { roundUp } from '@radiograd/core';
import { sameShape } from '@radiograd/tensor';
import { chainsByPhase, type Kernel, type Step } from '@radiograd/tensor/compiler';
import { cyclesOf } from './cost.ts';
import { panelCount, reachOf } from './phases.ts';

type Range = readonly [start: number, end: number];

/** Some panels and rows of a chain of kernels. */
export interface Task {
  readonly kernels: readonly Kernel[];
  readonly panels: Range;
  /** Along the last axis but one. For a gather they are along the first, and for a copy they are blocks. */
  readonly rows: Range;
  readonly cycles: number;
}

/** Smaller tasks cost more to hand out than they save. */
const SMALLEST_TASK_CYCLES = 4000;
/** Copies and gathers do better with more rows to fetch at once. */
const COPY_TASK_CYCLES = 8000;
/** A loop's rows are split only where the pieces stay this large. */
const ROW_TASK_CYCLES = 50_000;
/** Its ranges start at multiples of this, so that no tile of a product straddles two. */
const ROW_UNIT = 16;
/** The kernels of a chain may differ in their rows. Each stops at its own last one. */
const ALL_ROWS: Range = [0, 2 ** 30];

function ranges(length: number, size: number): Range[] {
  const count = Math.ceil(length / size);
  return Array.from({ length: count }, (_, index) => [index * size, Math.min(length, (index + 1) * size)]);
}

/** The ranges of a chain's rows that can run apart. */
function splitRows(chain: readonly Step[], panelCycles: number): Range[] {
  const [{ kernel: first }] = chain;
  if (chain.length === 1 && (first.form === 'gather' || first.form === 'copy')) {
    const rows = first.form === 'copy' ? first.blocks : first.shape[0];
    return ranges(rows, Math.ceil((rows * COPY_TASK_CYCLES) / panelCycles));
  }
  const areIndependent = chain.every(
    ({ kernel, follows }) =>
      kernel.form === 'loop' &&
      !kernel.reducedAxes.includes(kernel.shape.length - 2) &&
      sameShape(kernel.shape, first.shape) &&
      follows.every(({ reach }) => reach === 'place'),
  );
  const rows = first.shape.at(-2) ?? 1;
  const pieces = Math.floor(panelCycles / ROW_TASK_CYCLES);
  return areIndependent && pieces > 1 ? ranges(rows, roundUp(rows / pieces, ROW_UNIT)) : [ALL_ROWS];
}

function tasksOf(chain: readonly Step[]): Task[] {
  const kernels = chain.map((step) => step.kernel);
  const count = panelCount(kernels[0]);
  const panelCycles = kernels.reduce((sum, kernel) => sum + cyclesOf(kernel), 0) / count;
  const rowRanges = splitRows(chain, panelCycles);
  // A power of two shares the usual widths out evenly.
  const panelsEach = 2 ** Math.max(0, Math.round(Math.log2(SMALLEST_TASK_CYCLES / panelCycles)));
  return ranges(count, panelsEach).flatMap((panels) => {
    const cycles = (panelCycles * (panels[1] - panels[0])) / rowRanges.length;
    return rowRanges.map((rows) => ({ kernels, panels, rows, cycles }));
  });
}

/** The tasks of each phase, longest first, so that the last ones to start end soon. */
export function schedule(kernels: readonly Kernel[]): Task[][] {
  return chainsByPhase(kernels, reachOf).map((chains) => chains.flatMap(tasksOf).sort((a, b) => b.cycles - a.cycles));
}
