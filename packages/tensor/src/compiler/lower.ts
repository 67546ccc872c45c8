import type { Op } from '../primitives/index.ts';
import type { ReduceOp } from '../primitives/reduce.ts';
import { makeNode, type Node, type Origin, type Program, rewrite } from '../program.ts';
import { axesOf, type Shape, sameShape } from '../shape.ts';
import { differByUnitAxes, isView } from './view.ts';

const derive = (op: Op, input: Node, ...others: Node[]): Node => makeNode(op, [input, ...others], input.origin);

export const copyOf = (node: Node): Node => derive({ kind: 'map', name: 'copy' }, node);

const reshaped = (node: Node, shape: Shape): Node =>
  sameShape(node.shape, shape) ? node : derive({ kind: 'reshape', shape }, node);

function swapOrder(shape: Shape, a: number, b: number): number[] {
  return axesOf(shape).with(a, b).with(b, a);
}

/** A matrix repeated along leading axes, without the repetition. */
function unrepeated(node: Node): Node {
  const repeats = node.op.kind === 'broadcast' && sameShape(node.shape.slice(-2), node.inputs[0].shape.slice(-2));
  return repeats ? node.inputs[0] : node;
}

/** Whether a product's operand is a whole buffer with its last two axes swapped. */
export function isTransposedMatrix(operand: Node): boolean {
  const { op, shape, inputs } = unrepeated(operand);
  if (op.kind !== 'transpose' || isView(inputs[0])) return false;
  return sameShape(op.order, swapOrder(shape, shape.length - 2, shape.length - 1));
}

/** Kernels work on many columns at once, so a reduction across columns is done on the transpose. */
function reduceRows({ name, axes: all }: ReduceOp, x: Node, { shape, origin }: Node): Node {
  const over = (axes: readonly number[], input: Node): Node =>
    axes.length ? makeNode({ kind: 'reduce', name, axes }, [input], origin) : input;
  const axes = all.filter((axis) => x.shape[axis] > 1);
  if (!axes.includes(x.shape.length - 1)) return over(axes, x);

  const partial = x.shape.length === 1 ? reshaped(x, [1, ...x.shape]) : over(axes.slice(0, -1), x);
  const leading = partial.shape.slice(0, -1);
  const longest = leading.lastIndexOf(Math.max(...leading));
  const swap: Op = { kind: 'transpose', order: swapOrder(partial.shape, longest, leading.length) };
  return reshaped(derive(swap, over([longest], derive(swap, partial))), shape);
}

/** A kernel's time to compile grows faster than its length, so very many parts are joined in rounds. */
const MOST_PARTS = 32;

function joined(op: Op, parts: readonly Node[], origin: Origin): Node {
  if (parts.length <= MOST_PARTS) return makeNode(op, parts, origin);
  const groups = Array.from({ length: Math.ceil(parts.length / MOST_PARTS) }, (_, group) =>
    joined(op, parts.slice(group * MOST_PARTS, (group + 1) * MOST_PARTS), origin),
  );
  return joined(op, groups, origin);
}

/**
 * Rewrites a program so that kernels have few cases to handle:
 * - no reduction runs along the last axis, and nothing is indexed along it;
 * - a product reads whole buffers, and only its left one may be transposed;
 * - joining and real reshaping read whole buffers;
 * - each output is a copy that nothing else reads. Fusion makes nearly all of these copies free.
 */
export function lower(program: Program): Program {
  const copies = new Map<Node, Node>();
  function whole(node: Node): Node {
    if (!isView(node)) return node;
    if (!copies.has(node)) copies.set(node, copyOf(node));
    return copies.get(node) as Node;
  }
  const matrix = (node: Node): Node => (isView(unrepeated(node)) ? whole(node) : node);

  const lowered = rewrite(program, (node) => {
    const { op, inputs, shape, origin } = node;
    const [first, second] = inputs;
    switch (op.kind) {
      case 'reduce':
        return reduceRows(op, first, node);
      case 'gather':
      case 'scatterAdd':
        if (shape.length > 1) return node;
        return reshaped(makeNode(op, [reshaped(first, [...first.shape, 1]), second], origin), shape);
      case 'matmul':
        return { ...node, inputs: [isTransposedMatrix(first) ? first : matrix(first), matrix(second)] };
      case 'concat':
        return joined(op, inputs.map(whole), origin);
      case 'reshape':
        return differByUnitAxes(shape, first.shape) ? node : { ...node, inputs: [whole(first)] };
      default:
        return node;
    }
  });
  return { ...lowered, outputs: lowered.outputs.map(copyOf) };
}
