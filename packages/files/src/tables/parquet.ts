import { InputError } from '@radiograd/core';
import { type AsyncBuffer, parquetMetadataAsync, parquetScan, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { CellCollector } from './cells/collector.ts';
import { checkSize } from './limits.ts';
import { buildTable, planColumns } from './plan.ts';
import type { ReadOptions, TableFile } from './reading.ts';
import type { ByteSource } from './source.ts';
import { quote } from './wording.ts';

/** Reads one column of one row group at a time. */
export async function readParquet(source: ByteSource, options: ReadOptions): Promise<TableFile> {
  const { name, size } = source;
  const damaged = (error: Error): never => {
    // The library explains itself in plain errors. The others are where it stumbled, and tell a user nothing.
    const detail = error.name === 'Error' ? ` (${quote(error.message)})` : '';
    throw new InputError(
      `${name} is cut off, damaged or of a kind that cannot be read${detail}. Save it again, or as CSV.`,
    );
  };
  const file: AsyncBuffer = {
    byteLength: size,
    async slice(start: number, end: number = size): Promise<ArrayBuffer> {
      // The library fetches ahead and would leave a rejection unhandled. It fails on the empty part instead.
      const isInside = start >= 0 && start <= end && end <= size;
      return isInside ? (await source.read(start, end)).buffer : new ArrayBuffer(0);
    },
  };
  const { scan, header, rows } = await openScan(file).catch(damaged);
  checkSize(name, rows, header.length);
  const plans = planColumns(name, header, header.length, options);

  const collectors = header.map(() => new CellCollector(rows));
  for (const range of scan.ranges) {
    for (const [position, column] of header.entries()) {
      const values = await scan.readColumn({ column, ...range }).catch(damaged);
      for (let row = 0; row < values.length; row++) collectors[position].addValue(values[row]);
    }
  }
  if (collectors.some((cells) => cells.rows !== rows)) damaged(new Error('its columns differ in length'));
  const notes: string[] = [];
  return {
    table: buildTable(plans, collectors, { file: name, hasHeader: true }, notes),
    reading: { format: 'Parquet', skipped: [], notes },
  };
}

async function openScan(
  file: AsyncBuffer,
): Promise<{ scan: Awaited<ReturnType<typeof parquetScan>>; header: string[]; rows: number }> {
  // The search for geometry columns trusts a count in the file, and a damaged one keeps it going for minutes.
  const metadata = await parquetMetadataAsync(file, { geoparquet: false });
  const header = parquetSchema(metadata).children.map(({ element }) => element.name);
  const rows = Number(metadata.num_rows);
  const groupRows = metadata.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
  if (!(rows >= 0) || rows !== groupRows) throw new Error('its row counts disagree');
  if (header.some((name) => typeof name !== 'string')) throw new Error('a column has no name');
  if (new Set(header).size < header.length) throw new Error('two columns have the same name');
  return { scan: await parquetScan({ file, metadata, compressors }), header, rows };
}
