import type { Backend, Executable } from './backend.ts';
import { simplify } from './compiler/simplify.ts';
import { allocate, type Dense, type Dtype, type FloatArray } from './dense.ts';
import { evaluate } from './primitives/index.ts';
import { type Node, nodesOf, type Program } from './program.ts';
import { sizeOf } from './shape.ts';

function interpret(program: Program, dtype: Dtype): Executable {
  const nodes = nodesOf(program);
  const lastReader = new Map(nodes.flatMap((node) => node.inputs.map((input) => [input, node])));
  for (const output of program.outputs) lastReader.delete(output);
  const inputs = program.inputs.map(({ shape }) => allocate(dtype, sizeOf(shape)));
  let outputs: FloatArray[] = [];

  function step(): void {
    const known = new Map<Node, Dense>(
      program.inputs.map((node, index) => [node, { shape: node.shape, values: inputs[index] }]),
    );
    const denseOf = (node: Node): Dense => known.get(node) as Dense;
    for (const node of nodes) {
      const { op, shape } = node;
      if (op.kind === 'constant') known.set(node, { shape, values: op.values });
      else if (op.kind !== 'input') known.set(node, evaluate(op, node.inputs.map(denseOf), dtype));
      for (const input of node.inputs) if (lastReader.get(input) === node) known.delete(input);
    }
    outputs = program.outputs.map((node) => denseOf(node).values);
    for (let index = 0; index < program.carried; index++) inputs[index] = outputs[index];
  }

  function copyOf(values: FloatArray, length = values.length): FloatArray {
    const copy = allocate(dtype, length);
    copy.set(values);
    return copy;
  }

  return {
    write(input, values) {
      inputs[input] = copyOf(values, inputs[input].length);
    },
    async run(steps) {
      for (let count = 0; count < steps; count++) step();
    },
    read: async (output) => copyOf(output < program.carried ? inputs[output] : outputs[output]),
    release() {},
  };
}

/**
 * Runs each primitive's own forward rule on typed arrays, one after another, with no fusion. In float64
 * it is the oracle for every other back end.
 */
export function jsBackend({ dtype = 'float32' }: { dtype?: Dtype } = {}): Backend {
  return { name: 'js', dtype, compile: async (program) => interpret(simplify(program), dtype) };
}
