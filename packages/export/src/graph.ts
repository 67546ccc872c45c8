/** What both formats are written from: one graph that leads from a table's columns to its targets. */
import type { Dtype, FloatArray, Shape } from '@radiograd/tensor';
import type { ScalarName } from '@radiograd/tensor/compiler';
import { inOrder, type Op, primitives } from '@radiograd/tensor/internals';

/**
 * The graph is built for this many rows. It is a prime, and far longer than any layer is wide, so the lengths that
 * grow with the rows are exactly its multiples. Nothing of that size is ever allocated.
 */
export const ROWS = 1_000_003;

export const growsWithRows = (length: number): boolean => length > 0 && length % ROWS === 0;

/** The place of one column's text among its categories, or `otherwise`. */
export interface LookupOp {
  readonly kind: 'lookup';
  readonly column: number;
  readonly places: ReadonlyMap<string, number>;
  readonly otherwise: number;
}

export type ExportOp =
  | Exclude<Op, { kind: 'random' }>
  | LookupOp
  | { readonly kind: 'numbers' }
  | { readonly kind: 'constant'; readonly values: FloatArray }
  /** `x · weights + bias`, with those three inputs. */
  | { readonly kind: 'dense' }
  /** To the value's own dtype. */
  | { readonly kind: 'cast' }
  | { readonly kind: 'isNaN' };

export interface Value {
  readonly op: ExportOp;
  readonly inputs: readonly Value[];
  readonly shape: Shape;
  readonly dtype: Dtype;
  /** What it is part of, such as `head2/dense1`. Its name in the exported file comes from this. */
  readonly layer: string;
}

/** A primitive applied to some values. It takes the dtype and the layer of the first. */
export function primitive(op: Extract<ExportOp, Op>, ...inputs: Value[]): Value {
  const shapes = inputs.map((input) => input.shape);
  return { ...inputs[0], op, inputs, shape: primitives[op.kind].shape(op, shapes) };
}

export function map(name: ScalarName, ...inputs: Value[]): Value {
  return primitive({ kind: 'map', name }, ...inputs);
}

export function cast(x: Value, dtype: Dtype): Value {
  return x.dtype === dtype ? x : { ...x, op: { kind: 'cast' }, inputs: [x], dtype };
}

/** Numbers to use with `x`. They are rounded to its dtype only when they are written. */
export function constantFor(x: Value, layer: string, values: FloatArray, shape: Shape = [values.length]): Value {
  return { op: { kind: 'constant', values }, inputs: [], shape, dtype: x.dtype, layer };
}

/** `weights` has a row for each column of `x`. */
export function dense(x: Value, layer: string, weights: FloatArray, bias: FloatArray): Value {
  const [rows, depth] = x.shape;
  const inputs = [
    x,
    constantFor(x, `${layer}/weights`, weights, [depth, bias.length]),
    constantFor(x, `${layer}/bias`, bias),
  ];
  return { op: { kind: 'dense' }, inputs, shape: [rows, bias.length], dtype: x.dtype, layer };
}

export function constantOf({ op }: Value): FloatArray | undefined {
  return op.kind === 'constant' ? op.values : undefined;
}

/** Everything that the output needs, each value after its inputs. */
export function valuesOf(output: Value): Value[] {
  return inOrder([output], (value) => value.inputs);
}

/** What reads each value. One that reads it twice is listed twice. */
export function readersOf(values: readonly Value[]): Map<Value, Value[]> {
  const readers = new Map(values.map((value): [Value, Value[]] => [value, []]));
  for (const value of values) for (const input of value.inputs) readers.get(input)?.push(value);
  return readers;
}

/** What follows the layer in a value's name, where that is not its op. */
const ROLES: Partial<Record<ExportOp['kind'], string>> = { constant: '', dense: 'out' };

/** Gives each value its own name, which is an identifier in C: `dense1_weights`, `dense1_out`, `maximum_2`. */
export function createNamer(): (value: Value) => string {
  const names = new Map<Value, string>();
  const counts = new Map<string, number>();
  function newName({ op, layer }: Value): string {
    const role = ROLES[op.kind] ?? ('name' in op ? op.name : op.kind);
    // Dropping the digits that start a word keeps it an identifier, and leaves numbers free to tell names apart.
    const stem = `${layer} ${role}`.match(/[a-z][a-z\d]*/gi)?.join('_') ?? 'constant';
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    // A single word could be one that C or a library has taken.
    return count === 1 && stem.includes('_') ? stem : `${stem}_${count}`;
  }
  return (value) => {
    if (!names.has(value)) names.set(value, newName(value));
    return names.get(value) as string;
  };
}
