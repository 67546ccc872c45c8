// SHAP values (Lundberg and Lee, "A Unified Approach to Interpreting Model Predictions", 2017). Groups of columns
// are players. A coalition's worth is the prediction for a row that takes its members' columns from the row being
// explained and the rest from a background row.

import {
  createMatrix,
  InputError,
  type Matrix,
  type ProgressListener,
  type Random,
  randomStream,
  rowOf,
  trackProgress,
  yieldToEvents,
} from '@radiograd/core';

export interface ShapOptions {
  /** The columns of each player. Every column belongs to one. */
  readonly groups: readonly (readonly number[])[];
  readonly seed: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

export interface ShapValues {
  /** For each target, rows × groups. A row's values add up to its prediction less the background's mean one. */
  readonly values: readonly Matrix[];
  /** Whether every coalition was tried, rather than a sample. */
  readonly exact: boolean;
}

/** A player joins coalition `from`, which gives coalition `to`, and is credited `weight` times the change. */
interface Step {
  readonly player: number;
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

const MOST_EXACT_PLAYERS = 6;
/** One pair of rows takes memory in the square of the players. */
const MOST_PLAYERS = 2000;
/** The numbers handed to one call of `predict`: 16 MB. */
const BATCH_VALUES = 2 ** 21;

/** Every way to join every coalition, with Shapley's weights. A coalition's number has a bit for each member. */
function everyStep(players: number): Step[] {
  const factorial = (n: number): number => (n <= 1 ? 1 : n * factorial(n - 1));
  const everyone = Array.from({ length: players }, (_, player) => player);
  return Array.from({ length: 2 ** players }, (_, from) => {
    const outsiders = everyone.filter((player) => (from & (1 << player)) === 0);
    const weight = (factorial(players - outsiders.length) * factorial(outsiders.length - 1)) / factorial(players);
    return outsiders.map((player) => ({ player, from, to: from | (1 << player), weight }));
  }).flat();
}

/** Players join in a random order and then in its reverse. The pair is exact for interactions of two players. */
function sampledSteps(players: number, random: Random): Step[] {
  const order = [...random.permutation(players)];
  // Each pass starts from coalition 0, the empty one.
  return [...order, ...order.toReversed()].map((player, at) => ({
    player,
    from: at === players ? 0 : at,
    to: at + 1,
    weight: 0.5,
  }));
}

/** The predictions that one explained row needs for each background row. */
export function coalitionCount(players: number): number {
  return players <= MOST_EXACT_PLAYERS ? 2 ** players : 2 * players + 1;
}

/** How much each group of columns moves the predictions for `x` away from those for the `background` rows. */
export async function shapValues(
  predict: (x: Matrix) => Promise<Matrix>,
  x: Matrix,
  background: Matrix,
  { groups, seed, signal, onProgress }: ShapOptions,
): Promise<ShapValues> {
  const players = groups.length;
  if (players > MOST_PLAYERS) {
    throw new InputError(
      `${players} features are too many to explain one by one. Put them in ${MOST_PLAYERS} groups at most.`,
    );
  }
  const { columns } = x;
  const exactSteps = players <= MOST_EXACT_PLAYERS ? everyStep(players) : undefined;
  const coalitions = coalitionCount(players);
  const pairs = x.rows * background.rows;
  const pairsPerBatch = Math.ceil(BATCH_VALUES / (coalitions * columns));
  const random = randomStream(seed, 'shap');
  const report = trackProgress('explaining', pairs, onProgress);
  const values: Matrix[] = [];
  // Every batch overwrites the same memory, since fresh pages take longer to get than to fill.
  const room = new Float64Array(Math.min(pairsPerBatch, pairs) * coalitions * columns);

  for (let first = 0; first < pairs; first += pairsPerBatch) {
    await yieldToEvents();
    signal?.throwIfAborted();
    const batch = Array.from({ length: Math.min(pairsPerBatch, pairs - first) }, (_, at) => ({
      row: Math.floor((first + at) / background.rows),
      backgroundRow: (first + at) % background.rows,
      firstCoalition: at * coalitions,
      steps: exactSteps ?? sampledSteps(players, random),
    }));

    const rows = batch.length * coalitions;
    const mixed = { rows, columns, values: room.subarray(0, rows * columns) };
    for (const { row, backgroundRow, firstCoalition, steps } of batch) {
      const own = mixed.values.subarray(firstCoalition * columns);
      own.set(rowOf(background, backgroundRow));
      for (const { player, from, to } of steps) {
        own.copyWithin(to * columns, from * columns, (from + 1) * columns);
        for (const column of groups[player]) own[to * columns + column] = x.values[row * columns + column];
      }
    }

    const worth = await predict(mixed);
    const targets = worth.columns;
    while (values.length < targets) values.push(createMatrix(x.rows, players));
    for (const { row, firstCoalition, steps } of batch) {
      const own = worth.values.subarray(firstCoalition * targets);
      for (const { player, from, to, weight } of steps) {
        for (let target = 0; target < targets; target++) {
          const change = own[to * targets + target] - own[from * targets + target];
          values[target].values[row * players + player] += (weight * change) / background.rows;
        }
      }
    }
    report(first + batch.length);
  }
  return { values, exact: exactSteps !== undefined };
}
