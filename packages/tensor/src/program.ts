import type { Dense, FloatArray } from './dense.ts';
import { type Op, primitives } from './primitives/index.ts';
import type { Shape } from './shape.ts';

/** Where a node came from. Passes keep it, so that a kernel can be traced back to the code that made it. */
export interface Origin {
  /** The names given to `labelled`, joined by "/". */
  readonly layer: string;
  /** The op as it was written, if this node is part of it or of its gradient. */
  readonly op: string;
  readonly isGradient: boolean;
}

export type Leaf = { readonly kind: 'input' } | { readonly kind: 'constant'; readonly values: FloatArray };

/** One value in a traced computation. */
export interface Node {
  readonly op: Op | Leaf;
  readonly inputs: readonly Node[];
  readonly shape: Shape;
  readonly origin: Origin;
}

/** A traced function. */
export interface Program {
  readonly inputs: readonly Node[];
  readonly outputs: readonly Node[];
  /** After each step this many of the first outputs replace the first inputs. They are the state. */
  readonly carried: number;
}

export function makeNode(op: Op, inputs: readonly Node[], origin: Origin): Node {
  const shapes = inputs.map((input) => input.shape);
  return { op, inputs, shape: primitives[op.kind].shape(op, shapes), origin };
}

export function constantNode({ shape, values }: Dense, origin: Origin): Node {
  return { op: { kind: 'constant', values }, inputs: [], shape, origin };
}

/** The number that a node stands for, if it is a constant with one element. */
export function numberOf({ op }: Node): number | undefined {
  return op.kind === 'constant' && op.values.length === 1 ? op.values[0] : undefined;
}

/**
 * Everything reachable from the roots, each item after what it needs. The walk keeps its own stack, so
 * a chain of any length fits.
 */
export function inOrder<T>(roots: readonly T[], needs: (item: T) => readonly T[]): T[] {
  const done = new Set<T>();
  const stack = roots.toReversed().map((item) => ({ item, opened: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.opened) done.add(top.item);
    else if (!done.has(top.item)) {
      stack.push({ item: top.item, opened: true });
      for (const item of needs(top.item).toReversed()) stack.push({ item, opened: false });
    }
  }
  return [...done];
}

/** The nodes that the outputs depend on. Nothing else is ever computed: this is all the pruning there is. */
export function nodesOf({ outputs }: Program): Node[] {
  return inOrder(outputs, (node) => node.inputs);
}

/** A new program with each node replaced. `replace` sees the node with its inputs already replaced. */
export function rewrite(program: Program, replace: (node: Node) => Node): Program {
  const replaced = new Map<Node, Node>();
  const current = (node: Node): Node => replaced.get(node) ?? node;
  for (const node of nodesOf(program)) {
    if (node.op.kind !== 'input') replaced.set(node, replace({ ...node, inputs: node.inputs.map(current) }));
  }
  return { ...program, outputs: program.outputs.map(current) };
}
