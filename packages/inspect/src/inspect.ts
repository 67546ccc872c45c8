/** Joins a step's ops, their numbers and its compiled kernels into one inspection. */
import { InputError } from '@radiograd/core';
import { leavesOf, mapTree, type Node, type Tree } from '@radiograd/tensor';
import { buffersRead, buffersWritten } from '@radiograd/tensor/compiler';
import { profile } from '@radiograd/wasm/profile';
import { follow } from './follow.ts';
import type { InspectedKernel, InspectedOp, Inspection, Value } from './inspection.ts';
import { listOps } from './list-ops.ts';
import { numbersOf } from './numbers.ts';
import { observe } from './observe.ts';
import { wasmTexts } from './wasm-text.ts';
import { wgslTexts } from './wgsl-text.ts';

export interface InspectOptions {
  /** How many rows and columns of each value to keep. The default is 8, and Infinity keeps all. */
  readonly corner?: number;
}

/** How a function's arguments and results are called and kept. */
export interface Signature {
  /** From a tensor's path, such as `.weights[0]`. */
  inputName(path: string): string;
  resultName(path: string): string;
  /** This many of the first results replace the first inputs, as in `jitLoop`. */
  readonly carried: number;
}

const MOST_OPS = 20_000;
const MOST_INPUT_NUMBERS = 2 ** 25;

function pathsOf(tree: Tree): string[] {
  const paths: string[] = [];
  mapTree(tree, (leaf, path) => {
    paths.push(path);
    return leaf;
  });
  return paths;
}

function checkSize(what: string, count: number, limit: number): void {
  if (count <= limit) return;
  throw new InputError(`This step has ${count} ${what}, and inspect takes ${limit}. Use fewer or smaller layers.`);
}

export async function inspect<Input extends Tree>(
  fn: (input: Input) => Tree,
  input: Input,
  { inputName, resultName, carried }: Signature,
  { corner = 8 }: InspectOptions,
): Promise<Inspection> {
  if (!(corner >= 1 && Math.floor(corner) === corner)) {
    throw new InputError(`inspect: corner must be a whole number from 1, not ${corner}.`);
  }
  const values = leavesOf(input).map((leaf) => leaf.values);
  const count = values.reduce((sum, { length }) => sum + length, 0);
  checkSize('numbers in its weights, optimiser and batch', count, MOST_INPUT_NUMBERS);
  const { program: traced, result, observed } = observe(fn, input);
  checkSize('ops', observed.length, MOST_OPS);
  const program = { ...traced, carried };
  const { inputs, ops } = listOps(program, observed, pathsOf(input).map(inputName));

  const { opFrom, bufferName, foldingOf } = follow(program, inputs, ops);
  const namesOf = (buffers: readonly Node[]): string[] => [...new Set(buffers.flatMap((x) => bufferName(x) ?? []))];

  const nodes = [...inputs, ...ops].map(({ node }) => node);
  const numbers = await numbersOf(nodes, program, values, corner);
  const compiled = await profile(program, values);
  const [wasm, wgsl] = [wasmTexts(compiled.bytes, compiled.kernels.length), wgslTexts(program)];
  const kernels = compiled.kernels.map((kernel, index): InspectedKernel => {
    const fused = new Set(kernel.origins.flatMap((origin) => opFrom(origin)?.number ?? []));
    return {
      number: index + 1,
      form: kernel.form,
      shape: kernel.shape,
      ops: [...fused].sort((a, b) => a - b),
      reads: namesOf(buffersRead(kernel)),
      writes: namesOf(buffersWritten(kernel)),
      wasm: wasm[index],
      wgsl: wgsl[index],
      seconds: compiled.kernelSeconds[index],
    };
  });

  const kernelsByOp = ops.map((): number[] => []);
  for (const kernel of kernels) for (const number of kernel.ops) kernelsByOp[number - 1].push(kernel.number);
  const resultsByOp = ops.map((): string[] => []);
  const placeOfNode = new Map(ops.map(({ node }, index) => [node, index]));
  pathsOf(result).forEach((path, index) => {
    resultsByOp[placeOfNode.get(program.outputs[index]) ?? -1]?.push(resultName(path));
  });

  return {
    inputs: inputs.map(({ name, node }, index): Value => ({ name, shape: node.shape, ...numbers[index] })),
    ops: ops.map(
      ({ node, nodes: _, ...op }, index): InspectedOp => ({
        ...op,
        shape: node.shape,
        ...numbers[inputs.length + index],
        results: resultsByOp[index],
        kernels: kernelsByOp[index],
        folded: kernelsByOp[index].length === 0 ? foldingOf(ops[index]) : undefined,
      }),
    ),
    kernels,
    seconds: compiled.seconds,
  };
}

/** Inspects any function of a tensor or a tree of them, with or without `grad` inside it. */
export function inspectFunction<Input extends Tree>(
  fn: (input: Input) => Tree,
  input: Input,
  options: InspectOptions = {},
): Promise<Inspection> {
  const named =
    (root: string) =>
    (path: string): string =>
      path.startsWith('.') ? path.slice(1) : root + path;
  return inspect(fn, input, { inputName: named('x'), resultName: named('result'), carried: 0 }, options);
}
