import {
  advance,
  type Code,
  countUp,
  defineFunction,
  doWhile,
  f32,
  f32x4,
  i32,
  i32x4,
  i64,
  ifElse,
  integers,
  LANES,
  type Local,
  rowBuilder,
  VECTOR_BYTES,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';
import { defineRoutines, type RoutineContext } from '../routines.ts';

/** Points are stored in panels of this many, column by column, so that each SIMD lane follows one point. */
export const PANEL_POINTS = 16;
/** The queries of one call. They stay in the processor's cache while the panels pass by. */
export const TASK_QUERIES = 72;
/** The queries whose scores against a panel are summed at once, in registers. They too are stored column by column. */
export const TILE_QUERIES = 6;

export const BYTES = Float32Array.BYTES_PER_ELEMENT;
const PANEL_ROW_BYTES = PANEL_POINTS * BYTES;
/** An entry of a shortlist is a float32 score and an int32 point. */
const ENTRY_BYTES = 2 * BYTES;

/** A shortlist is in rising order and ends in an infinite score. A better entry than its first pushes that one out. */
function insert(list: Code, score: Code, point: Code, at: Local): Code {
  const nextIsWorse = f32.lt(f32.load(at.get, ENTRY_BYTES), score);
  const moveNextDown = [i64.store(at.get, i64.load(at.get, ENTRY_BYTES)), advance(at, i32.const(ENTRY_BYTES))];
  return ifElse(f32.lt(f32.load(list), score), [
    at.set(list),
    ifElse(nextIsWorse, doWhile(moveNextDown, nextIsWorse)),
    [f32.store(at.get, score), i32.store(at.get, point, BYTES)],
  ]);
}

/**
 * Offers the inner product of each point with each of a task's queries to that query's shortlist. `layout` is the
 * address of three words: where the panels start, how many points they hold, and the bytes in a query.
 */
function shortlist(name: string, context: RoutineContext): WasmFunction {
  return defineFunction(name, integers(5), ([queries, lists, listBytes, layout, tile], newLocal) => {
    const [panel, point, queryBytes, first, column, cells, list, lanes, at] = Array.from({ length: 9 }, () =>
      newLocal('i32'),
    );
    const vectors = Array.from({ length: PANEL_ROW_BYTES / VECTOR_BYTES }, (_, index) => index);
    const sums = Array.from({ length: TILE_QUERIES }, () => vectors.map(() => newLocal('v128')));
    const nth = (start: Local, index: Code, bytes: Local): Code => i32.add(start.get, i32.mul(index, bytes.get));

    const row = rowBuilder({ ...context, newLocal }, vectors.length);
    const points = row.load(cells.get, 0);
    sums.forEach((own, query) => {
      const factor = row.same(v128.load32Splat(column.get, query * BYTES));
      const added = row.multiplyAdd(
        factor,
        points,
        own.map((sum) => sum.get),
      );
      row.emit(own.map((sum, index) => sum.set(added[index])));
    });
    const tileAt = (query: Code): Code => nth(queries, query, queryBytes);
    const nextTile = i32.add(first.get, i32.const(TILE_QUERIES));
    const multiply = [
      sums.flat().map((sum) => sum.set(v128.zero)),
      cells.set(panel.get),
      countUp(column, tileAt(first.get), tileAt(nextTile), TILE_QUERIES * BYTES, [
        row.code,
        advance(cells, i32.const(PANEL_ROW_BYTES)),
      ]),
      sums.flat().map((sum, index) => v128.store(tile.get, sum.get, index * VECTOR_BYTES)),
    ];

    const offer = sums.map((_, query) => {
      const start = query * PANEL_ROW_BYTES;
      const scores = vectors.map((index) => v128.load(tile.get, start + index * VECTOR_BYTES));
      const beatsWorst = (vector: Code): Code => i32x4.bitmask(f32x4.lt(v128.load32Splat(list.get), vector));
      // One bit for each point that beats the list's worst. They are taken lowest first.
      const bits = scores.map((vector, index) => i32.mul(beatsWorst(vector), i32.const(2 ** (index * LANES))));
      const lane = i32.ctz(lanes.get);
      const score = f32.load(i32.add(tile.get, i32.mul(lane, i32.const(BYTES))), start);
      const dropLowest = lanes.set(i32.and(lanes.get, i32.sub(lanes.get, i32.const(1))));
      return [
        list.set(nth(lists, i32.add(first.get, i32.const(query)), listBytes)),
        ifElse(beatsWorst(scores.reduce((a, b) => f32x4.pmax(a, b))), [
          lanes.set(bits.reduce((a, b) => i32.or(a, b))),
          doWhile([insert(list.get, score, i32.add(point.get, lane), at), dropLowest], lanes.get),
        ]),
      ];
    });

    return [
      [panel.set(i32.load(layout.get)), queryBytes.set(i32.load(layout.get, 2 * BYTES))],
      countUp(point, i32.const(0), i32.load(layout.get, BYTES), PANEL_POINTS, [
        countUp(first, i32.const(0), i32.const(TASK_QUERIES), TILE_QUERIES, [multiply, offer]),
        panel.set(cells.get),
      ]),
    ];
  });
}

export const createRoutines = defineRoutines({ shortlist }, { isThreaded: true });
