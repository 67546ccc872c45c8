import type { Tree } from './ensemble.ts';
import { type Cut, cutBetween, type Feature } from './features.ts';

export interface Limits {
  readonly maxDepth?: number;
  readonly maxLeaves?: number;
  readonly minLeafRows: number;
}

export interface Split {
  /** How much the split lowers the sum of squared errors. */
  gain: number;
  feature: number;
  /** See `cutBetween`. */
  bin: number;
  nextBin: number;
}

/** Where a search starts: any real split is better. */
export const noSplit = (): Split => ({ gain: -1, feature: 0, bin: 0, nextBin: 0 });

/** A node of a growing tree. It owns one stretch of the `rows` and one of the `heldOut` rows. */
export interface Node {
  readonly index: number;
  readonly depth: number;
  readonly start: number;
  readonly end: number;
  readonly heldOutStart: number;
  readonly heldOutEnd: number;
  /** Whether the limits allow it to be split. */
  readonly isOpen: boolean;
  split?: Split;
}

/** Sets the best `split` of each open node that has one. It is given the root, and then each pair of children. */
export type SplitSearch = (nodes: readonly Node[], parent?: Node) => void;

/** Lets events be handled, and throws if the work was cancelled. A worker thread needs none. */
export type Pause = () => Promise<void>;

export interface Growth {
  readonly features: readonly Feature[];
  /** The rows to learn from. Growing reorders them so that each node's rows stand together. */
  readonly rows: Int32Array;
  /** Rows that follow the splits without a say in them. */
  readonly heldOut: Int32Array;
  /** Working space, as long as the longer of those two. */
  readonly spare: Int32Array;
  readonly limits: Limits;
  readonly search: SplitSearch;
  /** Called once for each leaf. */
  leafValue(leaf: Node): number;
}

/** Moves the rows that go left to the front, keeping the order on each side. Returns where the others start. */
function partition(
  rows: Int32Array,
  start: number,
  end: number,
  codes: Uint16Array,
  cut: Cut,
  spare: Int32Array,
): number {
  const { firstCode, lastCode } = cut;
  let left = start;
  let right = 0;
  for (let at = start; at < end; at++) {
    const row = rows[at];
    // The sign bit says whether the code lies outside the range. A branch here would be mispredicted half the time.
    const goesLeft = ((codes[row] - firstCode) | (lastCode - codes[row])) >>> 31;
    rows[left] = row;
    spare[right] = row;
    left += goesLeft;
    right += 1 - goesLeft;
  }
  for (let at = 0; at < right; at++) rows[left + at] = spare[at];
  return left;
}

/** Puts a node into a list that ascends by gain. */
function insertByGain(waiting: Node[], node: Node): void {
  const gainOf = ({ split }: Node): number => (split as Split).gain;
  let low = 0;
  for (let high = waiting.length; low < high; ) {
    const probe = (low + high) >> 1;
    if (gainOf(waiting[probe]) < gainOf(node)) low = probe + 1;
    else high = probe;
  }
  waiting.splice(low, 0, node);
}

/**
 * Grows one regression tree. With a limit on leaves it always makes the split that gains most. Without one the
 * order cannot matter, so it goes depth first, which keeps a node's rows in the cache.
 */
export async function growTree(growth: Growth, pause?: Pause): Promise<Tree> {
  const { features, rows, heldOut, spare, search, leafValue } = growth;
  const { maxDepth = Infinity, maxLeaves = Infinity, minLeafRows } = growth.limits;
  const columns: number[] = [];
  const values: number[] = [];
  const children: number[] = [];
  const waiting: Node[] = [];
  let leaves = 1;

  function addNode(depth: number, start: number, end: number, heldOutStart: number, heldOutEnd: number): Node {
    const index = columns.push(0) - 1;
    values.push(0);
    children.push(0);
    const isOpen = depth < maxDepth && leaves < maxLeaves && end - start >= 2 * minLeafRows;
    return { index, depth, start, end, heldOutStart, heldOutEnd, isOpen, split: undefined };
  }

  function consider(nodes: readonly Node[], parent?: Node): void {
    search(nodes, parent);
    for (const node of nodes) {
      if (!node.split) values[node.index] = leafValue(node);
      else if (maxLeaves === Infinity) waiting.push(node);
      else insertByGain(waiting, node);
    }
  }

  function divide(node: Node): void {
    const { index, depth, start, end, heldOutStart, heldOutEnd } = node;
    const { feature, bin, nextBin } = node.split as Split;
    const { codes } = features[feature];
    const cut = cutBetween(features[feature], bin, nextBin);
    const middle = partition(rows, start, end, codes, cut, spare);
    const heldOutMiddle = partition(heldOut, heldOutStart, heldOutEnd, codes, cut, spare);
    leaves++;
    const left = addNode(depth + 1, start, middle, heldOutStart, heldOutMiddle);
    const right = addNode(depth + 1, middle, end, heldOutMiddle, heldOutEnd);
    columns[index] = cut.column;
    values[index] = cut.threshold;
    children[index] = left.index;
    consider([left, right], node);
  }

  consider([addNode(0, 0, rows.length, 0, heldOut.length)]);
  while (waiting.length > 0 && leaves < maxLeaves) {
    divide(waiting.pop() as Node);
    if (pause) await pause();
  }
  for (const node of waiting) values[node.index] = leafValue(node);
  return { columns: new Int32Array(columns), values: new Float64Array(values), children: new Int32Array(children) };
}
