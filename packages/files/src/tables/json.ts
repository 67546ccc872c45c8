import { InputError, placeOfRow, type TableOrigin } from '@radiograd/core';
import { CellCollector } from './cells/collector.ts';
import { checkSize, MAX_JSON_LIST_BYTES } from './limits.ts';
import { buildTable, noRows, planColumns } from './plan.ts';
import type { ReadOptions, SkippedLines, TableFile } from './reading.ts';
import { countSkipped } from './skipped.ts';
import type { ByteSource } from './source.ts';
import { decodeText, textBlocks } from './text.ts';

/** Rows that share so few keys that the table has this many cells for each byte of the file are not a table. */
const MAX_CELLS_PER_BYTE = 100;

/** Reads JSON Lines: one object or list a line. */
export async function readJsonLines(source: ByteSource, options: ReadOptions): Promise<TableFile> {
  const rows = rowGatherer(source);
  const lines: number[] = [];
  const skipped: SkippedLines[] = [];
  let line = 0;
  const place = (): string => `${source.name}, line ${line}`;
  for await (const block of textBlocks(source)) {
    for (const untrimmed of block.split(/\r\n?|\n/).slice(0, -1)) {
      line++;
      const text = untrimmed.trim();
      if (text === '' || /^(#|\/\/|```)/.test(text)) {
        countSkipped(skipped, text === '' ? 'empty' : 'comment', line);
        continue;
      }
      rows.add(parseJson(text.endsWith(',') ? text.slice(0, -1) : text, place), place);
      lines.push(line);
    }
  }
  return rows.finish(options, skipped, Int32Array.from(lines));
}

/** Reads one JSON list of objects or lists. */
export async function readJsonList(source: ByteSource, options: ReadOptions): Promise<TableFile> {
  if (source.size > MAX_JSON_LIST_BYTES) {
    throw new InputError(
      `${source.name} is a JSON list of more than ${MAX_JSON_LIST_BYTES >> 20} MB. Save it as JSON Lines.`,
    );
  }
  const list = parseJson(decodeText(await source.read(0, source.size), source.name), () => source.name) as unknown[];
  const rows = rowGatherer(source);
  const origin = { file: source.name, hasHeader: true };
  for (const [row, value] of list.entries()) rows.add(value, () => placeOfRow(origin, row));
  return rows.finish(options, []);
}

function parseJson(text: string, place: () => string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Python writes NaN and Infinity bare, which JSON does not allow.
    const quoted = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|(NaN|-?Infinity)/g, (all, bare) =>
      bare ? `"${bare}"` : all,
    );
    if (quoted !== text) return parseJson(quoted, place);
    const cause = JSON.stringify((error as Error).message)
      .slice(1, -1)
      .replaceAll('\\"', '"');
    throw new InputError(
      `${place()}: this is not valid JSON (${cause}). Write one object a line, or one list of objects.`,
    );
  }
}

interface RowGatherer {
  add(row: unknown, place: () => string): void;
  finish(options: ReadOptions, skipped: SkippedLines[], lines?: Int32Array): TableFile;
}

function rowGatherer({ name: file, size }: ByteSource): RowGatherer {
  const columns = new Map<string, CellCollector>();
  let rows = 0;
  /** If the rows are lists, their length. */
  let listLength: number | undefined;
  const fillUp = (cells: CellCollector): void => {
    while (cells.rows < rows) cells.addNumber(NaN);
  };
  return {
    add(row: unknown, place: () => string): void {
      if (typeof row !== 'object' || row === null)
        throw new InputError(`${place()}: a row must be an object or a list. Correct or remove it.`);
      const length = Array.isArray(row) ? row.length : undefined;
      if (rows === 0) listLength = length;
      if (length !== listLength) {
        const first = listLength === undefined ? 'an object' : `a list of ${listLength}`;
        throw new InputError(`${place()}: the first row is ${first}, and this one is not. Write every row alike.`);
      }
      for (const key of Object.keys(row)) {
        let cells = columns.get(key);
        if (!cells) {
          cells = new CellCollector(0);
          checkSize(file, rows, columns.set(key, cells).size);
        }
        fillUp(cells);
        cells.addValue((row as Record<string, unknown>)[key]);
      }
      checkSize(file, ++rows, columns.size);
      if (rows * columns.size > MAX_CELLS_PER_BYTE * size) {
        throw new InputError(`${place()}: the rows have hardly any keys in common. Give every row the same keys.`);
      }
    },
    finish(options: ReadOptions, skipped: SkippedLines[], lines?: Int32Array): TableFile {
      if (columns.size === 0) throw noRows(file);
      const origin: TableOrigin = { file, hasHeader: listLength === undefined, lines };
      const plans = planColumns(file, origin.hasHeader ? [...columns.keys()] : undefined, columns.size, options);
      for (const cells of columns.values()) fillUp(cells);
      const notes: string[] = [];
      return {
        table: buildTable(plans, [...columns.values()], origin, notes),
        reading: { format: 'JSON', skipped, notes },
      };
    },
  };
}
