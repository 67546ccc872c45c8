/** A SigMF recording as two files in one folder. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, type Watch } from '@radiograd/core';
import { withFile } from '../file.ts';
import type { Layout } from '../layout.ts';
import { datasetName, sigmfLayout } from './dataset.ts';
import { readMetadata } from './metadata.ts';

export async function pairLayout(metadataPath: string, watch: Watch): Promise<Layout> {
  const metadata = await withFile(metadataPath, readMetadata);
  const path = join(dirname(metadataPath), datasetName(metadata, basename(metadataPath), metadataPath));
  if (!existsSync(path)) {
    throw new InputError(
      `${metadataPath} describes the dataset ${path}, which is missing. Put it beside the metadata.`,
    );
  }
  return withFile(path, (source) => sigmfLayout(metadata, metadataPath, { ...source, path, firstByte: 0 }, watch));
}

/** Whether metadata names this file as its dataset. */
export async function describes(metadataPath: string, path: string): Promise<boolean> {
  const metadata = await withFile(metadataPath, readMetadata);
  return metadata.global['core:dataset'] === basename(path);
}
