/** Matrix products: a block of rows times one panel, into a thread's scratch memory. */
import type { Product } from '@radiograd/tensor/compiler';
import {
  type Code,
  call,
  countUp,
  defineFunction,
  f32x4,
  i32,
  type Local,
  scaled,
  v128,
  type WasmFunction,
} from '../assembler/index.ts';
import type { Features } from '../features.ts';
import { columnOffset, FLOAT_BYTES, type Layout, LINE_BYTES, VECTOR_BYTES } from '../layout.ts';
import { columnCode, locate, type Position } from './address.ts';
import { type FunctionContext, type ModuleContext, times } from './context.ts';

/** Rows of a product computed at a time. Their results stay in the first-level cache until they are used. */
export const BLOCK_ROWS = 256;
export const BLOCK_BYTES: number = BLOCK_ROWS * LINE_BYTES;

/** The share of the inner dimension done in one sweep, so that the right panel's part stays in cache too. */
const SWEEP_DEPTH = 128;

/** Eight running sums keep two multiply-add units of latency four busy, and leave registers for the operands. */
const TILE_REGISTERS = 8;

/** The tile for a panel this many vectors wide. Without 256-bit registers, one as wide as a panel would not fit. */
export function tileOf({ widen }: Features, panelVectors: number): { tileRows: number; vectors: number } {
  const vectors = Math.min(panelVectors, widen ? 4 : 2);
  return { tileRows: TILE_REGISTERS / (widen ? Math.ceil(vectors / 2) : vectors), vectors };
}

/** One term of every sum in a tile: each row's number from the left, spread over `splat`, times a row of the right. */
export function addToTile(
  { relaxed }: Features,
  sums: readonly Local[][],
  leftAt: (row: number) => Code,
  right: readonly Local[],
  splat: Local,
): Code {
  const multiplyAdd = (a: Code, b: Code, c: Code): Code =>
    relaxed ? f32x4.relaxedMadd(a, b, c) : f32x4.add(f32x4.mul(a, b), c);
  return sums.map((rowSums, row) => [
    splat.set(leftAt(row)),
    rowSums.map((sum, v) => sum.set(multiplyAdd(splat.get, right[v].get, sum.get))),
  ]);
}

interface Sweep {
  readonly left: Layout;
  readonly leftIsTransposed: boolean;
  readonly rightRowBytes: number;
  readonly vectors: number;
  readonly depth: number;
  /** Whether to add to what an earlier sweep left. */
  readonly adds: boolean;
}

/**
 * `(left, right, out, rows)`: tile by tile down the rows, with each tile's sums in registers. A ragged last
 * tile computes rows that nobody reads.
 */
