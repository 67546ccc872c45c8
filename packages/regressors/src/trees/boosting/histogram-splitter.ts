import { type Node, noSplit, type Split, type Splitter } from '../grow.ts';
import { type Carry, carryLeaf, isFresh, startCarry } from './carry.ts';
import { type SplitRules, searchHistograms, type Tallied } from './histogram-search.ts';
import type { Memory } from './memory.ts';
import { lowerResiduals, meanResidual, partitionRows, quantize } from './residuals.ts';
import type { Agree } from './team.ts';

export interface HistogramSplitterOptions extends SplitRules {
  readonly learningRate: number;
  /** Whether a root's histogram may come from the tree before it. */
  readonly carries: boolean;
  readonly agree: Agree;
}

/** A gain below this, in squared integer steps, may owe something to rounding. */
const COARSE_GAIN = 1e5;

/**
 * Grows one boosted tree after another, searching each node from histograms of all the features. Only the smaller
 * of two children is tallied: the larger's histogram is their parent's less the smaller's, and with integers that is
 * exact. That suits shallow trees, whose nodes hold more rows than there are bins.
 */
export function histogramSplitter(memory: Memory, options: HistogramSplitterOptions): Splitter {
  const { learningRate, carries, agree } = options;
  let free: number[] = [];
  let carry: Carry | undefined;
  // By node: its histogram, if one could be spared, and what its residuals were multiplied by to make its errors.
  let kept: number[] = [];
  const scales: number[] = [];

  const take = (): number => free.pop() as number;
  const findSplits = (nodes: readonly Tallied[]): Split[] => agree(searchHistograms(memory, nodes, options));

  function settle({ node, histogram }: Tallied, found: Split, inheritedScale: number): void {
    let [split, scale] = [found, inheritedScale];
    if (split.gain >= 0 && split.gain < COARSE_GAIN) {
      // An outlier elsewhere has left this node too few digits, so it gets a scale of its own.
      scale = quantize(memory, node, meanResidual(memory, node));
      split = scale < Infinity ? findSplits([{ node, histogram, source: 'rows' }])[0] : noSplit();
      carry = undefined;
    }
    if (split.gain >= 0) node.split = { ...split, gain: split.gain / scale / scale };
    scales[node.index] = scale;
    if (free.length >= 2) kept[node.index] = histogram;
    else free.push(histogram);
  }

  function searchRoot(node: Node): void {
    const last = carry && isFresh(carry) ? carry : undefined;
    free = memory.histograms.filter((histogram) => histogram !== last?.histogram);
    kept = [];
    const scale = last?.scale ?? quantize(memory, node, 0);
    const root: Tallied = { node, histogram: last?.histogram ?? take(), source: last ? 'carry' : 'rows' };
    carry = carries ? startCarry(memory, take(), scale, last) : undefined;
    settle(root, findSplits([root])[0], scale);
  }

  function searchChildren([left, right]: readonly Node[], parent: Node): void {
    const [smaller, larger] = left.end - left.start <= right.end - right.start ? [left, right] : [right, left];
    const inherited: number | undefined = kept[parent.index];
    if (!larger.isOpen && !carry) {
      if (inherited) free.push(inherited);
      return;
    }
    const pair: Tallied[] = [
      { node: smaller, histogram: take(), source: 'rows' },
      { node: larger, histogram: inherited ?? take(), source: inherited ? 'sibling' : 'rows' },
    ];
    const splits = findSplits(pair);
    for (const side of [0, 1]) settle(pair[side], splits[side], scales[parent.index]);
  }

  return {
    search: (nodes, parent) => (parent ? searchChildren(nodes, parent) : searchRoot(nodes[0])),
    partition: (stretch, feature, cut) => partitionRows(memory, stretch, feature, cut),
    leafValue(leaf) {
      const step = learningRate * meanResidual(memory, leaf);
      lowerResiduals(memory, leaf, step);
      if (leaf.heldOut) lowerResiduals(memory, leaf.heldOut, step);
      if (carry) carryLeaf(memory, carry, leaf, kept[leaf.index], step);
      if (kept[leaf.index]) free.push(kept[leaf.index]);
      return step;
    },
  };
}
