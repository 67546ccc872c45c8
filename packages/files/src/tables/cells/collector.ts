import { MAX_TEXT_CHARACTERS, MAX_TEXTS } from '../limits.ts';
import { MS_PER_DAY } from './dates.ts';
import { isMissingText } from './markers.ts';
import { type NumberStyle, POINT_STYLE, parseNumber } from './numbers.ts';

/** One of a column's different texts. */
export interface SeenText {
  readonly text: string;
  readonly firstRow: number;
  count: number;
}

/** Why a column cannot be used, with the row that shows it. */
export interface Flaw {
  readonly row: number;
  readonly cause: string;
}

/** Gathers a column's cells, row after row: numbers as they are, and each different text once. */
export class CellCollector {
  readonly style: NumberStyle;
  readonly texts: SeenText[] = [];
  rows = 0;
  values: Float64Array;
  /** For each row, 0 if it is in `values`, or else its text's place in `texts` plus 1. Absent until a text comes. */
  codes: Int32Array | undefined;
  /** The file gave its values as dates. */
  holdsDates = false;
  flaw: Flaw | undefined;

  private readonly codeOfText = new Map<string, number>();
  private characters = 0;

  constructor(expectedRows: number, style: NumberStyle = POINT_STYLE) {
    this.style = style;
    this.values = new Float64Array(expectedRows);
  }

  addNumber(value: number): void {
    if (this.rows === this.values.length) this.grow();
    this.values[this.rows++] = value;
  }

  addText(text: string): void {
    if (this.rows === this.values.length) this.grow();
    this.codes ??= new Int32Array(this.values.length);
    const code = this.codeOfText.get(text) ?? this.addNewText(text);
    if (code > 0) this.texts[code - 1].count++;
    this.codes[this.rows++] = code;
  }

  /** For a column that is mostly numbers, however they are written. */
  addNumberOrText(text: string): void {
    const isMissing = isMissingText(text);
    const value = isMissing || this.codeOfText.has(text) ? NaN : parseNumber(text, this.style);
    if (Number.isNaN(value) && !isMissing) this.addText(text);
    else this.addNumber(value);
  }

  /** For a cell of a typed format. */
  addValue(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else if (typeof value === 'string') this.addText(value.trim());
    else if (typeof value === 'boolean') this.addText(String(value));
    else if (typeof value === 'bigint' && !Number.isSafeInteger(Number(value))) this.addText(String(value));
    else if (typeof value === 'bigint') this.addNumber(Number(value));
    else if (value instanceof Date) {
      this.holdsDates = true;
      this.addNumber(value.getTime() / MS_PER_DAY);
    } else {
      if (value != null)
        this.flaw ??= { row: this.rows, cause: 'it holds a list or an object. Give each value a column of its own' };
      this.addNumber(NaN);
    }
  }

  private addNewText(text: string): number {
    this.characters += text.length;
    if (this.texts.length === MAX_TEXTS || this.characters > MAX_TEXT_CHARACTERS) {
      this.flaw ??= { row: this.rows, cause: 'it has more different texts than can be held. Use fewer rows' };
      return 0;
    }
    // A slice of a string keeps the whole string alive, which here would be the whole file. This makes a copy.
    const copy = ` ${text}`.slice(1);
    const code = this.texts.push({ text: copy, firstRow: this.rows, count: 0 });
    this.codeOfText.set(copy, code);
    return code;
  }

  private grow(): void {
    const values = new Float64Array(Math.ceil(this.rows * 1.5) + 16);
    values.set(this.values);
    this.values = values;
    if (!this.codes) return;
    const codes = new Int32Array(values.length);
    codes.set(this.codes);
    this.codes = codes;
  }
}
