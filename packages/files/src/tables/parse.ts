import { InputError } from '@radiograd/core';
import type { ReadOptions, TableFile } from './reading.ts';
import type { ByteSource } from './source.ts';

/** Files that people bring by mistake, by their first bytes as Latin-1 text. */
const NOT_TABLES: readonly [signature: string, advice: string][] = [
  ['PK\x03\x04', 'a spreadsheet, an npz or another zip archive. Save the table as CSV, or unpack it'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook. Save the sheet as CSV'],
  ['\x1f\x8b', 'compressed with gzip. Unpack it first'],
  ['version https://git-lfs', 'a Git LFS pointer, not the data. Run "git lfs pull"'],
];

/** Reads a table in whichever format its first bytes show. Each format's code loads only when it is needed. */
export async function parseTable(source: ByteSource, options: ReadOptions = {}): Promise<TableFile> {
  const bytes = await source.read(0, Math.min(source.size, 4096));
  const start = String.fromCharCode(...bytes);
  if (start.startsWith('\x93NUMPY')) return (await import('./npy.ts')).readNpy(source, options);
  if (start.startsWith('PAR1\x15')) return (await import('./parquet.ts')).readParquet(source, options);

  const advice = NOT_TABLES.find(([signature]) => start.startsWith(signature))?.[1];
  if (advice) throw new InputError(`${source.name} is ${advice}.`);
  if (start.slice(0, 16).includes('\0')) {
    throw new InputError(`${source.name} is not UTF-8 text, npy or Parquet. If it is a table, save it as UTF-8 CSV.`);
  }
  const text = new TextDecoder().decode(bytes).replace(/^(\s|(#|\/\/|```).*)*/, '');
  if (/^<(!doctype|html|\?xml)/i.test(text))
    throw new InputError(`${source.name} is a web page or XML. Download or save the table as CSV.`);
  if (/^\[\s*([[{]|\]\s*$)/.test(text)) return (await import('./json.ts')).readJsonList(source, options);
  if (/^(\{|\[\s*[-\d"][^\]\n]*,)/.test(text)) return (await import('./json.ts')).readJsonLines(source, options);
  return (await import('./delimited/read.ts')).readDelimited(source, options);
}
