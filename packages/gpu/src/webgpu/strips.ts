/**
 * Kernels without products. A workgroup takes a strip a few quads wide, and its threads walk down the rows side by
 * side. Sums down the rows stay within the workgroup, in a fixed order, so every run gives the same bits.
 */
import { sizeOf } from '@radiograd/tensor';
import { columnsOf, type Kernel, type LoopKernel, neutralValue, rowsOf, type Write } from '@radiograd/tensor/compiler';
import { computeAt, ownQuadAt, type Position, positionIn, unravel } from './access.ts';
import { type Memory, QUAD, quadsAcross } from './memory.ts';
import { copyRow, gatherRow, scatterRows } from './movement.ts';
import { type Code, powerOfTwo, SHARED_QUADS, type Task, THREADS, wgsl } from './wgsl.ts';

/** Memory is fetched this many quads at a time, so a narrower strip wastes some. */
const SECTOR_QUADS = 2;
/** Neighbouring threads read a whole cache line from this width on. */
const LINE_QUADS = 8;
/** About as many workgroups as a large GPU runs at once. */
const ENOUGH_GROUPS = 128;

/** A workgroup's threads are `width` across and `height` down. `bands` workgroups share the rows of each strip. */
interface Strip {
  readonly width: number;
  readonly height: number;
  readonly bands: number;
}

const reductionsOf = (kernel: Kernel): Write[] =>
  kernel.form === 'loop' ? kernel.writes.filter((write) => write.reduce) : [];
const domainOf = (kernel: Kernel): Kernel['shape'] => (kernel.form === 'loop' ? kernel : kernel.target).shape;

/** A strip `wanted` quads wide, or wider if there are too few rows for its threads, but no wider than the tensor. */
function widthFor(quads: number, rows: number, wanted: number): { width: number; height: number } {
  const width = Math.min(powerOfTwo(THREADS / rows, wanted, THREADS), powerOfTwo(quads, 1, THREADS));
  return { width, height: THREADS / width };
}

function stripFor(chain: readonly Kernel[]): Strip {
  const [first] = chain;
  const [reduction] = reductionsOf(first);
  const isAlone = chain.length === 1;
  const quads = quadsAcross(domainOf(first));
  const rows = Math.max(...chain.map((kernel) => rowsOf(domainOf(kernel))));
  if (isAlone && !reduction && first.form !== 'scatter') {
    // No row needs another, so each thread gets just one.
    const { width, height } = widthFor(quads, rows, LINE_QUADS);
    return { width, height, bands: Math.ceil(rows / height) };
  }
  // Rows that meet must share a workgroup, so narrow strips are the only way to have many workgroups.
  const bands = isAlone && reduction ? rowsOf(reduction.buffer.shape) : 1;
  return { ...widthFor(quads, rows / bands, powerOfTwo(quads / ENOUGH_GROUPS, SECTOR_QUADS, LINE_QUADS)), bands };
}

const combine = ({ reduce }: Write, a: string, b: string): string =>
  reduce === 'sum' ? `${a} + ${b}` : wgsl.call('max', a, b);

/** A loop kernel's work at one position. What it reduces goes to the thread's own `total0`, `total1` and so on. */
function loopRow(memory: Memory, { shape, writes }: LoopKernel, position: Position): Code {
  const { lines, nameOf } = computeAt(
    memory,
    writes.map((write) => write.value),
    shape,
    position,
  );
  const reductions = writes.filter((write) => write.reduce);
  return [
    lines,
    writes.map((write) => {
      const [value, total] = [nameOf(write.value), `total${reductions.indexOf(write)}`];
      return write.reduce
        ? `${total} = ${combine(write, total, value)};`
        : `${ownQuadAt(memory, write.buffer, position)} = ${value};`;
    }),
  ];
}