function sweepRoutine({ features }: ModuleContext, name: string, sweep: Sweep): WasmFunction {
  const { left: layout, leftIsTransposed, rightRowBytes, vectors, depth, adds } = sweep;
  const { tileRows } = tileOf(features, vectors);
  const byRow = {
    code: (row: Code): Code => scaled(row, layout.rowBytes),
    offset: (row: number): number => row * layout.rowBytes,
  };
  const byColumn = {
    code: (column: Code): Code => columnCode(layout, column),
    offset: (column: number): number => columnOffset(layout, column),
  };
  const [alongRows, alongDepth] = leftIsTransposed ? [byColumn, byRow] : [byRow, byColumn];

  return defineFunction(name, ['i32', 'i32', 'i32', 'i32'], ([left, right, out, rows], newLocal) => {
    const [row, k, tile, a, b] = times(5, () => newLocal('i32'));
    const sums = times(tileRows, () => times(vectors, () => newLocal('v128')));
    const rightVectors = times(vectors, () => newLocal('v128'));
    const leftSplat = newLocal('v128');
    const leftAt = (step: number, r: number): Code =>
      v128.load32Splat(a.get, alongRows.offset(r) + alongDepth.offset(step));

    // Adds `count` columns of the left times as many rows of the right, from `first` on.
    const accumulate = (first: Code, count: number): Code => [
      a.set(i32.add(tile.get, alongDepth.code(first))),
      b.set(i32.add(right.get, scaled(first, rightRowBytes))),
      times(count, (step) => [
        rightVectors.map((local, v) => local.set(v128.load(b.get, step * rightRowBytes + v * VECTOR_BYTES))),
        addToTile(features, sums, (r) => leftAt(step, r), rightVectors, leftSplat),
      ]),
    ];
    // The V8 of Node 20 and 22 moves an unrolled body's loads to its top, and then runs out of registers.
    const unroll = features.widen ? 8 : 1;
    const unrolled = depth - (depth % unroll);
    const outOffset = (r: number, v: number): number => r * LINE_BYTES + v * VECTOR_BYTES;
    return countUp(row, i32.const(0), rows.get, tileRows, [
      tile.set(i32.add(left.get, alongRows.code(row.get))),
      sums.flat().map((sum) => sum.set(v128.zero)),
      unrolled ? countUp(k, i32.const(0), i32.const(unrolled), unroll, accumulate(k.get, unroll)) : [],
      accumulate(i32.const(unrolled), depth - unrolled),
      sums.map((rowSums, r) => [
        adds ? rowSums.map((sum, v) => sum.set(f32x4.add(sum.get, v128.load(out.get, outOffset(r, v))))) : [],
        rowSums.map((sum, v) => v128.store(out.get, sum.get, outOffset(r, v))),
      ]),
      out.set(i32.add(out.get, i32.const(tileRows * LINE_BYTES))),
    ]);
  });
}

/** The rows of a product that are computed at once. */
export interface Block {
  readonly firstRow: Code;
  readonly rows: Code;
  readonly vectors: number;
  /** Where the results go, one cache line to a row. */
  readonly out: Code;
}

export function renderProduct(context: FunctionContext, product: Product, position: Position, block: Block): Code {
  const { depth, leftIsTransposed } = product;
  const left = context.placeOf(product.left.buffer);
  const rightRowBytes = context.placeOf(product.right.buffer).rowBytes;
  const batch = position.indices.slice(0, -1);
  const leftAt = locate(context, product.left, { ...position, indices: [...batch, block.firstRow], panel: undefined });
  const rightAt = locate(context, product.right, { ...position, indices: batch });
  const leftDepthBytes = leftIsTransposed ? left.rowBytes : left.panelBytes / (LINE_BYTES / FLOAT_BYTES);
  const { vectors } = tileOf(context.features, block.vectors);

  function sweep(first: Code, length: number, adds: boolean): Code {
    const settings = { left, leftIsTransposed, rightRowBytes, vectors, depth: length, adds };
    const name = [
      'sweep',
      left.rowBytes,
      left.panelBytes,
      leftIsTransposed,
      rightRowBytes,
      vectors,
      length,
      adds,
    ].join();
    const routine = context.routine(name, () => sweepRoutine(context, name, settings));
    return times(block.vectors / vectors, (half) => {
      const side = half * vectors * VECTOR_BYTES;
      return call(
        routine,
        i32.add(i32.add(leftAt.base, i32.const(leftAt.offset)), scaled(first, leftDepthBytes)),
        i32.add(i32.add(rightAt.base, i32.const(rightAt.offset + side)), scaled(first, rightRowBytes)),
        i32.add(block.out, i32.const(side)),
        block.rows,
      );
    });
  }

  // The last sweep takes the remainder too, so that none is short.
  const lastStart = (Math.max(1, Math.round(depth / SWEEP_DEPTH)) - 1) * SWEEP_DEPTH;
  const k = context.newLocal('i32');
  return [
    sweep(i32.const(lastStart), depth - lastStart, false),
    lastStart ? countUp(k, i32.const(0), i32.const(lastStart), SWEEP_DEPTH, sweep(k.get, SWEEP_DEPTH, true)) : [],
  ];
}
