/** Chooses which values get a loop and an array of their own, and where those arrays lie. */
import { type Dtype, type Shape, sameShape, sizeOf } from '@radiograd/tensor';
import { type Lifetime, planMemory } from '@radiograd/tensor/compiler';
import { growsWithRows, ROWS, readersOf, type Value } from '../graph.ts';

/** The C predicts one row at a time. */
export const forOneRow = (length: number): number => (growsWithRows(length) ? length / ROWS : length);
export const shapeOf = ({ shape }: Value): Shape => shape.map(forOneRow);

/** A reshape is its input's array, read another way. */
export function arrayOf(value: Value): Value {
  return value.op.kind === 'reshape' ? arrayOf(value.inputs[0]) : value;
}

/** One element of these is an expression, so it can be computed where it is needed. */
const EXPRESSIONS = ['map', 'cast', 'isNaN', 'slice', 'transpose', 'broadcast'];
const POINTWISE = ['map', 'cast', 'isNaN'];
/** These read each element of an input once, or not at all. */
const SINGLE_READERS = ['dense', 'reduce', 'slice', 'transpose', 'concat'];

/**
 * The values that need no array: each element is computed once, inside the loop that reads it. So a ReLU, and the
 * filling of missing inputs, become part of the next dense layer's loop.
 */
function findInlined(values: readonly Value[]): Set<Value> {
  const readersByValue = readersOf(values);
  const inlined = new Set<Value>();
  // Values with the same leader are read at the same indices of the same loop.
  const leaders = new Map<Value, Value>();
  const leaderOf = (value: Value): Value => leaders.get(value) ?? value;
  for (const value of values.toReversed()) {
    if (!EXPRESSIONS.includes(value.op.kind)) continue;
    const readers = readersByValue.get(value) as Value[];
    const [first] = readers;
    const isInStep = (reader: Value): boolean =>
      POINTWISE.includes(reader.op.kind) &&
      sameShape(reader.shape, value.shape) &&
      leaderOf(reader) === leaderOf(first);
    if (!first || (readers.length === 1 && SINGLE_READERS.includes(first.op.kind))) inlined.add(value);
    else if (readers.every(isInStep)) {
      inlined.add(value);
      leaders.set(value, leaderOf(first));
    }
  }
  return inlined;
}

export interface Schedule {
  readonly inlined: ReadonlySet<Value>;
  /** In order. Each is computed into an array. */
  readonly stored: readonly Value[];
  /** There is a work array for each dtype in use, and each stored value has its offset in one. */
  readonly work: readonly { readonly dtype: Dtype; readonly length: number; readonly offsets: Map<Value, number> }[];
}

export function schedule(values: readonly Value[]): Schedule {
  const inlined = findInlined(values);
  const stored = values.filter(
    (value) => !inlined.has(value) && !['numbers', 'constant', 'reshape'].includes(value.op.kind),
  );

  // A value that is not stored reads its inputs as late as it is read itself. The output is read last of all.
  const times = new Map(stored.map((value, time) => [value, time]));
  const lastReads = new Map<Value, number>();
  for (const value of values.toReversed()) {
    const time = times.get(value) ?? lastReads.get(value) ?? Infinity;
    for (const input of value.inputs) lastReads.set(input, Math.max(time, lastReads.get(input) ?? 0));
  }

  const work = [...new Set(stored.map(({ dtype }) => dtype))].map((dtype) => {
    const lifetimes = new Map<Value, Lifetime>();
    for (const [value, first] of times) {
      // The planner counts in any unit. Here that is an element.
      const lifetime = { bytes: sizeOf(shapeOf(value)), first, last: lastReads.get(value) ?? Infinity };
      if (value.dtype === dtype) lifetimes.set(value, lifetime);
    }
    const { offsets, bytes } = planMemory(lifetimes);
    return { dtype, length: bytes, offsets };
  });
  return { inlined, stored, work };
}
