import { InputError } from '@radiograd/core';
import { Tensor } from './tensor.ts';

/** A tensor, or lists and plain objects of tensors nested to any depth. */
export type Tree = Tensor | readonly Tree[] | { readonly [key: string]: Tree };

/** A tree of the same form with each tensor replaced. Keys are visited in sorted order. */
export function mapTree<T extends Tree>(tree: T, change: (leaf: Tensor, path: string) => Tensor): T {
  const visit = (item: Tree, path: string): Tree => {
    if (item instanceof Tensor) return change(item, path);
    if (Array.isArray(item)) return item.map((inner, index) => visit(inner, `${path}[${index}]`));
    if (typeof item !== 'object' || item === null || ArrayBuffer.isView(item) || item instanceof Promise) {
      const found = item?.constructor?.name ?? String(item);
      throw new InputError(`Expected a tensor${path && ` at ${path}`}, but found ${found}. Make one with tensor().`);
    }
    const entries = Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, inner]) => [key, visit(inner, `${path}.${key}`)]));
  };
  return visit(tree, '') as T;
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
    parts.push(`${path}: [${leaf.shape.join(', ')}]`);
    return leaf;
  });
  return parts.join('; ');
}
