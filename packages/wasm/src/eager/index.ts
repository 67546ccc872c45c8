/** Large eager ops in WebAssembly, on the calling thread: the numbers are copied in, worked on and copied out. */
import { roundUp } from '@radiograd/core';
import type { ScalarName } from '@radiograd/tensor/compiler';
import { type Dense, setShortcut, stretch } from '@radiograd/tensor/internals';
import { compileNow } from '#platform';
import { assemble, type WasmFunction } from '../assembler/index.ts';
import { detectFeatures, type Features } from '../features.ts';
import { FLOAT_BYTES, LANES, PANEL_COLUMNS } from '../layout.ts';
import { leaseMemory } from '../memory-pool.ts';
import { tileOf } from '../render/product.ts';
import type { RowContext } from '../render/row-builder.ts';
import { mapRoutine, stripRoutine } from './routines.ts';

/** Below these sizes, in elements and in multiplications, a plain loop is done before the copying would be. */
const LEAST_MAP_SIZE = 2 ** 12;
const LEAST_PRODUCT_WORK = 2 ** 14;
/** A longer sum needs the float64 of the plain loop, and larger operands would not fit in memory. */
const MOST_DEPTH = 2 ** 14;
const MOST_FLOATS = 2 ** 28;
/** A map goes by in pieces that stay in cache. */
const PIECE_FLOATS = 2 ** 12;
/** The routine's constants lie at the start of memory, and its numbers from here on. */
const FIRST_FLOAT = 256;

interface Routine {
  readonly features: Features;
  readonly module: WebAssembly.Module;
  readonly constants: readonly number[];
  readonly instances: WeakMap<WebAssembly.Memory, WebAssembly.Instance>;
}

const routines = new Map<string, Routine>();

/** Each routine is generated and compiled on its first use. */
function routineOf(name: string, define: (context: Omit<RowContext, 'newLocal'>) => WasmFunction): Routine {
  if (!routines.has(name)) {
    const features = detectFeatures();
    const constants: number[] = [];
    const constant = (words: readonly number[]): number => (constants.push(...words) - words.length) * FLOAT_BYTES;
    const module = compileNow(assemble([define({ features, constant })], { shared: false }), features.widen);
    routines.set(name, { features, module, constants, instances: new WeakMap() });
  }
  return routines.get(name) as Routine;
}

type Run = (...parameters: number[]) => void;

/** Lends `body` the routine, and a memory of this many floats for it to work in. */
function withMemory(routine: Routine, floats: number, body: (run: Run, heap: Float32Array) => void): void {
  const { module, constants, instances } = routine;
  const { memory, release } = leaseMemory(floats * FLOAT_BYTES, false);
  const instance = instances.get(memory) ?? new WebAssembly.Instance(module, { env: { memory } });
  instances.set(memory, instance);
  new Int32Array(memory.buffer).set(constants);
  body(instance.exports.run as Run, new Float32Array(memory.buffer));
  release();
}

const inBytes = (places: readonly number[]): number[] => places.map((place) => place * FLOAT_BYTES);

function map(name: ScalarName, inputs: readonly Dense[], { shape, values: out }: Dense): boolean {
  // Copying gains nothing, and the sine of a large angle is exact only in the plain loop.
  if (out.length < LEAST_MAP_SIZE || ['copy', 'sin', 'cos'].includes(name)) return false;
  const sources = inputs.map((input) => (input.values.length === 1 ? input.values : stretch(input, shape)));
  const places = inputs.map((_, index) => FIRST_FLOAT + index * PIECE_FLOATS);
  const [outPlace, addresses] = [FIRST_FLOAT + inputs.length * PIECE_FLOATS, inBytes(places)];
  const routine = routineOf(name, (context) => mapRoutine(context, name));
  withMemory(routine, outPlace + PIECE_FLOATS, (run, heap) => {
    for (let start = 0; start < out.length; start += PIECE_FLOATS) {
      const length = Math.min(PIECE_FLOATS, out.length - start);
      sources.forEach((source, index) => {
        if (source.length > 1) heap.set(source.subarray(start, start + length), places[index]);
        else if (start === 0) heap.fill(source[0], places[index], places[index] + length);
      });
      run(length * FLOAT_BYTES, outPlace * FLOAT_BYTES, ...addresses);
      out.set(heap.subarray(outPlace, outPlace + length), start);
    }
  });
  return true;
}

function matmul([a, b]: readonly Dense[], { values: out }: Dense): boolean {
  const [rows, depth] = a.shape.slice(-2);
  const [columns] = b.shape.slice(-1);
  // Ragged tiles read and write past the last row, so each matrix has room after it.
  const roomFor = (height: number, width: number): number => roundUp((height + LANES + 1) * width, 16) + PANEL_COLUMNS;
  const strip = FIRST_FLOAT;
  const left = strip + depth * PANEL_COLUMNS;
  const right = left + roomFor(rows, depth);
  const result = right + roomFor(depth, columns);
  const end = result + roomFor(rows, columns);
  if (rows * depth * columns < LEAST_PRODUCT_WORK || depth > MOST_DEPTH || end > MOST_FLOATS) return false;

  const routine = routineOf('matmul', ({ features }) => stripRoutine(features));
  const width = tileOf(routine.features, LANES).vectors * LANES;
  withMemory(routine, end, (run, heap) => {
    for (let batch = 0; batch * rows * columns < out.length; batch++) {
      heap.set(a.values.subarray(batch * rows * depth, (batch + 1) * rows * depth), left);
      heap.set(b.values.subarray(batch * depth * columns, (batch + 1) * depth * columns), right);
      // A ragged last strip spills into the next row's first columns. It goes first, so that they are written over.
      for (let column = roundUp(columns, width) - width; column >= 0; column -= width) {
        run(...inBytes([left, right + column, result + column, strip]), rows, depth, columns);
      }
      out.set(heap.subarray(result, result + rows * columns), batch * rows * columns);
    }
  });
  return true;
}

/** From now on, large float32 products and elementwise ops outside `jit` run in WebAssembly. */
export function speedUpEagerOps(): void {
  setShortcut((op, inputs, out) => {
    if (!(out.values instanceof Float32Array)) return false;
    return op.kind === 'map' ? map(op.name, inputs, out) : op.kind === 'matmul' && matmul(inputs, out);
  });
}
