import { type Node, noSplit, type Split, type Splitter } from '../grow.ts';
import { BIN_BYTES, type Block, GROUP_BIN_BYTES, LANES, type Memory } from './memory.ts';
import { meanResidual, quantize, rowAddress } from './residuals.ts';
import type { Agree } from './team.ts';

export interface HistogramSearchOptions {
  /** 1 for each feature that this tree may split on. */
  readonly allowed: Uint8Array;
  readonly minLeafRows: number;
  readonly agree: Agree;
}

/** A node's histogram, and what its residuals were multiplied by to make them integers. */
interface Tallied {
  readonly node: Node;
  readonly histogram: number;
  readonly scale: number;
}

/** A gain below this, in squared integer steps, may owe something to rounding. */
const COARSE_GAIN = 1e5;

/**
 * Searches each node from histograms of all the features, for one tree. Only the smaller of two children is
 * tallied: the larger's histogram is their parent's less the smaller's, and with integers that is exact.
 * That suits shallow trees, whose nodes hold more rows than there are bins.
 */
export function histogramSearch(memory: Memory, options: HistogramSearchOptions): Splitter['search'] {
  const { kernels, words, floats, blocks, errors, result } = memory;
  const { allowed, minLeafRows, agree } = options;
  const free = [...memory.histograms];
  const scales: number[] = [];
  const kept: number[] = [];

  function tally(block: Block, { node, histogram }: Tallied): void {
    const start = (histogram + block.offset) / 4;
    words.fill(0, start, start + block.bytes / 4);
    const [at, end] = [rowAddress(memory, node.start), rowAddress(memory, node.end)];
    const groups = block.groups.map(({ offset }) => histogram + offset);
    kernels[`tally${groups.length}`](at, end, errors, block.codes, histogram, ...groups);
  }

  /** Improves `split` if the block holds a better one. Its gain is in squared integer steps. */
  function scan(block: Block, { node, histogram }: Tallied, sum: number, split: Split): void {
    const count = node.end - node.start;
    for (const { firstFeature, bins, offset, isOrdered } of block.groups) {
      kernels.scan(histogram + offset, bins, isOrdered, result, count, minLeafRows, sum / count);
      for (let lane = 0; lane < LANES; lane++) {
        const gain = floats[result / 4 + lane] * count;
        if (gain <= split.gain || !allowed[firstFeature + lane]) continue;
        const bin = words[result / 4 + LANES + lane];
        const binZero = histogram + offset + lane * BIN_BYTES;
        let nextBin = bin + 1;
        while (nextBin < bins && words[(binZero + nextBin * GROUP_BIN_BYTES) / 4] === 0) nextBin++;
        split.gain = gain;
        split.feature = firstFeature + lane;
        split.bin = bin;
        split.nextBin = nextBin;
      }
    }
  }

  /** The nodes' best splits. With `subtracts`, the second node's histogram holds their parent's to begin with. */
  function findSplits(nodes: readonly Tallied[], subtracts: boolean): Split[] {
    const splits = nodes.map(noSplit);
    const sumOf = (index: number): number => words[nodes[index].histogram / 4 + 1];
    // A block is scanned as soon as it is filled, while it is still in the cache.
    for (const block of blocks) {
      nodes.forEach((tallied, index) => {
        if (subtracts && index === 1) {
          if (block === blocks[0]) words[tallied.histogram / 4 + 1] -= sumOf(0);
          kernels.subtract(tallied.histogram + block.offset, nodes[0].histogram + block.offset, block.bytes);
        } else tally(block, tallied);
        if (tallied.node.isOpen) scan(block, tallied, sumOf(index), splits[index]);
      });
    }
    return agree(splits);
  }

  function settle(tallied: Tallied, found: Split): void {
    const { node, histogram } = tallied;
    let { scale } = tallied;
    let split = found;
    if (split.gain >= 0 && split.gain < COARSE_GAIN) {
      // An outlier elsewhere has left this node too few digits, so it gets a scale of its own.
      scale = quantize(memory, node, meanResidual(memory, node));
      split = scale < Infinity ? findSplits([tallied], false)[0] : noSplit();
    }
    if (split.gain >= 0) node.split = { ...split, gain: split.gain / scale / scale };
    scales[node.index] = scale;
    // Two histograms stay free for the children of a node that kept none.
    if (node.split && free.length >= 2) kept[node.index] = histogram;
    else free.push(histogram);
  }

  return (nodes, parent) => {
    const inherited = parent && kept[parent.index];
    if (!nodes.some((node) => node.isOpen)) {
      if (inherited) free.push(inherited);
      return;
    }
    const scale = parent ? scales[parent.index] : quantize(memory, nodes[0], 0);
    const tallied = nodes
      .toSorted((a, b) => a.end - a.start - (b.end - b.start))
      .map((node, index) => ({ node, scale, histogram: (index === 1 && inherited) || (free.pop() as number) }));
    findSplits(tallied, inherited !== undefined).forEach((split, index) => {
      settle(tallied[index], split);
    });
  };
}
