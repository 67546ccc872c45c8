import { type Code, list, unsigned } from './encoding.ts';
import { doWhile, i32 } from './instructions.ts';

export const VALUE_TYPES = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
export type ValueType = keyof typeof VALUE_TYPES;

/** A parameter or local variable. */
export interface Local {
  readonly get: Code;
  set(value: Code): Code;
}

export type NewLocal = (type: ValueType) => Local;

/** A function that returns nothing: results go to memory. */
export interface WasmFunction {
  readonly name: string;
  readonly parameters: readonly ValueType[];
  readonly code: Code;
}

function localAt(index: number): Local {
  return { get: [0x20, unsigned(index)], set: (value) => [value, 0x21, unsigned(index)] };
}

export function defineFunction(
  name: string,
  parameters: readonly ValueType[],
  body: (parameters: Local[], newLocal: NewLocal) => Code,
): WasmFunction {
  const locals: ValueType[] = [];
  const newLocal: NewLocal = (type) => localAt(parameters.length + locals.push(type) - 1);
  const parameterLocals = parameters.map((_, index) => localAt(index));
  const instructions = body(parameterLocals, newLocal);
  return { name, parameters, code: [list(locals.map((type) => [1, VALUE_TYPES[type]])), instructions, 0x0b] };
}

/** Parameters that are addresses or counts. */
export const integers = (count: number): ValueType[] => new Array(count).fill('i32');

export const scaled = (index: Code, factor: number): Code => i32.mul(index, i32.const(factor));

export const advance = (local: Local, by: Code): Code => local.set(i32.add(local.get, by));

/** `for (counter = from; counter < to; counter += step) body`, for a range that is not empty. */
export function countUp(counter: Local, from: Code, to: Code, step: number, body: Code): Code {
  return [counter.set(from), doWhile([body, advance(counter, i32.const(step))], i32.ltU(counter.get, to))];
}
