import type { ReadOptions, TableFile } from './reading.ts';
import type { ByteSource } from './source.ts';

export async function parseTable(source: ByteSource, _options: ReadOptions = {}): Promise<TableFile> {
  throw new Error(`No reader for ${source.name} yet.`);
}
