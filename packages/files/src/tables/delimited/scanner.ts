import { InputError } from '@radiograd/core';
import { MAX_LINE_BYTES } from '../limits.ts';
import { scanNumber, scanned } from './scan-number.ts';

const [TAB, LINE_FEED, CARRIAGE_RETURN, SPACE, QUOTE] = Array.from('\t\n\r "', (character) => character.charCodeAt(0));
/** A first cell such as `#3` or `#N/A` is not a comment. */
const COMMENT = /(?:#+(?![^ \r\n])|##|\/\/(?![^ \r\n])|```)([^\r\n]*)/y;
const LINE_END = /\r\n?|\n/g;

/** In `decimalMarks`: read only whole numbers in place, or nothing at all. */
export const [NO_DECIMALS, NO_NUMBERS] = [-1, -2];

/** Splits text into records. It holds one record at a time and reuses its arrays, so a row allocates nothing. */
export class RecordScanner {
  /** The current record's first line, counted from 1. */
  line = 0;
  cellCount = 0;
  /** For each cell its number, or NaN if it is in `texts`. */
  readonly numbers: number[] = [NaN];
  readonly texts: string[] = [];
  /** If the line is a comment, its text. It then has no cells. */
  comment: string | undefined;
  startsWithQuote = false;

  private text = '';
  private codes: Uint8Array = new Uint8Array();
  private at = 0;
  private nextLine = 1;
  private readonly file: string;
  private readonly separator: number;
  private readonly decimalMarks: readonly number[];

  /** A space as `separator` stands for runs of spaces and tabs. `decimalMarks` has each column's character code. */
  constructor(file: string, separator: string, decimalMarks: readonly number[] = []) {
    this.file = file;
    this.separator = separator.charCodeAt(0);
    this.decimalMarks = decimalMarks;
  }

  /** Adds whole lines. */
  feed(block: string): void {
    if (this.text.length - this.at > MAX_LINE_BYTES) this.finish();
    this.text = this.text.slice(this.at) + block;
    this.codes = codesOf(this.text);
    this.at = 0;
  }

  /** Call it after the last record. */
  finish(): void {
    if (this.at < this.text.length) throw this.unclosedQuote();
  }

  /** Moves to the next record; false if more text is needed first. */
  next(): boolean {
    const { text, codes } = this;
    if (this.at === text.length) return false;
    this.line = this.nextLine;
    this.cellCount = 0;
    let at = this.skipBlanks(this.at);
    this.startsWithQuote = codes[at] === QUOTE;
    COMMENT.lastIndex = at;
    this.comment = COMMENT.exec(text)?.[1];
    at = this.comment === undefined ? this.scanCells(at) : COMMENT.lastIndex;
    if (at < 0) {
      this.nextLine = this.line;
      return false;
    }
    this.at = at + (text.startsWith('\r\n', at) ? 2 : 1);
    this.nextLine++;
    return true;
  }

  /** A copy of the current record, with its numbers as text. */
  cells(): string[] {
    return Array.from({ length: this.cellCount }, (_, cell) =>
      Number.isNaN(this.numbers[cell]) ? this.texts[cell] : String(this.numbers[cell]),
    );
  }

  /** Gives the place of the line end, or -1 if the text ends within quotes. */
  private scanCells(start: number): number {
    const { codes, separator, numbers, decimalMarks } = this;
    for (let at = start, cell = 0; ; cell++) {
      const mark = cell < decimalMarks.length ? decimalMarks[cell] : NO_NUMBERS;
      let end = mark === NO_NUMBERS ? -1 : this.scanNumberCell(at, mark);
      numbers[cell] = end < 0 ? NaN : scanned[0];
      if (end < 0) end = this.scanTextCell(at, cell);
      if (end < 0) return -1;
      if (codes[end] === separator || separator === SPACE) {
        at = this.skipBlanks(separator === SPACE ? end : end + 1);
        if (separator !== SPACE || !isLineEnd(codes[at])) continue;
        end = at;
      }
      this.cellCount = cell + 1;
      return end;
    }
  }

  /** This and the next two give the place of the separator or line end that follows the cell, or -1. */
  private scanNumberCell(start: number, mark: number): number {
    const { codes } = this;
    const isQuoted = codes[start] === QUOTE;
    const end = scanNumber(codes, isQuoted ? start + 1 : start, mark);
    if (end < 0 || (isQuoted && codes[end] !== QUOTE)) return -1;
    return this.endOfCell(isQuoted ? end + 1 : end);
  }

  private endOfCell(contentEnd: number): number {
    if (this.endsCell(this.codes[contentEnd])) return contentEnd;
    const end = this.skipBlanks(contentEnd);
    return this.endsCell(this.codes[end]) ? end : -1;
  }

  private scanTextCell(start: number, cell: number): number {
    const { text, codes } = this;
    if (codes[start] === QUOTE) {
      let close = text.indexOf('"', start + 1);
      while (close >= 0 && codes[close + 1] === QUOTE) close = text.indexOf('"', close + 2);
      if (close < 0) return -1;
      const content = text.slice(start + 1, close);
      const lineEnds = content.match(LINE_END)?.length ?? 0;
      const end = this.endOfCell(close + 1);
      if (end >= 0) {
        this.texts[cell] = (lineEnds > 0 ? content.replace(LINE_END, '\n') : content).replaceAll('""', '"').trim();
        this.nextLine += lineEnds;
        return end;
      }
      // Text such as `"Big" Al` only starts with a quote. Across lines, though, a stray one would swallow rows.
      if (lineEnds > 0) throw this.unclosedQuote();
    }
    let end = start;
    while (!this.endsCell(codes[end])) end++;
    this.texts[cell] = text.slice(start, end).trim();
    return end;
  }

  private endsCell(code: number): boolean {
    return code === this.separator || isLineEnd(code) || (code === TAB && this.separator === SPACE);
  }

  private skipBlanks(start: number): number {
    for (let at = start; ; at++) {
      const code = this.codes[at];
      if (code !== SPACE && (code !== TAB || this.separator === TAB)) return at;
    }
  }

  private unclosedQuote(): InputError {
    return new InputError(
      `${this.file}, line ${this.line}: a quote (") opens a cell and never closes. Close or remove it.`,
    );
  }
}

function isLineEnd(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

/** A byte for each character, since bytes are quicker to read than a string. Any that is not ASCII stands as "?". */
function codesOf(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  return bytes.length === text.length ? bytes : new TextEncoder().encode(text.replace(/[\u0080-\uffff]/g, '?'));
}
