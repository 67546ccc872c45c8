import type { CellCollector } from '../cells/collector.ts';
import { checkSize } from '../limits.ts';
import type { SkippedLines } from '../reading.ts';
import { countSkipped } from '../skipped.ts';
import { footerKind, isCategoryRow, isTotalLabel } from './footer.ts';
import type { Layout } from './layout.ts';
import { fits, wrongWidth } from './sample.ts';
import type { RecordScanner } from './scanner.ts';

interface HeldLine {
  readonly line: number;
  readonly cells: readonly string[];
  readonly numbers: readonly number[];
  readonly kind: 'total' | 'note';
}

/** A longer run of lines without data is not a footer. */
const LONGEST_FOOTER = 1000;

/** Sorts a file's records into rows of data, which go to the collectors, and lines to skip. */
export class RowSorter {
  /** Each row's line. */
  readonly lines: number[] = [];
  readonly skipped: SkippedLines[] = [];

  /** Lines that are a footer unless more data follows. */
  private readonly held: HeldLine[] = [];
  /** First cells that proved to be categories, as "sum" and "mean" can be. */
  private readonly categories = new Set<string>();
  private readonly file: string;
  private readonly layout: Layout;
  private readonly collectors: readonly CellCollector[];
  private readonly keepsText: readonly boolean[];

  constructor(file: string, layout: Layout, collectors: readonly CellCollector[], keepsText: readonly boolean[]) {
    this.file = file;
    this.layout = layout;
    this.collectors = collectors;
    this.keepsText = keepsText;
  }

  add(record: RecordScanner): void {
    if (this.held.length === 0 && this.isPlainRow(record)) this.addRow(record.line, record.texts, record.numbers);
    else this.addUnusual(record);
  }

  /** Call it after the last record. */
  finish(): void {
    const totals = this.held.filter(({ kind }) => kind === 'total');
    const labelRepeats = new Set(totals.map(({ cells }) => labelOf(cells))).size < totals.length;
    const lastRow = this.held.findLastIndex(
      ({ kind, cells }) => kind === 'total' && (labelRepeats || isCategoryRow(cells, this.collectors, this.keepsText)),
    );
    this.releaseHeld(this.lines.length === 0 ? this.held.length : lastRow + 1);
    for (const { kind, line } of this.held) countSkipped(this.skipped, kind, line);
  }

  /** A quick test, which nearly every row passes. */
  private isPlainRow({ line, cellCount, numbers, texts }: RecordScanner): boolean {
    const { width, firstDataLine, header } = this.layout;
    if (line < firstDataLine || cellCount < width) return false;
    const isFilled = (cell: number): boolean => !Number.isNaN(numbers[cell]) || texts[cell] !== '';
    for (let cell = width; cell < cellCount; cell++) if (isFilled(cell)) return false;
    let first = 0;
    while (first < width && !isFilled(first)) first++;
    if (first === width) return false;
    if (!Number.isNaN(numbers[first])) return true;
    let second = first + 1;
    while (second < width && !isFilled(second)) second++;
    return second < width && texts[first] !== header?.cells[first] && !isTotalLabel(texts[first]);
  }

  private addUnusual(record: RecordScanner): void {
    const { line, comment } = record;
    const { header, unitsLine, firstDataLine, width } = this.layout;
    const skip = (reason: SkippedLines['reason']): void => countSkipped(this.skipped, reason, line);
    const cells = record.cells();
    // In a table of one column, pandas writes a missing cell as "", to tell it from a blank line.
    const isLoneGap = width === 1 && cells.length === 1 && record.startsWithQuote;
    if (line === header?.line) return;
    if (comment !== undefined || (/^(#|\/\/)/.test(cells[0]) && !fits(cells, width))) skip('comment');
    else if (!cells.some(Boolean) && !isLoneGap) skip('empty');
    else if (line < firstDataLine) skip(line === unitsLine ? 'units' : 'title');
    else if (header?.cells.every((name, at) => name === cells[at])) skip('repeated header');
    else {
      const kind = this.categories.has(labelOf(cells)) ? undefined : footerKind(cells, this.layout);
      if (kind && this.held.length < LONGEST_FOOTER) {
        this.held.push({ line, cells, numbers: [...record.numbers], kind });
        return;
      }
      this.releaseHeld();
      this.addCells(line, cells, record.numbers);
    }
  }

  private releaseHeld(count: number = this.held.length): void {
    for (const { line, cells, numbers, kind } of this.held.splice(0, count)) {
      if (kind === 'total') this.categories.add(labelOf(cells));
      this.addCells(line, cells, numbers);
    }
  }

  private addCells(line: number, cells: readonly string[], numbers: readonly number[]): void {
    const { width, separator } = this.layout;
    if (!fits(cells, width)) throw wrongWidth(this.file, { line, cells }, width, separator);
    this.addRow(line, cells, numbers);
  }

  private addRow(line: number, texts: readonly string[], numbers: readonly number[]): void {
    const { collectors, keepsText } = this;
    for (let column = 0; column < collectors.length; column++) {
      if (!Number.isNaN(numbers[column])) collectors[column].addNumber(numbers[column]);
      else if (keepsText[column]) collectors[column].addText(texts[column]);
      else collectors[column].addNumberOrText(texts[column]);
    }
    checkSize(this.file, this.lines.push(line), collectors.length);
  }
}

function labelOf(cells: readonly string[]): string {
  return cells.find(Boolean) ?? '';
}
