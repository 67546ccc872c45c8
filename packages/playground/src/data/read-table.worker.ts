import { InputError, type Table } from '@radiograd/core';
import { blobSource, describeReading, parseTable } from '@radiograd/files/tables';
import { expose } from 'comlink';
import { withoutFlags } from './without-flags.ts';

/** The page and each of its workers hold a copy of the table. */
const MOST_MEGABYTES = 50;

export interface DroppedTable {
  readonly table: Table;
  /** How the file was read, as sentences. */
  readonly reading: readonly string[];
}

async function read(file: File): Promise<DroppedTable> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new InputError(
      `${file.name} is larger than the playground's ${MOST_MEGABYTES} MB. Use a part of its rows, or the command line.`,
    );
  }
  const parsed = await parseTable(blobSource(file.name, file));
  const columns = parsed.table.columns.map((column) => ({
    ...column,
    fault: column.fault && withoutFlags(column.fault),
  }));
  return { table: { ...parsed.table, columns }, reading: describeReading(parsed) };
}

export type TableReader = { read: typeof read };

expose({ read });
