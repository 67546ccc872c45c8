import { createMatrix, InputError, type Matrix } from '@radiograd/core';
import type { Fitted, Resources } from '../contract.ts';
import { pace } from '../pace.ts';

/**
 * A tree's nodes, the root first. At a branch, a row with `x[column] <= value` goes to `child` and any other to
 * `child + 1`; both come after their parent. A leaf has `child` 0, and `value` is its prediction.
 */
export type Tree = {
  readonly columns: Int32Array;
  readonly values: Float64Array;
  readonly children: Int32Array;
};

/** One target's model: `baseline` plus one leaf from each tree. */
export interface TreeSum {
  readonly baseline: number;
  readonly trees: readonly Tree[];
}

/** The trees of every target, laid end to end. A tree, a forest and boosted trees are all stored so. */
export interface Ensemble extends Fitted {
  readonly arrays: Tree & {
    readonly baselines: Float64Array;
    /** For each tree, the target that it adds to and its number of nodes. */
    readonly treeTargets: Int32Array;
    readonly treeSizes: Int32Array;
  };
}

/** Enough rows to keep the processor busy while it waits for nodes, and few enough to stay in its cache. */
const BLOCK_ROWS = 512;

export function packEnsemble(sums: readonly TreeSum[]): Ensemble {
  const trees = sums.flatMap((sum) => sum.trees);
  const treeSizes = Int32Array.from(trees, (tree) => tree.values.length);
  const nodes = treeSizes.reduce((total, size) => total + size, 0);
  const arrays = {
    baselines: Float64Array.from(sums, (sum) => sum.baseline),
    treeTargets: new Int32Array(sums.flatMap((sum, target) => sum.trees.map(() => target))),
    treeSizes,
    columns: new Int32Array(nodes),
    values: new Float64Array(nodes),
    children: new Int32Array(nodes),
  };
  let start = 0;
  for (const tree of trees) {
    for (const name of ['columns', 'values', 'children'] as const) arrays[name].set(tree[name], start);
    start += tree.values.length;
  }
  return { details: null, arrays };
}

/** Whether every path ends at a leaf of its own tree, reading only columns that exist. */
function isSound({ arrays }: Ensemble, features: number): boolean {
  const { baselines, treeTargets, treeSizes, columns, values, children } = arrays;
  let root = 0;
  for (let tree = 0; tree < treeSizes.length; tree++) {
    const size = treeSizes[tree];
    if (!(size > 0 && treeTargets[tree] >= 0 && treeTargets[tree] < baselines.length)) return false;
    for (let node = 0; node < size; node++) {
      const child = children[root + node];
      const column = columns[root + node];
      if (!(column >= 0 && column < features && (child === 0 || (child > node && child + 1 < size)))) return false;
    }
    root += size;
  }
  return root === values.length;
}

const checked = new WeakSet<Ensemble>();

/**
 * Writes the leaf that each row of a block reaches. All the rows take one step before any takes the next, so no
 * step waits for the one before it, and none needs a branch. `pending` lists the rows that are not yet at a leaf.
 */
function descend(tree: Tree, root: number, block: Matrix, reached: Int32Array, pending: Int32Array): void {
  const { columns, values, children } = tree;
  const { rows, columns: width, values: cells } = block;
  for (let row = 0; row < rows; row++) {
    reached[row] = root;
    pending[row] = row;
  }
  for (let count = children[root] === 0 ? 0 : rows; count > 0; ) {
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const row = pending[at];
      const node = reached[row];
      const next = root + children[node] + +(cells[row * width + columns[node]] > values[node]);
      reached[row] = next;
      pending[kept] = row;
      kept += +(children[next] !== 0);
    }
    count = kept;
  }
}

export async function predictEnsemble(model: Ensemble, x: Matrix, resources: Resources): Promise<Matrix> {
  if (!checked.has(model) && !isSound(model, x.columns)) {
    throw new InputError('The model is damaged: its nodes do not form trees. Fit it again, or use another copy.');
  }
  checked.add(model);

  const { baselines, treeTargets, treeSizes, values } = model.arrays;
  const predictions = createMatrix(x.rows, baselines.length);
  const reached = new Int32Array(Math.min(x.rows, BLOCK_ROWS));
  const pending = new Int32Array(reached.length);
  const step = pace('predicting', x.rows, resources);

  function predictBlock(first: number, rows: number): void {
    const block = { rows, columns: x.columns, values: x.values.subarray(first * x.columns) };
    const sums = predictions.values.subarray(first * baselines.length);
    for (let row = 0; row < rows; row++) sums.set(baselines, row * baselines.length);
    for (let tree = 0, root = 0; tree < treeSizes.length; root += treeSizes[tree++]) {
      descend(model.arrays, root, block, reached, pending);
      const target = treeTargets[tree];
      for (let row = 0; row < rows; row++) sums[row * baselines.length + target] += values[reached[row]];
    }
  }

  for (let first = 0; first < x.rows; first += BLOCK_ROWS) {
    predictBlock(first, Math.min(BLOCK_ROWS, x.rows - first));
    await step(Math.min(first + BLOCK_ROWS, x.rows));
  }
  return predictions;
}
