import type { ScalarName } from '@radiograd/tensor/compiler';
import { type Code, f32x4, v128 } from '../assembler/index.ts';
import type { Row } from './context.ts';
import type { RowBuilder, Value } from './row-builder.ts';
import { exp, log, sin } from './transcendental.ts';

type ScalarRenderer = (row: RowBuilder, ...operands: Value[]) => Value;

function direct(instruction: (...operands: Code[]) => Code): ScalarRenderer {
  return (row, ...operands) => row.apply(instruction, ...operands);
}

/** The mask behind each comparison's ones and zeros, so that `where` need not compare again. */
const masks = new WeakMap<Row, Row>();

function comparison(instruction: (...operands: Code[]) => Code): ScalarRenderer {
  return (row, a, b) => {
    const mask = row.apply(instruction, a, b);
    const result = row.apply(v128.and, mask, 1);
    masks.set(result, mask);
    return result;
  };
}

const isOrdinaryNumber = (value: Value): boolean => typeof value === 'number' && !Number.isNaN(value);

export const scalarRenderers: Record<ScalarName, ScalarRenderer> = {
  copy: (_, x) => x,
  add: direct(f32x4.add),
  sub: direct(f32x4.sub),
  mul: direct(f32x4.mul),
  div: direct(f32x4.div),
  // V8 builds this mask afresh for each `f32x4.abs`.
  abs: (row, x) => row.apply(v128.and, x, row.bits(0x7fffffff)),
  sqrt: direct(f32x4.sqrt),
  floor: direct(f32x4.floor),
  less: comparison(f32x4.lt),
  equal: comparison(f32x4.eq),
  maximum: (row, a, b) => row.apply(isOrdinaryNumber(b) ? f32x4.pmax : f32x4.max, a, b),
  where(row, condition, a, b) {
    const mask = masks.get(condition as Row) ?? row.apply(f32x4.ne, condition, 0);
    if (Object.is(b, 0)) return row.apply(v128.and, a, mask);
    return Object.is(a, 0) ? row.apply(v128.andNot, b, mask) : row.apply(v128.bitselect, a, b, mask);
  },
  exp,
  log,
  sin: (row, x) => sin(row, x, 0),
  cos: (row, x) => sin(row, x, 0.5),
};
