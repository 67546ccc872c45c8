/** Walks many rows down the trees at once, in generated WebAssembly. It gives the same bits as `walkRows`. */
import type { Matrix } from '@radiograd/core';
import {
  advance,
  compileOnce,
  countUp,
  defineFunction,
  doWhile,
  f64,
  i32,
  integers,
  leaseMemory,
  type WasmFunction,
} from '@radiograd/wasm';
import type { Pace } from '../pace.ts';
import type { Ensemble } from './ensemble.ts';
import { itemAt, range } from './kernel-parts.ts';

/** Rows that go down together, so that none waits for its own last step. Their cells of one column lie together. */
const PACK_ROWS = 8;

/** A block of rows goes through one tree before the next, so that both stay in the cache. */
const BLOCK_CELLS = 2 ** 14;
const LEAST_BLOCK_ROWS = 64;

/** Trees are copied in about this many nodes at a time, so that a large forest is never held twice. */
const BATCH_NODES = 2 ** 20;

/** A node is its threshold, then the offsets of its column and of its left child. A leaf leads to itself. */
const NODE_BYTES = 16;

type AddTree = (root: number, leaves: number, cells: number, packBytes: number, sums: number, sumsEnd: number) => void;

/** The nodes start at address 0, so half a node's address is the offset of its value in `leaves`. */
function addTree(): WasmFunction {
  return defineFunction('addTree', integers(6), ([root, leaves, cells, packBytes, sums, sumsEnd], newLocal) => {
    const nodes = integers(PACK_ROWS).map(newLocal);
    const [jump, anyJump] = integers(2).map(newLocal);
    const stepDown = nodes.map((node, row) => {
      const cell = f64.load(i32.add(cells.get, i32.load(node.get, 8)), 8 * row);
      return [
        jump.set(i32.load(node.get, 12)),
        anyJump.set(i32.or(anyJump.get, jump.get)),
        node.set(i32.add(itemAt(node, f64.gt(cell, f64.load(node.get)), NODE_BYTES), jump.get)),
      ];
    });
    const addLeaves = range(PACK_ROWS).map((row) => {
      const leaf = f64.load(i32.add(leaves.get, i32.shrU(nodes[row].get, i32.const(1))));
      return f64.store(sums.get, f64.add(f64.load(sums.get, 8 * row), leaf), 8 * row);
    });
    return countUp(sums, sums.get, sumsEnd.get, 8 * PACK_ROWS, [
      nodes.map((node) => node.set(root.get)),
      doWhile([anyJump.set(i32.const(0)), stepDown], anyJump.get),
      addLeaves,
      advance(cells, packBytes.get),
    ]);
  });
}

const compile = compileOnce(() => [addTree()]);

/** Trees `first` up to `end`, whose nodes start at `root`. */
interface Batch {
  readonly first: number;
  end: number;
  readonly root: number;
  nodes: number;
}

function batchesOf(treeSizes: Int32Array): Batch[] {
  const batches = [{ first: 0, end: 0, root: 0, nodes: 0 }];
  for (const size of treeSizes) {
    const { end, root, nodes } = batches[batches.length - 1];
    if (nodes >= BATCH_NODES) batches.push({ first: end, end, root: root + nodes, nodes: 0 });
    const batch = batches[batches.length - 1];
    batch.end++;
    batch.nodes += size;
  }
  return batches;
}

function writeNodes(
  { columns, values, children }: Ensemble['arrays'],
  { root, nodes }: Batch,
  buffer: ArrayBuffer,
): void {
  const doubles = new Float64Array(buffer);
  const words = new Int32Array(buffer);
  for (let node = 0; node < nodes; node++) {
    doubles[2 * node] = children[root + node] === 0 ? Infinity : values[root + node];
    words[4 * node + 2] = 8 * PACK_ROWS * columns[root + node];
    words[4 * node + 3] = NODE_BYTES * children[root + node];
  }
}

function writeCells({ columns, values }: Matrix, first: number, rows: number, cells: Float64Array): void {
  for (let row = 0; row < rows; row++) {
    const from = (first + row) * columns;
    const to = (row - (row % PACK_ROWS)) * columns + (row % PACK_ROWS);
    for (let column = 0; column < columns; column++) cells[to + PACK_ROWS * column] = values[from + column];
  }
}

export async function walkBlocks({ arrays }: Ensemble, x: Matrix, predictions: Matrix, step: Pace): Promise<void> {
  const { treeTargets, treeSizes, values } = arrays;
  const targets = predictions.columns;
  const batches = batchesOf(treeSizes);
  const mostNodes = Math.max(...batches.map(({ nodes }) => nodes));
  const blockRows = Math.max(LEAST_BLOCK_ROWS, PACK_ROWS * Math.floor(BLOCK_CELLS / PACK_ROWS / x.columns));
  const leavesAt = NODE_BYTES * mostNodes;
  const cellsAt = leavesAt + 64 * Math.ceil(mostNodes / 8);
  const sumsAt = cellsAt + 8 * blockRows * x.columns;

  const module = compile();
  const { memory, release } = leaseMemory(sumsAt + 8 * blockRows * targets, false);
  const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports.addTree as AddTree;
  const cells = new Float64Array(memory.buffer, cellsAt, blockRows * x.columns);
  const sums = range(targets).map(
    (target) => new Float64Array(memory.buffer, sumsAt + 8 * blockRows * target, blockRows),
  );

  function walkBlock(batch: Batch, first: number, rows: number): void {
    writeCells(x, first, rows, cells);
    for (const [target, sum] of sums.entries()) {
      for (let row = 0; row < rows; row++) sum[row] = predictions.values[(first + row) * targets + target];
    }
    for (let tree = batch.first, root = 0; tree < batch.end; root += treeSizes[tree++]) {
      const at = sums[treeTargets[tree]].byteOffset;
      kernel(NODE_BYTES * root, leavesAt, cellsAt, 8 * PACK_ROWS * x.columns, at, at + 8 * rows);
    }
    for (const [target, sum] of sums.entries()) {
      for (let row = 0; row < rows; row++) predictions.values[(first + row) * targets + target] = sum[row];
    }
  }

  try {
    for (const [done, batch] of batches.entries()) {
      writeNodes(arrays, batch, memory.buffer);
      new Float64Array(memory.buffer, leavesAt).set(values.subarray(batch.root, batch.root + batch.nodes));
      for (let first = 0; first < x.rows; first += blockRows) {
        const rows = Math.min(blockRows, x.rows - first);
        walkBlock(batch, first, rows);
        await step(Math.floor((done * x.rows + first + rows) / batches.length));
      }
    }
  } finally {
    release();
  }
}
