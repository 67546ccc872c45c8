import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomStream } from '@radiograd/core';
import { readTable } from '@radiograd/files';
import type { SpeedCase } from '../case.ts';
import { timePeers } from '../peers.ts';
import { inTemporaryFolder } from './temporary-folder.ts';

const [ROWS, COLUMNS] = [1_000_000, 50];
/** The file repeats a block of this many rows, which is quicker to make and no quicker to read. */
const BLOCK_ROWS = 2000;

function csvPieces(seed: number): string[] {
  const { normal } = randomStream(seed, 'csv');
  const line = (cell: (column: number) => string): string =>
    `${Array.from({ length: COLUMNS }, (_, column) => cell(column)).join(',')}\n`;
  const block = Array.from({ length: BLOCK_ROWS }, () => line(() => normal().toFixed(6))).join('');
  return [line((column) => `x${column}`), ...Array(ROWS / BLOCK_ROWS).fill(block)];
}

/** Reads 1,000,000 rows of 50 numbers. The peak is the whole process's, so it means most when this case runs alone. */
export const readCsv: SpeedCase = {
  isDefault: false,
  run: (context) =>
    inTemporaryFolder(async (folder) => {
      const path = join(folder, 'table.csv');
      await writeFile(path, csvPieces(context.seed), { signal: context.signal });
      const start = performance.now();
      const { table } = await readTable(path);
      const ms = performance.now() - start;

      const numbersMB = (table.rows * table.columns.length * Float64Array.BYTES_PER_ELEMENT) / 2 ** 20;
      const figures = { numbersMB, peakMB: process.resourceUsage().maxRSS / 1024 };
      const peers = ['numpy', 'pandas'].map((needs) => [
        needs,
        { script: 'read_csv.py', needs, arguments: [needs, path] },
      ]);
      return { ms, figures, peers: await timePeers(Object.fromEntries(peers), context) };
    }),
};
