import { type Code, f32x4, i32, type ValueType, v128 } from '../assembler/index.ts';
import { VECTOR_BYTES } from '../layout.ts';
import { type FunctionContext, type Row, times } from './context.ts';

/** A row, or a number that stands for a row of that float. */
export type Value = Row | number;

/**
 * Writes straight-line code that works on one row of a panel. Each step is emitted for all of the row's
 * vectors before the next begins. V8 widens two such neighbours into one 256-bit instruction, provided
 * that they lead to adjacent stores, off one address held in a local, with no other memory access between.
 */
export interface RowBuilder {
  /** All that has been written. It is complete once the builder is done with. */
  readonly code: Code;
  emit(code: Code): void;
  /** Computes each vector into a local. */
  each(vector: (index: number) => Code): Row;
  /** Computes one vector that stands for the whole row. */
  same(vector: Code): Row;
  /** A row of this 32-bit pattern. */
  bits(word: number): Row;
  apply(instruction: (...operands: Code[]) => Code, ...operands: Value[]): Row;
  multiplyAdd(a: Value, b: Value, c: Value): Row;
  load(address: Code, offset: number): Row;
  store(address: Code, offset: number, row: Row): void;
}

export type RowContext = Pick<FunctionContext, 'newLocal' | 'constant' | 'features'>;

const floatBits = (value: number): number => new Int32Array(Float32Array.of(value).buffer)[0];

export function rowBuilder({ newLocal, constant, features }: RowContext, vectors: number): RowBuilder {
  const code: Code[] = [];
  // V8 takes a local that still holds a value at the end of a loop for a use of that value, and then finds
  // widening not worth its cost. So each is cleared, which leaves no trace in the machine code.
  const clearing: Code[] = [];
  const blank = newLocal('v128');
  function keep(value: Code, type: ValueType = 'v128'): Code {
    const local = newLocal(type);
    code.push(local.set(value));
    if (type === 'v128') clearing.push(local.set(blank.get));
    return local.get;
  }
  const each = (vector: (index: number) => Code): Row => times(vectors, (index) => keep(vector(index)));
  const same = (vector: Code): Row => new Array(vectors).fill(keep(vector));

  const loaded = new Map<number, Row>();
  function bits(word: number): Row {
    if (!loaded.has(word)) loaded.set(word, same(v128.load32Splat(i32.const(0), constant([word]))));
    return loaded.get(word) as Row;
  }

  const apply: RowBuilder['apply'] = (instruction, ...operands) => {
    const rows = operands.map((operand) => (typeof operand === 'number' ? bits(floatBits(operand)) : operand));
    return each((index) => instruction(...rows.map((row) => row[index])));
  };

  return {
    code: [code, clearing],
    emit: (more) => void code.push(more),
    each,
    same,
    bits,
    apply,
    multiplyAdd: (a, b, c) =>
      features.relaxed ? apply(f32x4.relaxedMadd, a, b, c) : apply(f32x4.add, apply(f32x4.mul, a, b), c),
    load(address, offset) {
      const base = keep(address, 'i32');
      return each((index) => v128.load(base, offset + index * VECTOR_BYTES));
    },
    store(address, offset, row) {
      const base = keep(address, 'i32');
      code.push(row.map((vector, index) => v128.store(base, vector, offset + index * VECTOR_BYTES)));
    },
  };
}
