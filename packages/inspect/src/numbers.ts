/** Runs a traced program op by op on the eager engine's own rules, and keeps a little of each value. */
import { type FloatArray, jsBackend, type Node, type Program, Tensor } from '@radiograd/tensor';
import { columnsOf, rowsOf } from '@radiograd/tensor/compiler';
import { nodeOf, withRecording } from '@radiograd/tensor/internals';
import type { Numbers } from './inspection.ts';

/** Only these are outputs, so that each whole value is let go after its last reader. */
function summaryOf(node: Node, side: number): Tensor[] {
  const matrix = new Tensor(node, 'float32').reshape([rowsOf(node.shape), columnsOf(node.shape)]);
  const [rows, columns] = matrix.shape.map((length) => Math.min(length, side));
  return [matrix.slice(0, 0, rows).slice(1, 0, columns), matrix.min(), matrix.max()];
}

export async function numbersOf(
  nodes: readonly Node[],
  { inputs }: Program,
  values: readonly FloatArray[],
  side: number,
): Promise<Numbers[]> {
  const summaries = withRecording({ tracing: true }, () => nodes.map((node) => summaryOf(node, side)));
  const executable = await jsBackend().compile({ inputs, outputs: summaries.flat().map(nodeOf), carried: 0 });
  for (const [index, input] of values.entries()) executable.write(index, input);
  await executable.run(1);

  const numbers: Numbers[] = [];
  let output = 0;
  for (const [{ shape }] of summaries) {
    const corner = new Tensor({ shape, values: await executable.read(output++) }).toArray() as number[][];
    const [[least], [most]] = [await executable.read(output++), await executable.read(output++)];
    numbers.push({ corner, least, most });
  }
  return numbers;
}
