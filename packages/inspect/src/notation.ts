/**
 * How each primitive is written down. Every formula and gradient rule is put together from these, by tracing the
 * engine's own definitions. The types demand an entry for each primitive and each scalar operation.
 */
import { formatShape } from '@radiograd/tensor';
import type { ScalarName } from '@radiograd/tensor/compiler';
import type { Op } from '@radiograd/tensor/internals';

/** A piece of a formula, and how tightly it holds together: a looser one needs brackets. */
export interface Term {
  readonly text: string;
  readonly binding: number;
}

const BINDING = { comparison: 0, sum: 1, product: 2, whole: 3 };

export const whole = (text: string): Term => ({ text, binding: BINDING.whole });

const atLeast = (binding: number, term: Term): string => (term.binding < binding ? `(${term.text})` : term.text);

const call = (name: string, operands: readonly Term[], ...settings: string[]): Term =>
  whole(`${name}(${[...operands.map(({ text }) => text), ...settings].join(', ')})`);

function infix(sign: string, binding: number, [left, right]: readonly Term[]): Term {
  const leftBinding = Math.max(binding, BINDING.sum);
  return { text: `${atLeast(leftBinding, left)} ${sign} ${atLeast(binding + 1, right)}`, binding };
}

/** An operation with no sign is written as a call. */
const SCALARS: Record<ScalarName, { readonly sign?: [string, number]; readonly meaning: string }> = {
  copy: { meaning: 'Copies each element.' },
  add: { sign: ['+', BINDING.sum], meaning: 'Adds, element by element.' },
  sub: { sign: ['-', BINDING.sum], meaning: 'Subtracts, element by element.' },
  mul: { sign: ['*', BINDING.product], meaning: 'Multiplies, element by element.' },
  div: { sign: ['/', BINDING.product], meaning: 'Divides, element by element.' },
  maximum: { meaning: 'Takes the larger of two, element by element.' },
  abs: { meaning: 'Drops the sign of each element.' },
  sqrt: { meaning: 'Takes the square root of each element.' },
  exp: { meaning: 'Raises e to each element.' },
  log: { meaning: 'Takes the natural logarithm of each element.' },
  sin: { meaning: 'Takes the sine of each element.' },
  cos: { meaning: 'Takes the cosine of each element.' },
  floor: { meaning: 'Rounds each element down.' },
  less: { sign: ['<', BINDING.comparison], meaning: 'Gives 1 where the first is less, and 0 elsewhere.' },
  equal: { sign: ['==', BINDING.comparison], meaning: 'Gives 1 where the two are equal, and 0 elsewhere.' },
  where: { meaning: 'Takes the second where the first is not 0, and the third where it is.' },
};

interface Notation<Kind extends Op['kind']> {
  write(op: Extract<Op, { kind: Kind }>, operands: readonly Term[]): Term;
  meaning(op: Extract<Op, { kind: Kind }>): string;
}

const NOTATIONS: { readonly [Kind in Op['kind']]: Notation<Kind> } = {
  map: {
    write({ name }, operands) {
      const { sign } = SCALARS[name];
      return sign ? infix(...sign, operands) : call(name, operands);
    },
    meaning: ({ name }) => SCALARS[name].meaning,
  },
  reduce: {
    write: ({ name, axes }, operands) => call(name, operands, `axes ${formatShape(axes)}`),
    meaning: ({ name }) => `${name === 'sum' ? 'Adds up the elements' : 'Finds the largest element'} along the axes.`,
  },
  matmul: {
    write: (_, operands) => infix('@', BINDING.product, operands),
    meaning: () => 'The matrix product: element i, j is row i of the first, times column j of the second, summed.',
  },
  reshape: {
    write: ({ shape }, operands) => call('reshape', operands, formatShape(shape)),
    meaning: () => 'Gives the same numbers another shape.',
  },
  broadcast: {
    write: ({ shape }, operands) => call('broadcast', operands, formatShape(shape)),
    meaning: () => 'Repeats the numbers to fill a larger shape.',
  },
  transpose: {
    write: ({ order }, [x]) =>
      order.join() === '1,0' ? whole(`${atLeast(BINDING.whole, x)}ᵀ`) : call('transpose', [x], formatShape(order)),
    meaning: () => 'Reorders the axes.',
  },
  slice: {
    write: ({ axis, start, end }, operands) => call('slice', operands, `axis ${axis}`, `${start} to ${end}`),
    meaning: () => 'Takes a range along one axis, without its end.',
  },
  concat: {
    write: ({ axis }, operands) => call('concat', operands, `axis ${axis}`),
    meaning: () => 'Joins tensors end to end along one axis.',
  },
  gather: {
    write: (_, operands) => call('gather', operands),
    meaning: () => 'Picks the rows of the first that the second lists.',
  },
  scatterAdd: {
    write: ({ rows }, operands) => call('scatterAdd', operands, `${rows} rows`),
    meaning: () => 'Adds each row of the first to the row of the result that the second names.',
  },
  random: {
    write: ({ shape }, operands) => call('uniform', operands, formatShape(shape)),
    meaning: () => "Draws numbers from 0 to below 1, each a hash of a seed, a counter and the element's place.",
  },
};

const notationOf = (op: Op): Notation<Op['kind']> => NOTATIONS[op.kind] as Notation<Op['kind']>;

export const writeOp = (op: Op, operands: readonly Term[]): Term => notationOf(op).write(op, operands);

export const meaningOf = (op: Op): string => notationOf(op).meaning(op);
