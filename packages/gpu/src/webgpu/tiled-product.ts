/**
 * A large product, which is bound by arithmetic. A workgroup copies a few terms of both operands to shared memory,
 * where each number is used many times, and fetches the next few meanwhile. Each thread keeps 8 x 8 sums in registers.
 */
import type { LoopKernel, Product } from '@radiograd/tensor/compiler';
import { epilogue, multiplyBlocks, type Operands, operandsOf, tilesOf } from './blocks.ts';
import { type Memory, QUAD } from './memory.ts';
import { type Code, SHARED_QUADS, type Task, THREADS, times } from './wgsl.ts';

/** Threads along each side of a tile, and blocks that each has along a side. Its blocks lie `SIDE` blocks apart. */
const SIDE = Math.sqrt(THREADS);
const BLOCKS = 2;
const TILE = SIDE * BLOCKS * QUAD;
/** The left operand's terms fill the first half of the board, and the right one's the second, as they lie in memory. */
const HALF = SHARED_QUADS / 2;
const TERMS = (HALF * QUAD) / TILE;

/** The quads that a thread copies to the board, for the terms from `first` on. */
function quadsToCopy({ left, right }: Operands, leftIsTransposed: boolean, first: string): string[] {
  const each = (width: number, read: (down: string, across: string) => string): string[] =>
    times(HALF / THREADS, (turn) =>
      read(`(thread + ${turn * THREADS}) / ${width / QUAD}`, `thread % ${width / QUAD} * ${QUAD}`),
    );
  return [
    ...(leftIsTransposed
      ? each(TILE, (term, row) => left(`top + ${row}`, `${first} + ${term}`))
      : each(TERMS, (row, term) => left(`top + ${row}`, `${first} + ${term}`))),
    ...each(TILE, (term, column) => right(`${first} + ${term}`, `left + ${column}`)),
  ];
}

/** Adds four of the board's terms, from the `step`th quad of them on, to all the thread's sums. */
function addTerms(product: Product, step: number): Code {
  const inTerm = (quad: number, block: number): number => ((step * QUAD + quad) * TILE) / QUAD + block * SIDE;
  const leftAt = (block: number, quad: number): string =>
    product.leftIsTransposed
      ? `${inTerm(quad, block)} + down`
      : `((down + ${block * SIDE}) * ${QUAD} + ${quad}) * ${TERMS / QUAD} + ${step}`;
  return [
    '{',
    times(BLOCKS, (block) =>
      times(QUAD, (quad) => [
        `let a${block}${quad} = board[${leftAt(block, quad)}];`,
        `let b${block}${quad} = board[${HALF + inTerm(quad, block)} + across];`,
      ]),
    ),
    times(BLOCKS, (i) => times(BLOCKS, (j) => multiplyBlocks(`sums${i}${j}`, `a${i}`, `b${j}`, product))),
    '}',
  ];
}

export function renderTiled(memory: Memory, kernel: LoopKernel, product: Product): Task {
  const { corner, batch, groups } = tilesOf(kernel, TILE, TILE);
  const operands = operandsOf(memory, product, batch, TERMS);
  const fetch = (first: string): string[] => quadsToCopy(operands, product.leftIsTransposed, first);
  const sums = times(BLOCKS, (i) => times(BLOCKS, (j) => times(QUAD, (row) => `sums${i}${j}${row}`))).flat(2);
  const body = [
    corner,
    `let down = thread / ${SIDE};`,
    `let across = thread % ${SIDE};`,
    sums.map((name) => `var ${name} = vec4f();`),
    fetch('0u').map((quad, turn) => `var next${turn} = ${quad};`),
    `for (var term = 0u; term < ${product.depth}; term += ${TERMS}) {`,
    times(SHARED_QUADS / THREADS, (turn) => `board[thread + ${turn * THREADS}] = next${turn};`),
    'workgroupBarrier();',
    fetch(`term + ${TERMS}`).map((quad, turn) => `next${turn} = ${quad};`),
    times(TERMS / QUAD, (step) => addTerms(product, step)),
    'workgroupBarrier();',
    '}',
    `let sums = array(${sums.join(', ')});`,
    `for (var at = 0u; at < ${sums.length}; at++) {`,
    'let product0 = sums[at];',
    `let row = top + (down + at / ${BLOCKS * QUAD} * ${SIDE}) * ${QUAD} + at % ${QUAD};`,
    `let column = left + (across + at / ${QUAD} % ${BLOCKS} * ${SIDE}) * ${QUAD};`,
    epilogue(memory, kernel, batch),
    '}',
  ];
  return { body, groups, sharedQuads: SHARED_QUADS };
}
