import type { Model } from '../model.ts';
import { type Ensemble, packEnsemble, type TreeSum } from './ensemble.ts';

export interface Branch {
  readonly column: number;
  /** A row goes `below` if its value in the column is at most this. */
  readonly threshold: number;
  readonly below: TreeNode;
  readonly above: TreeNode;
}

export type TreeNode = Branch | { readonly prediction: number };

/** The inverse of `packEnsemble`. The trees share the model's memory. */
function unpackEnsemble({ arrays }: Ensemble): TreeSum[] {
  const { baselines, treeTargets, treeSizes, columns, values, children } = arrays;
  let end = 0;
  const trees = Array.from(treeSizes, (size) => {
    const start = end;
    end += size;
    return {
      columns: columns.subarray(start, end),
      values: values.subarray(start, end),
      children: children.subarray(start, end),
    };
  });
  return Array.from(baselines, (baseline, target) => ({
    baseline,
    trees: trees.filter((_, tree) => treeTargets[tree] === target),
  }));
}

/** The decision tree of a model's first target, as nested nodes. */
export function rootOf(model: Model<'tree'>): TreeNode {
  const [{ baseline, trees }] = unpackEnsemble(model.fitted);
  const [{ columns, values, children }] = trees;
  function nodeAt(node: number): TreeNode {
    if (children[node] === 0) return { prediction: baseline + values[node] };
    const below = node + children[node];
    return { column: columns[node], threshold: values[node], below: nodeAt(below), above: nodeAt(below + 1) };
  }
  return nodeAt(0);
}

/** Each tree of a forest as a model of its own. The mean of their predictions is the forest's. */
export function treesOf(forest: Model<'forest'>): Model<'tree'>[] {
  const { trees: count, bootstrap: _, ...settings } = forest.settings;
  const sums = unpackEnsemble(forest.fitted);
  return Array.from({ length: count }, (_, index) => {
    const alone = sums.map(({ baseline, trees }) => {
      const tree = trees[index];
      // A forest stores its leaves divided by the number of trees.
      const values = tree.values.map((value, node) => (tree.children[node] === 0 ? value * count : value));
      return { baseline, trees: [{ ...tree, values }] };
    });
    return { ...forest, name: 'tree', settings, fitted: packEnsemble(alone) };
  });
}

/** Boosted trees as they stood after so many stages. After none, they predict the mean. */
export function firstStages(model: Model<'gbrt'>, stages: number): Model<'gbrt'> {
  const sums = unpackEnsemble(model.fitted).map(({ baseline, trees }) => ({ baseline, trees: trees.slice(0, stages) }));
  return { ...model, fitted: packEnsemble(sums) };
}
