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

/** On a large table it pays to fetch this many rows in a tight loop, and tally them while they are in the cache. */
const FETCH_ROWS = 1024;

/** A cache line holds a row's codes for four blocks, but rows do not start where lines do. */
const BLOCKS_PER_FETCH = 3;

function tally(memory: Memory, blocks: readonly Block[], { node, histogram }: Tallied): void {
  const { kernels, tallies, words, errors, result, isLarge } = memory;
  const clear = (offset: number, bytes: number): unknown =>
    words.fill(0, (histogram + offset) / 4, (histogram + offset + bytes) / 4);
  clear(0, BIN_BYTES);
  for (const { offset, bytes } of blocks) clear(offset, bytes);
  const step = isLarge ? FETCH_ROWS : node.end - node.start;
  for (let first = node.start; first < node.end; first += step) {
    const [at, end] = [rowAddress(memory, first), rowAddress(memory, Math.min(first + step, node.end))];
    for (let index = 0; index < blocks.length; index++) {
      const { groups, codes, rowBytes } = blocks[index];
      if (isLarge && index % BLOCKS_PER_FETCH === 0) kernels.fetch(at, end, errors, codes, rowBytes, result);
      // Every block finds the node's own count and sum, and one is enough.
      const total = index === 0 ? histogram : result;
      tallies[groups.length - 1](
        at,
        end,
        errors,
        codes,
        rowBytes,
        total,
        ...groups.map(({ offset }) => histogram + offset),
      );
    }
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
  const { kernels, blocks, isLarge } = memory;
  const splits = nodes.map(noSplit);
  // A large table's rows are read once for all the blocks. Otherwise a block is scanned while it is still in the cache.
  if (isLarge) for (const node of nodes) if (node.source === 'rows') tally(memory, blocks, node);
  for (const block of blocks) {
    for (let index = 0; index < nodes.length; index++) {
      const { node, histogram, source } = nodes[index];
      if (source === 'rows' && !isLarge) tally(memory, [block], nodes[index]);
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
