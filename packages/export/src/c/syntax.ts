/** Numbers, strings, comments and loops, as C spells them. */
import { InputError } from '@radiograd/core';
import type { Dtype, FloatArray } from '@radiograd/tensor';
import { escapeUnit } from '../describe.ts';

export const C_TYPES: Record<Dtype, string> = { float32: 'float', float64: 'double' };

const NUMBERS_IN_A_LINE = 8;
/** The longest string that C99 promises to take. */
const MOST_STRING_BYTES = 4095;

/** With enough digits to give back the same bits. */
export function numberLiteral(exact: number, dtype: Dtype): string {
  const value = dtype === 'float32' ? Math.fround(exact) : exact;
  if (!Number.isFinite(value)) return String(value).toUpperCase();
  const digits = dtype === 'float32' && !Number.isInteger(value) ? value.toPrecision(9) : String(value);
  return digits + (/[.e]/.test(digits) ? '' : '.0') + (dtype === 'float32' ? 'f' : '');
}

export function arrayLiteral(values: FloatArray, dtype: Dtype): string {
  const lines: string[] = [];
  for (let start = 0; start < values.length; start += NUMBERS_IN_A_LINE) {
    const line = Array.from(values.subarray(start, start + NUMBERS_IN_A_LINE), (value) => numberLiteral(value, dtype));
    lines.push(line.join(', '));
  }
  return `{\n  ${lines.join(',\n  ')}\n}`;
}

/** UTF-8 whatever the compiler's character set. Escaping "?" keeps it from starting a trigraph. */
export function stringLiteral(text: string): string {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MOST_STRING_BYTES) {
    throw new InputError(
      `The category ${JSON.stringify(text.slice(0, 30))}... has ${bytes.length} bytes, and a C string holds ` +
        `${MOST_STRING_BYTES}. Shorten it and fit again, or export to ONNX.`,
    );
  }
  const octal = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${String.fromCharCode(...bytes).replace(/[^ -~]|["\\?]/g, octal)}"`;
}

/** Users' names are in it, as JSON strings. Their escapes keep those from ending it, nesting in it or making trigraphs. */
export function blockComment(lines: readonly string[]): string {
  const escaped = lines.map((line) => line.replace(/\*(?=\/)|(?<=\/)\*|(?<=\?)\?/g, escapeUnit));
  return ['/*', ...escaped.map((line) => ` * ${line}`.trimEnd()), ' */'].join('\n');
}

export const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/** `long`, because an `int` may have only 16 bits. */
export function loop(index: string, length: number, body: readonly string[]): string[] {
  const head = `for (long ${index} = 0; ${index} < ${length}; ${index}++)`;
  const oneLine = `${head} ${body[0]}`;
  return body.length === 1 && oneLine.length < 110 ? [oneLine] : [`${head} {`, ...indent(body), '}'];
}

/** A file's name without its folders and extension, as an identifier. */
export function prefixOf(fileName: string): string {
  const stem = fileName.replace(/^.*[/\\]/s, '').replace(/\.[^.]*$/, '');
  const words =
    stem
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  return (/^[a-z]/i.test(words[0] ?? '') ? words : ['model', ...words]).join('_');
}
