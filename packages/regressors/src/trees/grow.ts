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

/** Places `start` up to `end` in a list of row numbers. Growing reorders the list so that a node's rows stand together. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** A node of a growing tree, and the rows that it learns from. */
export interface Node extends Stretch {
  readonly index: number;
  readonly depth: number;
  /** Rows that follow the splits without a say in them. */
  readonly heldOut?: Stretch;
  /** Whether the limits allow it to be split. */
  readonly isOpen: boolean;
  split?: Split;
}

/** Lets events be handled, and throws if the work was cancelled. A worker thread needs none. */
export type Pause = () => Promise<void>;

/** The work on rows that growing needs done. Deep trees and boosting each have the way that suits them. */
export interface Splitter {
  /** Sets the best `split` of each open node that has one. It is given the root, and then each pair of children. */
  search(nodes: readonly Node[], parent?: Node): void;
  /** Moves the rows that go left to the front, keeping the order on each side. Returns where the others start. */
  partition(stretch: Stretch, feature: number, cut: Cut): number;
  /** Called once for each leaf. */
  leafValue(leaf: Node): number;
}

export interface Growth {
  readonly features: readonly Feature[];
  readonly limits: Limits;
  readonly splitter: Splitter;
  readonly rows: Stretch;
  readonly heldOut?: Stretch;
  /** Turns a leaf's value into what the model stores. */
  store(leafValue: number): number;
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
  const { features, splitter, store } = growth;
  const { maxDepth = Infinity, maxLeaves = Infinity, minLeafRows } = growth.limits;
  const columns: number[] = [];
  const values: number[] = [];
  const children: number[] = [];
  const waiting: Node[] = [];
  let leaves = 1;

  function addNode(depth: number, { start, end }: Stretch, heldOut?: Stretch): Node {
    const index = columns.push(0) - 1;
    values.push(0);
    children.push(0);
    const isOpen = depth < maxDepth && leaves < maxLeaves && end - start >= 2 * minLeafRows;
    return { index, depth, start, end, heldOut, isOpen, split: undefined };
  }

  function consider(nodes: readonly Node[], parent?: Node): void {
    splitter.search(nodes, parent);
    for (const node of nodes) {
      if (!node.split) values[node.index] = store(splitter.leafValue(node));
      else if (maxLeaves === Infinity) waiting.push(node);
      else insertByGain(waiting, node);
    }
  }

  function divide(node: Node): void {
    const { index, depth, heldOut } = node;
    const { feature, bin, nextBin } = node.split as Split;
    const cut = cutBetween(features[feature], bin, nextBin, heldOut !== undefined);
    const sidesOf = (stretch: Stretch): Stretch[] => {
      const middle = splitter.partition(stretch, feature, cut);
      return [
        { start: stretch.start, end: middle },
        { start: middle, end: stretch.end },
      ];
    };
    const sides = sidesOf(node);
    const heldOutSides = heldOut && sidesOf(heldOut);
    leaves++;
    const left = addNode(depth + 1, sides[0], heldOutSides?.[0]);
    const right = addNode(depth + 1, sides[1], heldOutSides?.[1]);
    columns[index] = cut.column;
    values[index] = cut.threshold;
    children[index] = left.index - index;
    consider([left, right], node);
  }

  consider([addNode(0, growth.rows, growth.heldOut)]);
  while (waiting.length > 0 && leaves < maxLeaves) {
    divide(waiting.pop() as Node);
    if (pause) await pause();
  }
  for (const node of waiting) values[node.index] = store(splitter.leafValue(node));
  return { columns: new Int32Array(columns), values: new Float64Array(values), children: new Int32Array(children) };
}
