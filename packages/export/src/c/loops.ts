/** The loops that compute a value into an array. */
import type { Shape } from '@radiograd/tensor';
import { neutralValue } from '@radiograd/tensor/compiler';
import type { Value } from '../graph.ts';
import { type Body, type Context, createBody, type Indices, shifted, storedElement } from './elements.ts';
import { shapeOf } from './schedule.ts';
import { C_TYPES, indent, loop, numberLiteral } from './syntax.ts';

type Statements = (indices: Indices, body: Body) => string | readonly string[];

/** Loops over a shape. An axis of length 1 needs none. */
function nest(context: Context, shape: Shape, statements: Statements): string[] {
  let depth = 0;
  const indices = shape.map((length) => (length === 1 ? '0' : `i${depth++}`));
  const body = createBody(context);
  const own = statements(indices, body);
  const lines = body.statements.concat(own);
  // Variables need a block, even where no loop gives them one.
  if (depth === 0 && lines.length > 1) return ['{', ...indent(lines), '}'];
  return indices.reduceRight((inner, index, axis) => (index === '0' ? inner : loop(index, shape[axis], inner)), lines);
}

/** Copies a value to the caller's `targets`. */
export function outputLoop(context: Context, output: Value): string[] {
  return nest(context, shapeOf(output), (at, { read }) => `targets[${at[1]}] = ${read(output, at)};`);
}

export function loopsFor(context: Context, value: Value): string[] {
  const { prefix, nameOf } = context;
  const { op, inputs, dtype } = value;
  const [x, y] = inputs;
  const shape = shapeOf(value);
  const out = (at: Indices): string => storedElement(context, value, at);
  const each = (lengths: Shape, statements: Statements): string[] => nest(context, lengths, statements);
  const startFrom = (number: number): string[] => each(shape, (at) => `${out(at)} = ${numberLiteral(number, dtype)};`);
  const rowAt = (index: string, rows: number): string => `${prefix}_row(${index}, ${rows})`;

  switch (op.kind) {
    case 'dense':
      // Each input adds its row of weights to all the sums. Compilers vectorise that as it stands, where a dot
      // product would need -ffast-math, and the zeros that a ReLU leaves are skipped.
      return [
        ...each(shape, (at, { read }) => `${out(at)} = ${read(inputs[2], at)};`),
        ...each(shapeOf(x), ([row, k], { read }) => {
          const input = read(x, [row, k]);
          const sums = loop('j', shape[1], [`${out([row, 'j'])} += x * ${read(y, [k, 'j'])};`]);
          return [`const ${C_TYPES[dtype]} x = ${input};`, `if (x != 0) ${sums[0]}`, ...sums.slice(1)];
        }),
      ];
    case 'matmul':
      return [
        ...startFrom(0),
        ...each([...shapeOf(x), ...shape.slice(-1)], (at, { read }) => {
          const [left, right] = [read(x, at.slice(0, -1)), read(y, at.toSpliced(-3, 1))];
          return `${out(at.toSpliced(-2, 1))} += ${left} * ${right};`;
        }),
      ];
    case 'reduce':
      return [
        ...startFrom(neutralValue[op.name]),
        ...each(shapeOf(x), (at, { read }) => {
          const term = read(x, at);
          return op.name === 'sum' ? `${out(at)} += ${term};` : `if (${out(at)} < ${term}) ${out(at)} = ${term};`;
        }),
      ];
    case 'concat': {
      let end = 0;
      return inputs.flatMap((part) => {
        const start = end;
        end += shapeOf(part)[op.axis];
        const placed = (at: Indices): Indices => at.with(op.axis, shifted(at[op.axis], start));
        return each(shapeOf(part), (at, { read }) => `${out(placed(at))} = ${read(part, at)};`);
      });
    }
    case 'gather':
      return each(shape, (at, { read }) => {
        const row = rowAt(read(y, at.slice(0, 1)), shapeOf(x)[0]);
        return `${out(at)} = ${read(x, at.with(0, row))};`;
      });
    case 'scatterAdd':
      return [
        ...startFrom(0),
        ...each(shapeOf(x), (at, { read }) => {
          const row = rowAt(read(y, at.slice(0, 1)), shape[0]);
          return `${out(at.with(0, row))} += ${read(x, at)};`;
        }),
      ];
    case 'lookup': {
      const place = `${prefix}_place(texts[${op.column}], ${prefix}_${nameOf(value)})`;
      return [`${out(['0', '0'])} = (${C_TYPES[dtype]})${place};`];
    }
    default:
      return each(shape, (at, { compute }) => `${out(at)} = ${compute(value, at)};`);
  }
}
