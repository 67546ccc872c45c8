import { InputError, randomStream } from '@radiograd/core';

/** Row numbers, each list in ascending order. */
export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/**
 * What ties rows together, as one number for each row. Rows with equal numbers stay on one side of a split.
 * With `time`, every training row also comes before every test row.
 */
export interface RowLinks {
  readonly kind: 'group' | 'time';
  readonly values: Float64Array;
}

/** Runs of rows that cannot be parted: run `i` is `order[starts[i]]` up to `order[starts[i + 1] - 1]`. */
interface Runs {
  readonly order: Int32Array;
  readonly starts: ArrayLike<number>;
}

/** Gives each group a random rank in place of its label. */
function shuffledRanks(groups: Float64Array, seed: number): Float64Array {
  const places = new Map<number, number>();
  for (const group of groups) if (!places.has(group)) places.set(group, places.size);
  const ranks = randomStream(seed, 'groups').permutation(places.size);
  return groups.map((group) => ranks[places.get(group) as number]);
}

function arrangeRuns(rows: number, seed: number, links: RowLinks | undefined): Runs {
  if (!links) {
    const order = randomStream(seed, 'rows').permutation(rows);
    return { order, starts: rowsWhere(rows + 1, () => true) };
  }
  if (links.values.length !== rows || links.values.some(Number.isNaN)) {
    throw new InputError(`Each of the ${rows} rows needs a ${links.kind}.`);
  }
  const keys = links.kind === 'time' ? links.values : shuffledRanks(links.values, seed);
  const order = Int32Array.from(keys, (_, row) => row).sort((a, b) => keys[a] - keys[b]);
  const starts = [0];
  for (let place = 1; place <= rows; place++) {
    if (place === rows || keys[order[place]] !== keys[order[place - 1]]) starts.push(place);
  }
  return { order, starts };
}

/** Deals the rows into blocks of about the given relative sizes, none empty, and returns each row's block. */
function dealBlocks(rows: number, sizes: readonly number[], seed: number, links: RowLinks | undefined): Int32Array {
  const { order, starts } = arrangeRuns(rows, seed, links);
  const runs = starts.length - 1;
  const blocks = new Int32Array(rows);
  let run = 0;
  let sizeLeft = sizes.reduce((sum, size) => sum + size);
  sizes.forEach((size, block) => {
    const first = starts[run++];
    const idealEnd = first + ((rows - first) * size) / sizeLeft;
    const laterBlocks = sizes.length - 1 - block;
    // A run joins the block if most of it lies before the ideal end and later blocks can spare it.
    while (run < runs - laterBlocks && (starts[run] + starts[run + 1]) / 2 <= idealEnd) run++;
    for (let place = first; place < starts[run]; place++) blocks[order[place]] = block;
    sizeLeft -= size;
  });
  return blocks;
}

/** The rows, of `0` to `rows - 1`, that pass the test. */
export function rowsWhere(rows: number, passes: (row: number) => boolean): Int32Array {
  const found = new Int32Array(rows);
  let count = 0;
  for (let row = 0; row < rows; row++) if (passes(row)) found[count++] = row;
  return found.slice(0, count);
}

/** The most folds that the rows allow. */
export function mostFolds(rows: number, links?: RowLinks): number {
  if (!links) return rows;
  return new Set(links.values).size - (links.kind === 'time' ? 1 : 0);
}

function describeRows(rows: number, links: RowLinks | undefined): string {
  const count = links ? new Set(links.values).size : rows;
  return `${count} ${links ? `distinct ${links.kind}` : 'row'}${count === 1 ? '' : 's'}`;
}

/** Holds out about `testShare` of the rows: random rows, random groups, or the latest times. */
export function holdOut(rows: number, testShare: number, seed: number, links?: RowLinks): Split {
  if (!(testShare > 0 && testShare < 1)) {
    throw new InputError(`The share to hold out must lie between 0 and 1, not ${testShare}.`);
  }
  if (mostFolds(rows, links) < (links?.kind === 'time' ? 1 : 2)) {
    throw new InputError(`Nothing can be held out of ${describeRows(rows, links)}. Two at least are needed.`);
  }
  const blocks = dealBlocks(rows, [1 - testShare, testShare], seed, links);
  return { train: rowsWhere(rows, (row) => blocks[row] === 0), test: rowsWhere(rows, (row) => blocks[row] === 1) };
}

/** Which fold tests each row. It takes far less memory than the folds' own lists of rows. */
export interface Folds {
  readonly count: number;
  /** -1 marks the earliest rows of a split by time, which are never tested. */
  readonly testedIn: Int32Array;
  readonly byTime: boolean;
}

export function assignFolds(rows: number, count: number, seed: number, links?: RowLinks): Folds {
  if (!Number.isInteger(count) || count < 2) {
    throw new InputError(`The number of folds must be a whole number from 2, not ${count}.`);
  }
  const most = mostFolds(rows, links);
  if (count > most) {
    const fix = most >= 2 ? `Use ${most} folds at most.` : 'Cross-validation needs more.';
    throw new InputError(`${count} folds cannot be made from ${describeRows(rows, links)}. ${fix}`);
  }
  const byTime = links?.kind === 'time';
  const blocks = dealBlocks(rows, new Array(byTime ? count + 1 : count).fill(1), seed, links);
  return { count, testedIn: byTime ? blocks.map((block) => block - 1) : blocks, byTime };
}

export function splitOfFold({ testedIn, byTime }: Folds, fold: number): Split {
  return {
    train: rowsWhere(testedIn.length, (row) => (byTime ? testedIn[row] < fold : testedIn[row] !== fold)),
    test: rowsWhere(testedIn.length, (row) => testedIn[row] === fold),
  };
}

/**
 * Splits that test each row once, shuffled by the seed. By time, the rows fall into `count + 1` periods, and
 * each period after the first is tested on a model of all those before it.
 */
export function kFold(rows: number, count: number, seed: number, links?: RowLinks): Split[] {
  const folds = assignFolds(rows, count, seed, links);
  return Array.from({ length: count }, (_, fold) => splitOfFold(folds, fold));
}
