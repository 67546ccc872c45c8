/**
 * A small product, which is bound by waiting for memory. Several threads share each block of results, and each sums
 * a slice of the terms, so none has many loads in a row. They add up their sums in shared memory.
 */
import { sizeOf } from '@radiograd/tensor';
import type { LoopKernel, Product } from '@radiograd/tensor/compiler';
import { epilogue, multiplyBlocks, operandsOf, tilesOf } from './blocks.ts';
import { type Memory, QUAD, quadsAcross } from './memory.ts';
import { type Code, powerOfTwo, SHARED_QUADS, type Task, THREADS, times } from './wgsl.ts';

/** A small product is sliced until it has about this many threads, which keeps a large GPU busy. */
const ENOUGH_THREADS = 2 ** 15;
const MOST_SLICES = 64;

export function renderSliced(memory: Memory, kernel: LoopKernel, products: readonly Product[]): Task {
  const { shape } = kernel;
  const depth = Math.max(...products.map((product) => product.depth));
  const useful = Math.min(depth / QUAD, (ENOUGH_THREADS * QUAD * QUAD) / sizeOf(shape));
  const slices = powerOfTwo(useful, QUAD, MOST_SLICES);
  const blocks = THREADS / slices;
  const blockRows = Math.ceil((shape.at(-2) as number) / QUAD);
  // The workgroup's blocks make a square, as far as the result's shape allows.
  const across = Math.min(
    powerOfTwo(quadsAcross(shape), 1, blocks),
    powerOfTwo(Math.max(blocks / blockRows, Math.sqrt(blocks)), 1, blocks),
  );
  const { corner, batch, groups } = tilesOf(kernel, (blocks / across) * QUAD, across * QUAD);

  function sum(product: Product, index: number): Code {
    const { left, right } = operandsOf(memory, product, batch, QUAD);
    const leftQuad = (i: number): string =>
      product.leftIsTransposed ? left('firstRow', `term + ${i}`) : left(`firstRow + ${i}`, 'term');
    return [
      `var product${index} = vec4f();`,
      '{',
      times(QUAD, (row) => `var sums${row} = vec4f();`),
      `for (var term = slice * ${QUAD}; term < ${product.depth}; term += ${slices * QUAD}) {`,
      times(QUAD, (i) => `let a${i} = ${leftQuad(i)}; let b${i} = ${right(`term + ${i}`, 'column')};`),
      multiplyBlocks('sums', 'a', 'b', product),
      '}',
      index ? 'workgroupBarrier();' : [],
      times(QUAD, (row) => `board[(slice * ${QUAD} + ${row}) * ${blocks} + block] = sums${row};`),
      'workgroupBarrier();',
      `if (slice < ${QUAD}) {`,
      `for (var at = thread; at < ${SHARED_QUADS}; at += ${QUAD * blocks}) { product${index} += board[at]; }`,
      '} }',
    ];
  }

  const body = [
    corner,
    `let slice = thread / ${blocks};`,
    `let block = thread % ${blocks};`,
    `let firstRow = top + block / ${across} * ${QUAD};`,
    `let column = left + block % ${across} * ${QUAD};`,
    products.map(sum),
    // The first four slices finish a row of the block each.
    `if (slice < ${QUAD}) {`,
    'let row = firstRow + slice;',
    epilogue(memory, kernel, batch),
    '}',
  ];
  return { body, groups, sharedQuads: SHARED_QUADS };
}
