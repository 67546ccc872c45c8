import { type Node, numberOf } from '../program.ts';
import { sizeOf } from '../shape.ts';
import { domainOf, type Group } from './fuse.ts';
import type { Expression, Kernel, LoopKernel, Write } from './kernel.ts';
import { isTransposedMatrix } from './lower.ts';
import { rowsOf, viewOf } from './view.ts';

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

export function loopKernel({ members, stored }: Group): LoopKernel {
  const shape = domainOf(stored[0]);
  const expressions = new Map<Node, Expression>();

  function operand(node: Node): Expression {
    if (!expressions.has(node)) {
      const view = viewOf(node, shape.length);
      const value = numberOf(view.buffer);
      expressions.set(node, value === undefined ? { kind: 'load', view } : { kind: 'number', value });
    }
    return expressions.get(node) as Expression;
  }

  for (const node of members) {
    const { op, inputs } = node;
    const [first, second] = inputs;
    if (op.kind === 'map') {
      expressions.set(node, { kind: 'map', name: op.name, operands: inputs.map(operand) });
    } else if (op.kind === 'random') {
      expressions.set(node, { kind: 'random', seed: viewOf(first), counter: viewOf(second) });
    } else if (op.kind === 'matmul') {
      const operands = { left: viewOf(first), right: viewOf(second), leftIsTransposed: isTransposedMatrix(first) };
      expressions.set(node, { kind: 'product', ...operands, depth: first.shape[shape.length - 1] });
    }
  }

  const writes = stored.map((buffer): Write => {
    const { op, inputs } = buffer;
    if (op.kind === 'reduce') return { buffer, value: operand(inputs[0]), reduce: op.name };
    return { buffer, value: operand(buffer) };
  });
  const [reducedAxes = []] = stored.flatMap(({ op }) => (op.kind === 'reduce' ? [op.axes] : []));
  const origins = members.map((node) => node.origin);
  return { form: 'loop', shape, origins, expressions: [...expressions.values()], writes, reducedAxes };
}

/** Writes a group of nodes as one of the kernel forms. */
export function buildKernel(group: Group): Kernel {
  const [target] = group.stored;
  const { op, inputs, shape } = target;
  const origins = [target.origin];
  if (op.kind === 'gather' || op.kind === 'scatterAdd') {
    const [source, indices] = inputs.map((input) => viewOf(input));
    const picks = { origins, source, target };
    return op.kind === 'gather'
      ? { form: 'gather', shape, ...picks, picking: { indices, rows: inputs[0].shape[0] } }
      : { form: 'scatter', shape: inputs[0].shape, ...picks, picking: { indices, rows: op.rows } };
  }
  if (op.kind === 'concat' || op.kind === 'reshape') {
    const blocks =
      op.kind === 'concat' ? sizeOf(shape.slice(0, op.axis)) : commonDivisor(rowsOf(shape), rowsOf(inputs[0].shape));
    return { form: 'copy', shape, origins, parts: inputs.map((input) => viewOf(input)), blocks, target };
  }
  return loopKernel(group);
}
