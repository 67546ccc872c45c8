import { type Node, noSplit, type Split } from '../grow.ts';
import { BIN_BYTES, type Block, GROUP_BIN_BYTES, LANES, type Memory } from './memory.ts';
import { rowAddress } from './residuals.ts';

/** A node, its histogram, and how that is to be filled. */
export interface Tallied {
  readonly node: Node;
  readonly histogram: number;
  /** With `sibling`, it holds the parent's, and the first node's is subtracted. With `carry`, it is ready. */
  readonly source: 'rows' | 'sibling' | 'carry';
}

export interface SplitRules {
  /** 1 for each feature that this tree may split on. */
  readonly allowed: Uint8Array;
  readonly minLeafRows: number;
}

/** Past this many rows the table outgrows the cache, and it pays to fetch a few rows in a tight loop before tallying them. */
const CACHED_ROWS = 250_000;
const FETCH_ROWS = 512;

function tally(memory: Memory, block: Block, { node, histogram }: Tallied): void {
  const { kernels, tallies, words, rows, errors, result } = memory;
  const start = (histogram + block.offset) / 4;
  words.fill(0, start, start + block.bytes / 4);
  words.fill(0, histogram / 4, (histogram + BIN_BYTES) / 4);
  const groups = block.groups.map(({ offset }) => histogram + offset);
  const fetches = rows.length > CACHED_ROWS && node.depth > 0;
  const step = fetches ? FETCH_ROWS : rows.length;
  for (let first = node.start; first < node.end; first += step) {
    const [at, end] = [rowAddress(memory, first), rowAddress(memory, Math.min(first + step, node.end))];
    if (fetches) kernels.fetch(at, end, errors, block.codes, block.rowBytes, result);
    tallies[groups.length - 1](at, end, errors, block.codes, histogram, ...groups);
  }
}

/** Improves `split` if the block holds a better one. */
function scan(memory: Memory, block: Block, { node, histogram }: Tallied, rules: SplitRules, split: Split): void {
  const { kernels, words, floats, result } = memory;
  const rows = node.end - node.start;
  const mean = words[histogram / 4 + 1] / rows;
  for (const { firstFeature, bins, offset, isOrdered } of block.groups) {
    kernels.scan(histogram + offset, bins, isOrdered, result, rows, rules.minLeafRows, mean);
    for (let lane = 0; lane < LANES; lane++) {
      const gain = floats[result / 4 + lane] * rows;
      if (gain <= split.gain || !rules.allowed[firstFeature + lane]) continue;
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

/** Fills the nodes' histograms, and gives each open one's best split among this thread's features. Gains are in squared integer steps. */
export function searchHistograms(memory: Memory, nodes: readonly Tallied[], rules: SplitRules): Split[] {
  const { kernels, blocks } = memory;
  const splits = nodes.map(noSplit);
  // A block is scanned as soon as it is filled, while it is still in the cache.
  for (const block of blocks) {
    for (let index = 0; index < nodes.length; index++) {
      const { node, histogram, source } = nodes[index];
      if (source === 'rows') tally(memory, block, nodes[index]);
      if (source === 'sibling') {
        // The first block takes with it the node's own count and sum, which lie before it.
        const offset = block === blocks[0] ? 0 : block.offset;
        kernels.subtract(histogram + offset, nodes[0].histogram + offset, block.offset + block.bytes - offset);
      }
      if (node.isOpen) scan(memory, block, nodes[index], rules, splits[index]);
    }
  }
  return splits;
}
