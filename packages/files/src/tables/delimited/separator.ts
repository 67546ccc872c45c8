import { kindOfCell } from '../cells/markers.ts';
import { noRows } from '../plan.ts';
import { countOfKind, type Sample, type SampleRow, takeSample } from './sample.ts';
import { RecordScanner } from './scanner.ts';

/** On a tie the first wins: a comma is the likeliest to stand within a cell. */
const SEPARATORS = ['\t', ';', '|', ','];

/** The sample under the separator that makes the most regular table of the text. */
export function chooseSample(file: string, text: string): Sample {
  const sample = declaredSample(file, text) ?? likeliestSample(file, text);
  if (sample.rows.length > 0) return sample;
  // An open quote in the first line also leaves no rows, and has a message of its own.
  const scanner = new RecordScanner(file, sample.separator);
  scanner.feed(text);
  while (scanner.next());
  scanner.finish();
  throw noRows(file);
}

function declaredSample(file: string, text: string): Sample | undefined {
  const declared = /^"?sep=([,;|\t])"?[\r\n]/i.exec(text)?.[1];
  if (declared) return takeSample(file, text, declared);
  // NIST's reference files hold other tables above the data, whose header starts with "Data:".
  const start = text.startsWith('NIST/ITL StRD') ? text.lastIndexOf('\nData:') : -1;
  if (start < 0) return undefined;
  return takeSample(file, text.slice(0, start).replace(/[^\n]/g, '') + text.slice(start).replace('Data:', ''), ' ');
}

function likeliestSample(file: string, text: string): Sample {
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
