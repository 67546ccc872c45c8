/** A stored network as part of the exported graph. */
import { InputError } from '@radiograd/core';
import { type Node, nodesOf, placeholder, restoreFunction, type StoredFunction, trace } from '@radiograd/tensor';
import { evaluate } from '@radiograd/tensor/internals';
import { constantFor, constantOf, growsWithRows, ROWS, type Value } from './graph.ts';

function refusal({ origin }: Node, fault: string): InputError {
  const part = origin.layer ? `its layer ${JSON.stringify(origin.layer)}` : 'it';
  return new InputError(
    `This network cannot be exported: ${part} ${fault} while predicting. Have it do so only where scope.training is set.`,
  );
}

/** The network's output for `x`, as rows and columns. What does not depend on `x` is computed now. */
export function applyNetwork(network: StoredFunction, x: Value): Value {
  const run = restoreFunction(network);
  const { program } = trace((rows) => run(rows).reshape([ROWS, -1]), placeholder(x.shape));
  const values = new Map<Node, Value>();

  function valueFor(node: Node): Value {
    const { op, shape, origin } = node;
    if (op.kind === 'input') return x;
    if (op.kind === 'constant') return constantFor(x, origin.layer, op.values, shape);

    const inputs = node.inputs.map((input) => values.get(input) as Value);
    const constants = inputs.flatMap((input) => {
      const known = constantOf(input);
      return known ? [{ shape: input.shape, values: known }] : [];
    });
    const rowAxes = shape.filter(growsWithRows).length;
    if (constants.length === inputs.length && rowAxes === 0) {
      return constantFor(x, origin.layer, evaluate(op, constants, 'float32').values, shape);
    }
    // Either would make a prediction depend on which other rows are predicted with it.
    if (op.kind === 'random') throw refusal(node, 'draws random numbers');
    if (rowAxes !== 1) throw refusal(node, 'mixes the rows of a batch');
    return { op, inputs, shape, dtype: x.dtype, layer: origin.layer };
  }

  for (const node of nodesOf(program)) values.set(node, valueFor(node));
  if ([...values.values()].includes(x)) return values.get(program.outputs[0]) as Value;
  throw new InputError('This network cannot be exported: its output does not depend on its input.');
}
