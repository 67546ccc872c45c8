/** Kernels with products. Large ones are bound by arithmetic and small ones by waiting, so there are two ways. */
import { sizeOf } from '@radiograd/tensor';
import { columnsOf, type LoopKernel, type Product } from '@radiograd/tensor/compiler';
import { epilogue, multiplyBlocks, operandsOf, tilesOf } from './blocks.ts';
import { type Memory, QUAD, quadsAcross } from './memory.ts';
import { productsIn } from './schedule.ts';
import { type Code, powerOfTwo, SHARED_QUADS, type Task, THREADS, times } from './wgsl.ts';

const tune = ((globalThis as any).TUNE ??= {});

/** A small product is sliced until it has about this many threads, which keeps a large GPU busy. */
const ENOUGH_THREADS = 2 ** 15;
const MOST_SLICES = 64;

/**
 * A small product. Several threads share each block of results, and each sums a slice of the terms, so none waits
 * for many loads in a row. They add up their sums in shared memory.
 */
function renderSliced(memory: Memory, kernel: LoopKernel, products: readonly Product[]): Task {
  const { shape } = kernel;
  const depth = Math.max(...products.map((product) => product.depth));
  const useful = Math.min(depth / QUAD, ((tune.threads ?? ENOUGH_THREADS) * QUAD * QUAD) / sizeOf(shape));
  const slices = powerOfTwo(useful, QUAD, tune.slices ?? MOST_SLICES);
  const blocks = THREADS / slices;
  const blockRows = Math.ceil((shape.at(-2) as number) / QUAD);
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

/**
 * A large product. A workgroup copies a few terms of both operands' tiles to shared memory, where each number is
 * used many times, and fetches the next few meanwhile. Each thread keeps 8 x 8 sums in registers.
 */
function renderTiled(memory: Memory, kernel: LoopKernel, product: Product): Task {
  const { bm = 2, bn = 2, terms = 16, tx = 16, prefetch = true, unroll = false, warp = 0, loopEnd = false } = tune;
  const ty = THREADS / tx;
  const [rows, columns] = [ty * bm * QUAD, tx * bn * QUAD];
  const { corner, batch, groups } = tilesOf(kernel, rows, columns);
  const { left, right } = operandsOf(memory, product, batch, terms);
  const T = product.leftIsTransposed;
  const leftAcross = (T ? rows : terms) / QUAD;
  const rightAcross = columns / QUAD;
  const [leftQuads, rightQuads] = [(rows * terms) / QUAD, (columns * terms) / QUAD];
  const copies = [
    ...times(leftQuads / THREADS, (i) => {
      const [major, minor] = [`(thread + ${i * THREADS}) / ${leftAcross}`, `thread % ${leftAcross} * ${QUAD}`];
      return (term: string) =>
        T ? left(`top + ${minor}`, `${term} + ${major}`) : left(`top + ${major}`, `${term} + ${minor}`);
    }),
    ...times(
      rightQuads / THREADS,
      (i) => (term: string) =>
        right(`${term} + (thread + ${i * THREADS}) / ${rightAcross}`, `left + thread % ${rightAcross} * ${QUAD}`),
    ),
  ];
  const eachBlock = (code: (i: number, j: number) => Code): Code => times(bm, (i) => times(bn, (j) => code(i, j)));
  const rowOf = (i: number, r: number): string =>
    T || !tune.spread ? `(down + ${i * ty}) * ${QUAD} + ${r}` : `down + ${(i * QUAD + r) * ty}`;
  const inner = (k: string): Code => [
    times(bm, (i) =>
      times(
        QUAD,
        (q) =>
          `let a${i}_${q} = board[${T ? `(${k} * 4 + ${q}) * ${leftAcross} + down + ${i * ty}` : `(${rowOf(i, q)}) * ${leftAcross} + ${k}`}];`,
      ),
    ),
    times(bn, (j) =>
      times(
        QUAD,
        (q) => `let b${j}_${q} = board[${leftQuads} + (${k} * 4 + ${q}) * ${rightAcross} + across + ${j * tx}];`,
      ),
    ),
    eachBlock((i, j) => multiplyBlocks(`s${i}_${j}_`, `a${i}_`, `b${j}_`, product)),
  ];
  const body = [
    corner,
    warp
      ? [
          `let across = thread / 32 % ${tx / warp} * ${warp} + thread % ${warp};`,
          `let down = thread / ${(32 * tx) / warp} * ${32 / warp} + thread % 32 / ${warp};`,
        ]
      : [`let across = thread % ${tx};`, `let down = thread / ${tx};`],
    eachBlock((i, j) => times(QUAD, (r) => `var s${i}_${j}_${r} = vec4f();`)),
    prefetch ? copies.map((copy, i) => `var next${i} = ${copy('0u')};`) : [],
    `for (var term = 0u; term < ${product.depth}; term += ${terms}) {`,
    copies.map((copy, i) => `board[thread + ${i * THREADS}] = ${prefetch ? `next${i}` : copy('term')};`),
    'workgroupBarrier();',
    prefetch ? copies.map((copy, i) => `next${i} = ${copy(`term + ${terms}`)};`) : [],
    unroll
      ? times(terms / QUAD, (k) => ['{', inner(`${k}`), '}'])
      : [`for (var k = 0u; k < ${terms / QUAD}; k++) {`, inner('k'), '}'],
    'workgroupBarrier();',
    '}',
    loopEnd
      ? [
          `let sums = array(${(eachBlock((i, j) => times(QUAD, (r) => `s${i}_${j}_${r}`)) as string[]).flat(3).join()});`,
          `for (var at = 0u; at < ${bm * bn * QUAD}; at++) {`,
          `let product0 = sums[at]; let row = top + ${T || !tune.spread ? `(down + at / ${bn * QUAD} * ${ty}) * 4 + at % 4` : `down + (at / ${bn * QUAD} * 4 + at % 4) * ${ty}`}; let column = left + (across + at / 4 % ${bn} * ${tx}) * 4;`,
          epilogue(memory, kernel, batch),
          '}',
        ]
      : eachBlock((i, j) =>
          times(QUAD, (r) => [
            '{',
            `let product0 = s${i}_${j}_${r}; let row = top + ${rowOf(i, r)}; let column = left + (across + ${j * tx}) * ${QUAD};`,
            epilogue(memory, kernel, batch),
            '}',
          ]),
        ),
  ];
  return { body, groups, sharedQuads: leftQuads + rightQuads };
}

export function renderProducts(memory: Memory, kernel: LoopKernel): Task {
  const products = productsIn(kernel);
  const { shape } = kernel;
  const isLarge =
    sizeOf(shape) >= (tune.large ?? 2 ** 20) &&
    Math.min(shape.at(-2) as number, columnsOf(shape), products[0].depth) >= 64;
  return isLarge && products.length === 1
    ? renderTiled(memory, kernel, products[0])
    : renderSliced(memory, kernel, products);
}
