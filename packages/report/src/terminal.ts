import stringWidth from 'fast-string-width';
import { headingOf, type ReportDocument, visibleSections } from './document.ts';
import { printable } from './printable.ts';
import { formatCell, holdsText, type ResultTable } from './result-table.ts';
import { wrap } from './wrap.ts';

const GAP = '  ';
/** Text is not wrapped into a narrower column than this, even if the table is then too wide. */
const NARROWEST_WRAPPED = 20;

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

function spaceAfter(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Pads the spreads to one width, so that the ± signs line up. */
function alignSpreads(texts: readonly string[]): string[] {
  const spreads = texts.map((text) => text.match(/ ±.*/)?.[0] ?? '');
  const width = widest(spreads);
  return texts.map((text, at) => text + spaceAfter(spreads[at], width));
}

interface Column {
  readonly isText: boolean;
  /** The heading, and then the cells. */
  readonly texts: readonly string[];
}

function columnsOf(table: ResultTable): Column[] {
  return table.columns.map((column, at) => {
    const isText = holdsText(table, at);
    const cells = table.rows.map((row) => printable(formatCell(row[at], column)));
    return { isText, texts: [printable(column.heading), ...(isText ? cells : alignSpreads(cells))] };
  });
}

/** The columns' widths, with the widest text narrowed until they fit. */
function fitWidths(columns: readonly Column[], width: number): number[] {
  const natural = columns.map(({ texts }) => widest(texts));
  const cappedAt = (cap: number): number[] =>
    natural.map((each, at) => (columns[at].isText ? Math.min(each, cap) : each));
  let cap = width;
  while (cap > NARROWEST_WRAPPED && cappedAt(cap).reduce((sum, each) => sum + GAP.length + each) > width) cap--;
  return cappedAt(cap);
}

function renderGrid(table: ResultTable, width: number): string[] {
  const columns = columnsOf(table);
  const widths = fitWidths(columns, width);
  function align(text: string, at: number): string {
    const space = spaceAfter(text, widths[at]);
    return columns[at].isText ? text + space : space + text;
  }
  const [headings, ...rows] = columns[0].texts.map((_, row) => {
    const cells = columns.map(({ texts }, at) => wrap(texts[row], widths[at]));
    const length = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length }, (_, line) => cells.map((lines, at) => align(lines[line] ?? '', at)).join(GAP));
  });
  return [...headings, widths.map((each) => '-'.repeat(each)).join(GAP), ...rows.flat()];
}

function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

/**
 * The table as aligned lines, each ending in a line break. Text is set to the left and numbers to the right. Text that
 * would pass `width` is wrapped.
 */
export function renderTerminal(table: ResultTable, width: number = Infinity): string {
  const { title, notes = [] } = table;
  const above = title === undefined ? [] : [...wrap(title, width), ''];
  const below = notes.length === 0 ? [] : ['', ...notes.flatMap((note) => wrap(note, width))];
  return joinLines([...above, ...renderGrid(table, width), ...below]);
}

/** A whole report. A figure with no table gets one line, which points to the page if there is one. */
export function renderTerminalDocument(document: ReportDocument, width: number, page: string | undefined): string {
  const opening = [document.title, ...document.introduction].flatMap((text) => wrap(text, width));
  const sections = visibleSections(document).map(([name, section]) => {
    if (section.shown) return renderTerminal(section.shown, width);
    return joinLines([
      printable(`${headingOf(name, section)} (${page ? `drawn in ${page}` : 'drawn only with --out'})`),
    ]);
  });
  return [joinLines(opening), ...sections].join('\n');
}