/** Combines the threads' totals down the strip, halving their number each round, and stores the results. */
function storeTotals(memory: Memory, reductions: readonly Write[], { width }: Strip, position: Position): Code {
  const together = SHARED_QUADS / THREADS;
  return Array.from({ length: Math.ceil(reductions.length / together) }, (_, round) => {
    const each = (line: (write: Write, own: string, index: number) => string): Code =>
      reductions
        .slice(round * together, (round + 1) * together)
        .map((write, slot) => line(write, `${slot * THREADS} + thread`, round * together + slot));
    return [
      each((_write, own, index) => `board[${own}] = total${index};`),
      `for (var half = ${THREADS / 2}u; half >= ${width}; half /= 2) {`,
      'workgroupBarrier();',
      'if (thread < half) {',
      each((write, own) => `board[${own}] = ${combine(write, `board[${own}]`, `board[${own} + half]`)};`),
      '} }',
      'if (down == 0 && isInside) {',
      each((write, own) => `${ownQuadAt(memory, write.buffer, position)} = board[${own}];`),
      '}',
      'workgroupBarrier();',
    ];
  });
}

function renderReduction(memory: Memory, kernel: LoopKernel, strip: Strip): Code {
  const leading = kernel.shape.slice(0, -1);
  const isReduced = (axis: number): boolean => kernel.reducedAxes.includes(axis);
  const [along, across] = [true, false].map((wanted) =>
    leading.map((length, axis) => (isReduced(axis) === wanted ? length : 1)),
  );
  const [term, result] = [unravel(along, 'term'), unravel(across, 'result')];
  const position = [...leading.map((_, axis) => (isReduced(axis) ? term : result)[axis]), 'column'];
  const reductions = reductionsOf(kernel);
  return [
    `for (var result = band; result < ${sizeOf(across)}; result += ${strip.bands}) {`,
    reductions.map(({ reduce = 'sum' }, index) => `var total${index} = ${wgsl.number(neutralValue[reduce])};`),
    `for (var term = down; term < ${sizeOf(along)} && isInside; term += ${strip.height}) {`,
    loopRow(memory, kernel, position),
    '}',
    storeTotals(memory, reductions, strip, position),
    '}',
  ];
}

function renderRow(memory: Memory, kernel: Kernel, position: Position): Code {
  if (kernel.form === 'loop') return loopRow(memory, kernel, position);
  return kernel.form === 'copy' ? copyRow(memory, kernel, position) : gatherRow(memory, kernel, position);
}

function renderKernel(memory: Memory, kernel: Kernel, strip: Strip): Code {
  if (kernel.form === 'loop' && reductionsOf(kernel).length) return renderReduction(memory, kernel, strip);
  const { height, bands } = strip;
  if (kernel.form === 'scatter') return ['if (isInside) {', scatterRows(memory, kernel, height), '}'];
  const shape = domainOf(kernel);
  return [
    `for (var row = band * ${height} + down; row < ${rowsOf(shape)} && isInside; row += ${bands * height}) {`,
    renderRow(memory, kernel, positionIn(shape, 'row')),
    '}',
  ];
}

/** A chain's kernels have the same columns, and each needs only its own strip of the ones before it. */
export function renderStrips(memory: Memory, chain: readonly Kernel[]): Task {
  const strip = stripFor(chain);
  const shape = domainOf(chain[0]);
  const strips = Math.ceil(quadsAcross(shape) / strip.width);
  const totals = Math.max(...chain.map((kernel) => reductionsOf(kernel).length));
  const body = [
    `let band = group / ${strips};`,
    `let down = thread / ${strip.width};`,
    `let column = (group % ${strips} * ${strip.width} + thread % ${strip.width}) * ${QUAD};`,
    `let isInside = column < ${columnsOf(shape)};`,
    chain.map((kernel, place) => [place ? 'storageBarrier();' : [], renderKernel(memory, kernel, strip)]),
  ];
  return { body, groups: strips * strip.bands, sharedQuads: Math.min(SHARED_QUADS, totals * THREADS) };
}
