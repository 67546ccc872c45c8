/** From a table's columns to a model's features, as `predict` does it: gaps are filled and texts one-hot encoded. */
import { type ColumnEncoding, type Encoding, levelPlaces } from '@radiograd/regressors';
import type { Dtype } from '@radiograd/tensor';
import { constantFor, map, primitive, ROWS, type Value } from './graph.ts';

type TextEncoding = Extract<ColumnEncoding, { type: 'text' }>;

/** The columns of the two inputs, and of the output. Without a `fill`, a number may not be missing. */
export interface Columns {
  readonly numbers: readonly { readonly name: string; readonly type: string; readonly fill?: number }[];
  readonly texts: readonly TextEncoding[];
  readonly targets: readonly string[];
}

export function splitColumns(encoding: Encoding): Pick<Columns, 'numbers' | 'texts'> {
  return {
    numbers: encoding.filter((column) => column.type !== 'text'),
    texts: encoding.filter((column) => column.type === 'text'),
  };
}

export function numbersInput(columns: number, dtype: Dtype): Value {
  return { op: { kind: 'numbers' }, inputs: [], shape: [ROWS, columns], dtype, layer: '' };
}

function inEachCase(text: string): string[] {
  const lower = text.toLowerCase();
  const firstLetters = [/^./u, /(?<=^|\s)./gu, /(?<!\p{L}\p{M}*)\p{L}/gu];
  const capitalised = firstLetters.map((first) => lower.replace(first, (letter) => letter.toUpperCase()));
  return [text, lower, text.toUpperCase(), ...capitalised];
}

/** "3" and "3.0", as a column of codes is written once pandas has made floats of it, and "Inc" and "Inc.". */
function withEachEnding(text: string): string[] {
  const stem = text.replace(/(?<=^-?\d+)[.,]0+$|\.$/, '');
  return [text, ...['', '.', '.0', '.00', ',0', ',00'].map((ending) => stem + ending)];
}

/** Neither format can fold one spelling into another, so the usual ones are tried, and those that `predict` accepts listed. */
function spellingsOf(column: TextEncoding): Map<string, number> {
  const spellings = column.levels
    .flatMap(withEachEnding)
    .flatMap(inEachCase)
    .flatMap((text) => [text, text.normalize('NFKC'), text.normalize('NFD')]);
  const places = levelPlaces(column, { name: column.name, kind: 'text', codes: new Int32Array(), levels: spellings });
  return new Map(spellings.flatMap((spelling, at) => (places[at] < 0 ? [] : [[spelling, places[at]]])));
}

function oneHot(encoding: TextEncoding, column: number, dtype: Dtype): Value {
  const { levels, shares } = encoding;
  const layer = `text${column}`;
  const op = { kind: 'lookup', column, places: spellingsOf(encoding), otherwise: levels.length } as const;
  const place: Value = { op, inputs: [], shape: [ROWS, 1], dtype, layer };
  const constant = (name: string, values: Iterable<number>): Value =>
    constantFor(place, `${layer}/${name}`, Float64Array.from(values));
  const hot = map('equal', place, constant('places', shares.keys()));
  // The last feature is for all other texts. Where training saw none, the categories' shares stand in.
  if (shares.length > levels.length) return hot;
  return map('where', map('less', place, constant('count', [levels.length])), hot, constant('shares', shares));
}

export function encodeFeatures(encoding: Encoding, dtype: Dtype): Value {
  const fills = Float64Array.from(encoding.flatMap((column) => (column.type === 'text' ? [] : column.fill)));
  const numbers = numbersInput(fills.length, dtype);
  const isMissing: Value = { ...numbers, op: { kind: 'isNaN' }, inputs: [numbers], layer: 'fill' };
  const filled = map('where', isMissing, constantFor(numbers, 'fill/values', fills), numbers);
  if (fills.length === encoding.length) return filled;

  // The features keep the order of the columns, so runs of numbers alternate with texts.
  const parts: Value[] = [];
  let [start, end, texts] = [0, 0, 0];
  function endRun(): void {
    if (end > start) parts.push(primitive({ kind: 'slice', axis: 1, start, end }, filled));
    start = end;
  }
  for (const column of encoding) {
    if (column.type === 'text') {
      endRun();
      parts.push(oneHot(column, texts++, dtype));
    } else end++;
  }
  endRun();
  return { ...primitive({ kind: 'concat', axis: 1 }, ...parts), layer: 'features' };
}
