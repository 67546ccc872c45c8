/**
 * Where a tree can skip little, every point is scored against every query by a float32 product, since
 * |q − p|² = |q|² − 2(q·p − |p|²/2). Each query keeps a shortlist of its best points, which are then measured exactly.
 * That settles the query if, even allowing for float32's error, no point that missed the list could be as near.
 */
import { type Matrix, randomStream, roundUp } from '@radiograd/core';
import { MOST_QUEUED, type Neighborhood, type Points } from './neighborhood.ts';
import { BYTES, createRoutines, PANEL_POINTS, TASK_QUERIES, TILE_QUERIES } from './simd.ts';

/** Rough costs on one core, in nanoseconds. They only choose between ways to find the same neighbours. */
const COSTS = {
  exactCell: 1.2,
  treePoint: 5,
  productCell: 0.025,
  score: 0.1,
  insertion: 400,
  packing: 4,
  setup: 5e5,
  threads: 2e7,
};

/** A shortlist has this many places to spare, for near ties. Where they run out it is tried again, this much longer. */
const SPARE_PLACES = 4;
const GROWTH = 8;
const LONGEST_LIST = MOST_QUEUED;
const TASKS_PER_THREAD = 8;
/** Squared distances outside this range are not safe in float32. */
const [TINY, HUGE] = [1e-30, 1e30];

export const treeCost = (points: number, columns: number): number =>
  points * (columns * COSTS.exactCell + COSTS.treePoint);

export function screeningCosts(
  { points, counts, stretch }: Points,
  neighbors: number,
): { setup: number; perQuery: number } {
  const listing = (neighbors + SPARE_PLACES) * (COSTS.insertion + stretch.length * COSTS.exactCell);
  return {
    setup: COSTS.setup + points.length * COSTS.packing,
    perQuery: points.length * COSTS.productCell + counts.length * COSTS.score + listing,
  };
}

/** Rows of `width` cells, stored `lanes` rows at a time, column by column. */
interface Interleaved {
  readonly values: Float32Array;
  readonly width: number;
  readonly lanes: number;
}

function cellOf({ width, lanes }: Interleaved, row: number, column: number): number {
  const lane = row % lanes;
  return (row - lane) * width + column * lanes + lane;
}

/**
 * Stores a row of a table, centred and stretched. Gives its squared length, less twice its share of the most that
 * float32's rounding can add to a distance.
 */
function store(
  { centre, stretch }: Points,
  table: Float64Array,
  row: number,
  into: Interleaved,
  place: number,
): number {
  const columns = stretch.length;
  const { values, lanes } = into;
  let at = cellOf(into, place, 0);
  let squares = 0;
  for (let column = 0; column < columns; column++, at += lanes) {
    const value = (table[row * columns + column] - centre[column]) * stretch[column];
    values[at] = value;
    squares += value * value;
  }
  return squares * (1 - (columns + 4) * 2 ** -22);
}

/**
 * Each point is followed by −|p|²/2, as each query is by 1, and spare lanes score −∞. The panels are shuffled, since in
 * the tree's order the scores would climb slowly and rewrite the shortlists many times. Gives the point in each place.
 */
function pack(training: Points, panels: Interleaved): (place: number) => number {
  const places = panels.values.length / panels.width;
  const order = randomStream(0, 'panels').permutation(places / PANEL_POINTS);
  const pointAt = (place: number): number =>
    order[Math.floor(place / PANEL_POINTS)] * PANEL_POINTS + (place % PANEL_POINTS);
  for (let place = 0; place < places; place++) {
    const point = pointAt(place);
    const squares = point < training.counts.length ? store(training, training.points, point, panels, place) : Infinity;
    panels.values[cellOf(panels, place, panels.width - 1)] = -squares / 2;
  }
  return pointAt;
}

/** Searches for the given rows of the queries, and calls `onFound` for each that is settled. Gives the others. */
export async function screen(
  nearest: Neighborhood,
  queries: Matrix,
  rows: readonly number[],
  mostThreads: number,
  { onFound, pause }: { onFound(row: number): void; pause(): Promise<void> },
): Promise<readonly number[]> {
  const { training, neighbors } = nearest;
  const width = queries.columns + 1;
  const threads = rows.length * screeningCosts(training, neighbors).perQuery > COSTS.threads ? mostThreads : 1;
  const blockRows = threads * TASKS_PER_THREAD * TASK_QUERIES;
  const paddedPoints = roundUp(training.counts.length, PANEL_POINTS);
  const tileLengths: number[] = Array(threads).fill(TILE_QUERIES * PANEL_POINTS);
  const lengths = [3, paddedPoints * width, blockRows * width, blockRows * 2 * (LONGEST_LIST + 1), ...tileLengths];
  const { runTasks, arrays, release } = await createRoutines(Float32Array, lengths);
  const [layout, panels, block, scores, ...tiles] = arrays;
  const listed = new Int32Array(scores.buffer, scores.byteOffset, scores.length);
  new Int32Array(layout.buffer, layout.byteOffset).set([panels.byteOffset, paddedPoints, width * BYTES]);
  const pointAt = pack(training, { values: panels, width, lanes: PANEL_POINTS });
  const packedQueries = { values: block, width, lanes: TILE_QUERIES };

  /** Gives the rows that lists of this length leave open. */
  async function screenBlock(blockOfRows: readonly number[], places: number): Promise<number[]> {
    const taskCount = Math.ceil(blockOfRows.length / TASK_QUERIES);
    const paddedRows = taskCount * TASK_QUERIES;
    const listLength = 2 * (places + 1);
    block.fill(0, 0, paddedRows * width);
    scores.fill(-Infinity, 0, paddedRows * listLength);
    for (let at = 1; at <= paddedRows; at++) scores[at * listLength - 2] = Infinity;
    const squares = blockOfRows.map((row, at) => {
      block[cellOf(packedQueries, at, queries.columns)] = 1;
      return store(training, queries.values, row, packedQueries, at);
    });
    const tasks = Array.from({ length: taskCount }, (_, task) => {
      const first = task * TASK_QUERIES * BYTES;
      return [
        block.byteOffset + first * width,
        scores.byteOffset + first * listLength,
        listLength * BYTES,
        layout.byteOffset,
      ] as const;
    });
    await runTasks(
      'shortlist',
      tasks,
      tiles.map((tile) => tile.byteOffset),
    );

    return blockOfRows.filter((row, at) => {
      if (squares[at] > HUGE) return true;
      nearest.moveTo(queries.values, row);
      const worst = at * listLength;
      const mayBeNear = (entry: number): boolean =>
        scores[entry] > -Infinity && squares[at] - 2 * scores[entry] - TINY <= nearest.radius;
      // Best first, so that the radius is known in time to rule out the spare places unmeasured.
      for (let rank = 1, entry = worst + 2 * (places - 1); rank <= places && mayBeNear(entry); rank++, entry -= 2) {
        nearest.add(pointAt(listed[entry + 1]), 1);
        if (rank === neighbors) nearest.measure();
      }
      nearest.measure();
      const isOpen = mayBeNear(worst);
      if (!isOpen) onFound(row);
      return isOpen;
    });
  }

  let open = rows;
  for (let places = neighbors + SPARE_PLACES; places <= LONGEST_LIST && open.length > 0; places *= GROWTH) {
    const stillOpen: number[] = [];
    for (let first = 0; first < open.length; first += blockRows) {
      stillOpen.push(...(await screenBlock(open.slice(first, first + blockRows), places)));
      await pause();
    }
    open = stillOpen;
  }
  release();
  return open;
}
