import { InputError } from '@radiograd/core';
import type { Dtype } from './dense.ts';
import { type Node, nodesOf, type Program } from './program.ts';
import { currentOrigin, withRecording } from './recording.ts';
import type { Shape } from './shape.ts';
import { nodeOf, Tensor } from './tensor.ts';
import { leavesOf, mapTree, type Tree } from './tree.ts';

/** A tensor with a shape and no numbers, to trace with. */
export function placeholder(shape: Shape, dtype: Dtype = 'float32'): Tensor {
  return new Tensor({ op: { kind: 'input' }, inputs: [], shape, origin: currentOrigin('input') }, dtype);
}

/**
 * Runs a function once on placeholders shaped like `example`, and records what it does. The program's
 * inputs and outputs are the leaves of the argument and of the result.
 */
export function trace<Input extends Tree, Output extends Tree>(
  fn: (input: Input) => Output,
  example: Input,
  dtype: Dtype = 'float32',
): { program: Program; result: Output } {
  const input = mapTree(example, (leaf) => placeholder(leaf.shape, dtype));
  const result = withRecording({ tracing: true, tapes: [] }, () => fn(input));
  const program = { inputs: leavesOf(input).map(nodeOf), outputs: leavesOf(result).map(nodeOf), carried: 0 };
  const own = new Set<Node>(program.inputs);
  if (nodesOf(program).some((node) => node.op.kind === 'input' && !own.has(node))) {
    throw new InputError('jit: the function uses a tensor left over from another trace. Pass it as an argument.');
  }
  return { program, result };
}
