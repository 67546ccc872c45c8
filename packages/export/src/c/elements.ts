/** One element of a value, as a C expression. */
import type { Shape } from '@radiograd/tensor';
import type { ScalarName } from '@radiograd/tensor/compiler';
import { stridesOf } from '@radiograd/tensor/internals';
import { constantOf, type Value } from '../graph.ts';
import { arrayOf, forOneRow, shapeOf } from './schedule.ts';
import { C_TYPES, numberLiteral } from './syntax.ts';

/** Every operand is a name, an element or a literal, so none needs brackets. The functions take only float32. */
const SCALAR_CODE: Record<ScalarName, (...operands: string[]) => string> = {
  copy: (x) => x,
  add: (a, b) => `${a} + ${b}`,
  sub: (a, b) => `${a} - ${b}`,
  mul: (a, b) => `${a} * ${b}`,
  div: (a, b) => `${a} / ${b}`,
  maximum: (a, b) => `${a} < ${b} ? ${b} : ${a}`,
  abs: (x) => `fabsf(${x})`,
  sqrt: (x) => `sqrtf(${x})`,
  exp: (x) => `expf(${x})`,
  log: (x) => `logf(${x})`,
  sin: (x) => `sinf(${x})`,
  cos: (x) => `cosf(${x})`,
  floor: (x) => `floorf(${x})`,
  less: (a, b) => `${a} < ${b} ? 1 : 0`,
  equal: (a, b) => `${a} == ${b} ? 1 : 0`,
  where: (condition, a, b) => `${condition} != 0 ? ${a} : ${b}`,
};

/** An expression for each axis. They line up with a shape at its last axis, as in broadcasting. */
export type Indices = readonly string[];

export interface Context {
  readonly prefix: string;
  readonly inlined: ReadonlySet<Value>;
  /** The name of a value's array or variable. */
  nameOf(value: Value): string;
}

export function shifted(index: string, by: number): string {
  if (by === 0) return index;
  return index === '0' ? String(by) : `${index} + ${by}`;
}

function offsetOf(shape: Shape, indices: Indices): string {
  const terms = stridesOf(shape).flatMap((stride, axis) => {
    const index = indices[indices.length - shape.length + axis];
    if (stride === 0 || index === '0') return [];
    return stride === 1 ? index : `${index.includes(' ') ? `(${index})` : index} * ${stride}`;
  });
  return terms.join(' + ') || '0';
}

/** An element that is in memory. */
export function storedElement({ nameOf }: Context, value: Value, indices: Indices): string {
  const constant = constantOf(value);
  if (constant?.length === 1) return numberLiteral(constant[0], value.dtype);
  return `${nameOf(arrayOf(value))}[${offsetOf(shapeOf(value), indices)}]`;
}

/** The inside of one loop. Reading an inlined value adds the statements that compute it. */
export interface Body {
  readonly statements: string[];
  read(value: Value, indices: Indices): string;
  /** The value from its inputs, even if it is stored. */
  compute(value: Value, indices: Indices): string;
}

export function createBody(context: Context): Body {
  const statements: string[] = [];
  const declared = new Set<Value>();

  function compute({ op, inputs, shape, dtype }: Value, outer: Indices): string {
    const indices = outer.slice(outer.length - shape.length);
    const [x] = inputs;
    switch (op.kind) {
      case 'map':
        return SCALAR_CODE[op.name](...inputs.map((input) => read(input, indices)));
      case 'cast':
        return `(${C_TYPES[dtype]})${read(x, indices)}`;
      case 'isNaN':
        return `${context.prefix}_is_nan(${read(x, indices)}) ? 1 : 0`;
      case 'slice':
        return read(x, indices.with(op.axis, shifted(indices[op.axis], forOneRow(op.start))));
      case 'transpose': {
        const original = indices.map((_, axis) => indices[op.order.indexOf(axis)]);
        return read(x, original);
      }
      default:
        // A broadcast: reading ignores the index of an axis that has length 1.
        return read(x, indices);
    }
  }

  function read(value: Value, indices: Indices): string {
    if (!context.inlined.has(value)) return storedElement(context, value, indices);
    const name = context.nameOf(value);
    if (!declared.has(value)) {
      const expression = compute(value, indices);
      statements.push(`const ${C_TYPES[value.dtype]} ${name} = ${expression};`);
      declared.add(value);
    }
    return name;
  }

  return { statements, read, compute };
}
