import { createMatrix, InputError, type Matrix } from '@radiograd/core';
import type { Fitted, Resources } from '../contract.ts';
import { type Pace, pace } from '../pace.ts';
import { walkBlocks } from './block-walk.ts';

/**
 * A tree's nodes, the root first. At a branch, a row with `x[column] <= value` goes `child` places further on, and
 * any other row one more. A leaf has `child` 0, and its `value` is its prediction.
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

/** Copying a node or a cell into WebAssembly costs about this share of a row's walk down a tree. */
const COPY_COSTS = { node: 0.1, cell: 0.02 };
const WALKS_PER_PAUSE = 4096;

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
  const areIntegers = [treeTargets, treeSizes, columns, children].every((array) => array instanceof Int32Array);
  if (!(areIntegers && baselines instanceof Float64Array && values instanceof Float64Array)) return false;
  let root = 0;
  for (let tree = 0; tree < treeSizes.length; tree++) {
    const size = treeSizes[tree];
    if (!(size > 0 && treeTargets[tree] >= 0 && treeTargets[tree] < baselines.length)) return false;
    for (let node = 0; node < size; node++) {
      const child = children[root + node];
      const column = columns[root + node];
      const staysInTree = child === 0 || (child > 0 && node + child + 1 < size);
      if (!(staysInTree && column >= 0 && column < features && !Number.isNaN(values[root + node]))) return false;
    }
    root += size;
  }
  return [values, columns, children].every(({ length }) => length === root);
}

const checked = new WeakSet<Ensemble>();

/** Each model's nodes are walked once, when it is loaded or first predicts. */
export function formsTrees(model: Ensemble, features: number): boolean {
  if (!checked.has(model) && isSound(model, features)) checked.add(model);
  return checked.has(model);
}

/** Adds to a row's predictions the leaves that it reaches. */
function walkRow({ arrays }: Ensemble, x: Matrix, row: number, predictions: Matrix): void {
  const { treeTargets, treeSizes, columns, values, children } = arrays;
  const start = row * x.columns;
  for (let tree = 0, root = 0; tree < treeSizes.length; root += treeSizes[tree++]) {
    let node = root;
    while (children[node] !== 0) node += children[node] + (x.values[start + columns[node]] > values[node] ? 1 : 0);
    predictions.values[row * predictions.columns + treeTargets[tree]] += values[node];
  }
}

async function walkRows(model: Ensemble, x: Matrix, predictions: Matrix, step: Pace): Promise<void> {
  const rowsPerPause = Math.ceil(WALKS_PER_PAUSE / (model.arrays.treeSizes.length + 1));
  for (let row = 0; row < x.rows; row++) {
    walkRow(model, x, row, predictions);
    if (row % rowsPerPause === 0) await step(row + 1);
  }
}

export async function predictEnsemble(model: Ensemble, x: Matrix, resources: Resources): Promise<Matrix> {
  if (!formsTrees(model, x.columns)) {
    throw new InputError('The model is damaged: its nodes do not form trees. Fit it again, or use another copy.');
  }

  const { baselines, treeSizes, values } = model.arrays;
  const predictions = createMatrix(x.rows, baselines.length);
  for (let at = 0; at < predictions.values.length; at++) predictions.values[at] = baselines[at % baselines.length];
  const repaysCopy = values.length * COPY_COSTS.node + x.values.length * COPY_COSTS.cell < x.rows * treeSizes.length;
  await (repaysCopy ? walkBlocks : walkRows)(model, x, predictions, pace('predicting', x.rows, resources));
  return predictions;
}
