/**
 * Where a tree can skip little, the engine screens every point against a block of queries, as a float32 product:
 * |q − p|² = |q|² − (2q·p − |p|²). It keeps the best score in each small group of points, and only groups that might
 * hold a neighbour, given float32's error, are then scanned exactly.
 */
import { type Matrix, yieldToEvents } from '@radiograd/core';
import { type Backend, jit, Tensor } from '@radiograd/tensor';
import type { Neighborhood, Points } from './neighborhood.ts';

/** Rough costs on one core, in nanoseconds. They choose between exact methods, so they never change a result. */
export const COSTS = { exactCell: 1, treePoint: 5, productCell: 0.025, score: 6, upload: 5, compile: 5e6 };

const LARGEST_GROUP = 32;
const BLOCK_QUERIES = 512;
const BLOCK_SCORES = 2 ** 21;
/** Squared distances outside this range are not safe in float32. */
const [TINY, HUGE] = [1e-30, 1e30];

/** Larger groups leave fewer scores to read, and more points to scan. */
function groupSizeFor({ counts, stretch }: Points, neighbors: number): number {
  const balance = Math.sqrt((counts.length * COSTS.score) / (neighbors * stretch.length * COSTS.exactCell));
  return Math.min(4 * Math.ceil(balance / 4), LARGEST_GROUP);
}

export function screeningCosts(training: Points, neighbors: number): { setup: number; perQuery: number } {
  const [cells, size] = [training.points.length, groupSizeFor(training, neighbors)];
  const scans = neighbors * size * training.stretch.length * COSTS.exactCell;
  return {
    setup: COSTS.compile + cells * COSTS.upload,
    perQuery: cells * COSTS.productCell + (training.counts.length / size) * COSTS.score + scans,
  };
}

/** Twice the most that rounding can move a float32 score, as a share of |q|² + |p|². */
const roundingOf = (columns: number): number => (columns + 4) * 2 ** -22;

/** Writes one row, centred and stretched, with `step` between its cells. Gives the least its squared length can be. */
function writeRow(
  { centre, stretch }: Points,
  from: Float64Array,
  row: number,
  into: Float32Array,
  start: number,
  step: number,
): number {
  const columns = stretch.length;
  let squares = 0;
  for (let column = 0; column < columns; column++) {
    const value = (from[row * columns + column] - centre[column]) * stretch[column];
    into[start + column * step] = value;
    squares += value * value;
  }
  return squares * (1 - roundingOf(columns));
}

/** The first points of all the groups, then the second, and so on. Each point is a column that ends in −|p|²/2. */
function layersOf(training: Points, size: number): Tensor[] {
  const [count, columns] = [training.counts.length, training.stretch.length];
  const groups = Math.ceil(count / size);
  return Array.from({ length: size }, (_, member) => {
    const values = new Float32Array((columns + 1) * groups);
    for (let group = 0; group < groups; group++) {
      const point = Math.min(group * size + member, count - 1);
      values[columns * groups + group] = -writeRow(training, training.points, point, values, group, groups) / 2;
    }
    return new Tensor({ shape: [columns + 1, groups], values });
  });
}

/** For each query and group, the largest q·p − |p|²/2. Each query is a row that ends in 1. */
function bestScores(queries: Tensor, layers: Tensor[]): Tensor {
  return layers.map((layer) => queries.matmul(layer)).reduce((best, scores) => best.maximum(scores));
}

/** The places of the highest scores, highest first. */
function highest(scores: ArrayLike<number>, count: number): number[] {
  const places: number[] = [];
  let least = -Infinity;
  for (let place = 0; place < scores.length; place++) {
    if (scores[place] <= least) continue;
    let rank = Math.min(places.length, count - 1);
    for (; rank > 0 && scores[places[rank - 1]] < scores[place]; rank--) places[rank] = places[rank - 1];
    places[rank] = place;
    if (places.length === count) least = scores[places[count - 1]];
  }
  return places;
}

function scanGroups(nearest: Neighborhood, scores: ArrayLike<number>, size: number, squaredLength: number): void {
  const mayHoldNeighbor = (group: number): boolean => squaredLength - 2 * scores[group] - TINY <= nearest.radius;
  const likeliest = highest(scores, nearest.neighbors + 2);
  for (const group of likeliest) {
    if (!mayHoldNeighbor(group)) return;
    nearest.scan(group * size, size);
  }
  // Only ties and near ties come this far.
  const scanned = new Set(likeliest);
  for (let group = 0; group < scores.length; group++) {
    if (mayHoldNeighbor(group) && !scanned.has(group)) nearest.scan(group * size, size);
  }
}

/** A block of queries: each one's squared length, and its score against each group. */
interface Screened {
  readonly lengths: number[];
  readonly scores: Tensor;
}

/** Finds the neighbourhood of each query from row `first` on. `onFound` uses it; `onBlock` is told how many are done. */
export async function screenedSearch(
  nearest: Neighborhood,
  queries: Matrix,
  first: number,
  backend: Backend,
  listeners: { onFound(row: number): void; onBlock(done: number): Promise<void> },
): Promise<void> {
  const { training } = nearest;
  const size = groupSizeFor(training, nearest.neighbors);
  const layers = layersOf(training, size);
  const [width, groups] = layers[0].shape;
  const blocks = Math.ceil((queries.rows - first) / Math.min(BLOCK_QUERIES, Math.ceil(BLOCK_SCORES / groups)));
  const blockRows = Math.ceil((queries.rows - first) / blocks);

  const score = jit(bestScores, backend);
  async function screen(start: number): Promise<Screened> {
    const values = new Float32Array(blockRows * width).fill(1);
    const lengths = Array.from({ length: Math.min(blockRows, queries.rows - start) }, (_, at) =>
      writeRow(training, queries.values, start + at, values, at * width, 1),
    );
    return { lengths, scores: await score(new Tensor({ shape: [blockRows, width], values }), layers) };
  }
  async function scanBlock(start: number, { lengths, scores }: Screened): Promise<void> {
    // The engine first gets its turn to start on the next block.
    await yieldToEvents();
    lengths.forEach((squaredLength, at) => {
      nearest.moveTo(queries.values, start + at);
      if (squaredLength > HUGE) nearest.scan(0, training.counts.length);
      else scanGroups(nearest, scores.values.subarray(at * groups, (at + 1) * groups), size, squaredLength);
      listeners.onFound(start + at);
    });
    await listeners.onBlock(start + lengths.length);
  }

  try {
    let scanning: Promise<void> | undefined;
    for (let start = first; start < queries.rows; start += blockRows) {
      const [screened] = await Promise.all([screen(start), scanning]);
      scanning = scanBlock(start, screened);
    }
    await scanning;
  } finally {
    score.release();
  }
}
