import { formatShape } from './shape.ts';
import { checkTensor, Tensor } from './tensor.ts';

/** A tensor, or lists and plain objects of tensors nested to any depth. */
export type Tree = Tensor | readonly Tree[] | { readonly [key: string]: Tree };

/** Typed arrays, maps and promises are objects too, but what they hold is not in their keys. */
function isRecord(item: unknown): boolean {
  if (typeof item !== 'object' || item === null) return false;
  return !(item instanceof Tensor || item instanceof Promise || Symbol.iterator in item);
}

/** A tree of the same form with each tensor replaced. Keys are visited in sorted order. */
export function mapTree<T extends Tree>(tree: T, change: (leaf: Tensor, path: string) => Tensor): T {
  const visit = (item: Tree, path: string): Tree => {
    if (Array.isArray(item)) return item.map((inner, index) => visit(inner, `${path}[${index}]`));
    if (!isRecord(item)) return change(checkTensor(item, path), path);
    const entries = Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, inner]) => [key, visit(inner, `${path}.${key}`)]));
  };
  return visit(tree, '') as T;
}

/** The same tensors in new lists and objects, which later changes to the old ones do not reach. */
export function copyTree<T extends Tree>(tree: T): T {
  return mapTree(tree, (leaf) => leaf);
}

export function leavesOf(tree: Tree): Tensor[] {
  const leaves: Tensor[] = [];
  mapTree(tree, (leaf) => {
    leaves.push(leaf);
    return leaf;
  });
  return leaves;
}

/** A tree of the same form, holding the given leaves in the order of `leavesOf`. */
export function withLeaves<T extends Tree>(tree: T, leaves: readonly Tensor[]): T {
  let next = 0;
  return mapTree(tree, () => leaves[next++]);
}

/** The path and shape of every leaf. Trees with equal signatures can share a compiled program. */
export function signatureOf(tree: Tree): string {
  const parts: string[] = [];
  mapTree(tree, (leaf, path) => {
    parts.push(`${path}: ${formatShape(leaf.shape)}`);
    return leaf;
  });
  return parts.join('; ');
}
