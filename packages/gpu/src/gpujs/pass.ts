/**
 * A gpu.js kernel is a JavaScript function that gives one element of one new array. Here that is called a pass,
 * since one of the engine's kernels, which may write many buffers, usually takes several.
 */
import { type Node, type Shape, sizeOf } from '@radiograd/tensor';
import type { ReduceName, View } from '@radiograd/tensor/compiler';
import { printIndices, printPlace } from '../expression.ts';

export interface Pass {
  /** A function of the buffers in `reads`, which are flat and in row-major order. */
  readonly source: string;
  readonly reads: readonly Node[];
  readonly target: Node;
}

/** Names a buffer in a pass's source, which makes it an argument. */
export type Argument = (buffer: Node) => string;

/** Prints the statements that compute one element, given the names of its indices. */
export type Body = (indices: readonly string[], argument: Argument) => { lines?: readonly string[]; value: string };

/** WebGPU promises 8 buffers to a shader, and the result takes one. WebGL promises more. */
export const MOST_READS = 7;

/** 128 MiB, the largest buffer that WebGPU promises. */
export const MOST_ELEMENTS = 2 ** 25;

/**
 * gpu.js makes every variable a float, and floats count only to 2^24. That is enough for an index along one axis,
 * but not for a place in a buffer. `whole` makes the arithmetic around it integer arithmetic.
 */
export const WHOLE = 'function whole(x) { return x; }';

/** gpu.js has no integer division, and a GPU's float division may be a few units off in its last digit. */
export const QUOTIENT = `function quotient(x, divisor) {
  const guess = Math.floor(x / divisor);
  let closer = guess + Math.floor((x - whole(guess) * divisor) / divisor);
  if (x - whole(closer) * divisor < 0) closer -= 1;
  if (x - whole(closer) * divisor >= divisor) closer += 1;
  return closer;
}`;

/** A buffer that is no part of the traced program. It holds `values`, or else whatever a pass writes. */
export function newBuffer(shape: Shape, values?: Float32Array): Node {
  const origin = { layer: '', op: '', isGradient: false };
  return { op: values ? { kind: 'constant', values } : { kind: 'input' }, inputs: [], shape, origin };
}

/** Reads each element of a buffer at its own place in `shape`. */
export function plainView(buffer: Node, shape: Shape = buffer.shape): View {
  return { buffer, shape, axes: shape.map((_, axis) => axis), starts: shape.map(() => 0) };
}

export function printLoad(view: View, indices: readonly string[], argument: Argument): string {
  const own = printIndices(view, indices).map((index) => (index === '0' ? index : `whole(${index})`));
  return `${argument(view.buffer)}[${printPlace(view.shape, own)}]`;
}

/** Splits the thread's number into an index along each axis. */
function printCoordinates(shape: Shape): { lines: string[]; indices: string[] } {
  const lines: string[] = [];
  let rest = 'this.thread.x';
  const indices = shape.map((length, axis) => {
    if (length === 1) return '0';
    const stride = sizeOf(shape.slice(axis + 1));
    lines.push(`const i${axis} = ${stride === 1 ? rest : `quotient(${rest}, ${stride})`};`);
    rest += ` - whole(i${axis}) * ${stride}`;
    return `i${axis}`;
  });
  return { lines, indices };
}

/** Fills `target`, seen as `shape`, with a thread for each element. */
export function fill(target: Node, shape: Shape, body: Body): Pass {
  const reads: Node[] = [];
  const argument: Argument = (buffer) => `b${reads.includes(buffer) ? reads.indexOf(buffer) : reads.push(buffer) - 1}`;
  const coordinates = printCoordinates(shape);
  const { lines = [], value } = body(coordinates.indices, argument);
  const statements = [...coordinates.lines, ...lines, `return ${value};`].map((line) => `  ${line}\n`);
  return { source: `function (${reads.map(argument).join(', ')}) {\n${statements.join('')}}`, reads, target };
}

/**
 * The most terms that one thread takes. Where there are few results, short runs make work for more threads.
 * No run is very long, since a float32 sum loses digits and a driver may cut a shader short.
 */
const longestRun = (results: number): number => Math.min(Math.max(results, 512), 8192);

/** Reduces `body` over `shape` along `axes`. Each pass shortens one axis, by taking its elements in runs. */
export function reduce(target: Node, shape: Shape, name: ReduceName, axes: readonly number[], body: Body): Pass[] {
  const [axis, ...laterAxes] = axes;
  const length = shape[axis];
  const results = sizeOf(shape) / length;
  const runs = Math.ceil(Math.min(length / longestRun(results), Math.max(1, MOST_ELEMENTS / results - 1)));
  const run = Math.ceil(length / runs);
  const shorter = shape.with(axis, runs);
  const axesLeft = runs > 1 ? axes : laterAxes;
  const partial = axesLeft.length ? newBuffer(shorter) : target;

  const pass = fill(partial, shorter, (indices, argument) => {
    const { lines = [], value } = body(indices.with(axis, 'along'), argument);
    const combine = name === 'sum' ? `total += ${value};` : `total = k == 0 ? ${value} : maxOf(total, ${value});`;
    return {
      lines: [
        'let total = 0;',
        // The bound must be a literal: gpu.js silently stops any other loop after 1,000 turns.
        `for (let k = 0; k < ${run}; k++) {`,
        `  const along = ${runs > 1 ? `${indices[axis]} * ${run} + k` : 'k'};`,
        ...(runs * run > length ? [`  if (along >= ${length}) break;`] : []),
        ...[...lines, combine].map((line) => `  ${line}`),
        '}',
      ],
      value: 'total',
    };
  });
  if (partial === target) return [pass];
  const loadPartial: Body = (indices, argument) => ({ value: printLoad(plainView(partial), indices, argument) });
  return [pass, ...reduce(target, shorter, name, axesLeft, loadPartial)];
}
