import { InputError } from '@radiograd/core';
import { type CellKind, kindOfCell } from '../cells/markers.ts';
import { checkSize } from '../limits.ts';
import { RecordScanner } from './scanner.ts';

export interface SampleRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly kinds: readonly CellKind[];
}

/** A file's first rows under one separator. */
export interface Sample {
  readonly separator: string;
  /** Neither empty nor comments. */
  readonly rows: readonly SampleRow[];
  /** By line. */
  readonly comments: ReadonlyMap<number, string>;
  /** The number of cells that the rows of data have. */
  readonly width: number;
  /** How many rows and values have that width. */
  readonly support: number;
}

const SAMPLE_ROWS = 300;
/** On a tie the first wins: a comma is the likeliest to stand within a cell. */
const SEPARATORS = ['\t', ';', '|', ','];

export function countOfKind(kinds: readonly CellKind[], kind: CellKind): number {
  return kinds.filter((other) => other === kind).length;
}

export function takeSample(file: string, text: string, separator: string): Sample {
  const scanner = new RecordScanner(file, separator);
  scanner.feed(text);
  const rows: SampleRow[] = [];
  const comments = new Map<number, string>();
  while (rows.length < SAMPLE_ROWS && nextOrStop(scanner)) {
    if (separator !== ' ') checkSize(file, 0, scanner.cellCount);
    if (scanner.comment !== undefined) comments.set(scanner.line, scanner.comment);
    const cells = scanner.cells();
    if (cells.some(Boolean)) rows.push({ line: scanner.line, cells, kinds: cells.map(kindOfCell) });
  }
  const supportOfWidth = new Map([[1, 0]]);
  for (const { kinds } of rows) {
    // Any line is a row of one cell, so that alone shows nothing.
    const weight = Number(kinds.length > 1) + countOfKind(kinds, 'value');
    supportOfWidth.set(kinds.length, (supportOfWidth.get(kinds.length) ?? 0) + weight);
  }
  const [width, support] = [...supportOfWidth].reduce((best, other) => (other[1] > best[1] ? other : best));
  return { separator, rows, comments, width, support };
}

/** Under a wrong separator, good quotes can look broken. The pass that reads the data reports those that are. */
function nextOrStop(scanner: RecordScanner): boolean {
  try {
    return scanner.next();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The sample under the separator that makes the most regular table of the text. */
export function chooseSample(file: string, text: string): Sample {
  const declared = /^"?sep=([,;|\t])"?[\r\n]/i.exec(text)?.[1];
  if (declared) return takeSample(file, text, declared);

  const [best] = SEPARATORS.filter((separator) => text.includes(separator))
    .map((separator) => takeSample(file, text, separator))
    .filter(({ width }) => width > 1)
    .sort((a, b) => b.support - a.support);
  const regular = best ? regularRows(best) : [];
  const holdsRuns = regular.filter(({ cells, kinds }) =>
    cells.some((cell, at) => kinds[at] === 'text' && isRunOfNumbers(cell)),
  );
  const isPlain = holdsRuns.length * 2 < regular.length;
  if (isPlain && regular.length * 1.1 > best.rows.length) return best;

  // Spaces also stand within cells, so they count only where no other separator does well.
  const spaced = takeSample(file, text, ' ');
  const spacedRows = regularRows(spaced);
  const splitsValues = spacedRows.some(({ kinds }) => countOfKind(kinds, 'value') > 0);
  if (spaced.width === 1 || !splitsValues) return best ?? takeSample(file, text, '\t');
  const isBetter = isPlain ? spacedRows.length > 2 * regular.length : !best || spaced.support >= best.support;
  return isBetter ? spaced : best;
}

function regularRows({ rows, width }: Sample): SampleRow[] {
  return rows.filter(({ cells }) => cells.length === width);
}

function isRunOfNumbers(cell: string): boolean {
  const words = cell.split(/\s+/, 20);
  return words.length > 1 && words.filter((word) => kindOfCell(word) !== 'text').length > words.length * 0.7;
}
