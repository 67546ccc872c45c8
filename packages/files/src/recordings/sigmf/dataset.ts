/** The samples that SigMF metadata describes, in a file of their own or inside an archive. */
import { createHash } from 'node:crypto';
import { InputError, trackProgress, type Watch } from '@radiograd/core';
import type { ByteSource } from '../../tables/source.ts';
import { countOf, quote } from '../../tables/wording.ts';
import { parseDatatype } from '../datatypes.ts';
import { countSamples, type Layout, type Segment, valueBytes } from '../layout.ts';
import type { Metadata } from './metadata.ts';

/** A file, or a member of an archive. */
export interface Dataset extends ByteSource {
  readonly path: string;
  readonly firstByte: number;
}

/** The name of the dataset that lies beside a metadata file. */
export function datasetName({ global }: Metadata, metadataName: string, file: string): string {
  const named = global['core:dataset'];
  if (named && (/[/\\\0]/.test(named) || named === '..')) {
    throw new InputError(
      `${file}: core:dataset is ${quote(named)}, but SigMF allows only a file name. ` +
        'Put the dataset beside the metadata, and name it without a folder.',
    );
  }
  if (named) return named;
  if (global['core:metadata_only']) {
    throw new InputError(`${file} is metadata only (core:metadata_only), with no samples. Name a full recording.`);
  }
  return otherOfPair(metadataName);
}

/** `a.sigmf-data` for `a.sigmf-meta`, and the other way round. */
export function otherOfPair(path: string): string {
  const others: Record<string, string> = { meta: 'data', data: 'meta', META: 'DATA', DATA: 'META' };
  return path.slice(0, -4) + (others[path.slice(-4)] ?? others[path.slice(-4).toLowerCase()]);
}

const HASH_BLOCK_BYTES = 1 << 20;

async function checkHash(dataset: Dataset, expected: string, { signal, onProgress }: Watch): Promise<void> {
  const hash = createHash('sha512');
  const advance = trackProgress('checking the SHA-512', dataset.size, onProgress);
  for (let at = 0; at < dataset.size; at += HASH_BLOCK_BYTES) {
    signal?.throwIfAborted();
    const end = Math.min(at + HASH_BLOCK_BYTES, dataset.size);
    hash.update(await dataset.read(at, end));
    advance(end);
  }
  if (hash.digest('hex') === expected.trim().toLowerCase()) return;
  throw new InputError(
    `${dataset.name} does not match the SHA-512 hash in its metadata: it is cut off, damaged or edited. ` +
      'Copy it again or, if you changed it on purpose, remove core:sha512 from the metadata.',
  );
}

/** Indices count from `core:offset` in a recording that was split, though some writers count them from 0 even so. */
function firstIndex({ global, captures }: Metadata): number {
  const offset = global['core:offset'] ?? 0;
  return (captures[0]?.['core:sample_start'] ?? offset) >= offset ? offset : 0;
}

/** Each capture's header lies just where its samples would otherwise begin. */
function segmentsOf(metadata: Metadata, file: string, firstByte: number, sampleBytes: number): Segment[] {
  const segments: Segment[] = [{ firstSample: 0, firstByte }];
  let headerBytes = 0;
  for (const capture of metadata.captures) {
    if (!capture['core:header_bytes']) continue;
    const firstSample = capture['core:sample_start'] - firstIndex(metadata);
    if (firstSample < segments[segments.length - 1].firstSample) {
      throw new InputError(`${file}: the captures are out of order. Sort them by core:sample_start.`);
    }
    headerBytes += capture['core:header_bytes'];
    segments.push({ firstSample, firstByte: firstByte + headerBytes + firstSample * sampleBytes });
  }
  return segments;
}

/** Annotations are not needed, so one that is malformed is passed over. */
const numberIn = (field: unknown): number => (typeof field === 'object' ? Number.NaN : Number(field));

function notesOn(metadata: Metadata, samples: number): string[] {
  const end = firstIndex(metadata) + samples;
  const isOverrun = metadata.annotations.some(
    (annotation) => numberIn(annotation['core:sample_start']) + numberIn(annotation['core:sample_count'] ?? 0) > end,
  );
  const tunings = new Set(metadata.captures.flatMap((capture) => capture['core:frequency'] ?? [])).size;
  return [
    ...(isOverrun ? ['An annotation runs past the last sample, so the recording may be cut off.'] : []),
    ...(tunings > 1 ? [`The captures are tuned to ${tunings} frequencies, and are read as one recording.`] : []),
  ];
}

/** `file` names the metadata. The dataset's hash, if it has one, is checked here. */
export async function sigmfLayout(metadata: Metadata, file: string, dataset: Dataset, watch: Watch): Promise<Layout> {
  const { global, captures } = metadata;
  const datatype = parseDatatype(global['core:datatype'], `${file}: core:datatype`);
  const channels = global['core:num_channels'] ?? 1;
  const sampleBytes = channels * valueBytes(datatype);
  const segments = segmentsOf(metadata, file, dataset.firstByte, sampleBytes);

  const otherBytes = captures.reduce(
    (sum, capture) => sum + (capture['core:header_bytes'] ?? 0),
    global['core:trailing_bytes'] ?? 0,
  );
  const lastStart = captures.reduce((last, capture) => Math.max(last, capture['core:sample_start']), 0);
  const leastBytes = otherBytes + Math.max(0, lastStart - firstIndex(metadata)) * sampleBytes;
  if (dataset.size < leastBytes) {
    throw new InputError(
      `${dataset.name} is cut off: its metadata describes ${countOf(leastBytes, 'byte')} at least, ` +
        `and it holds ${countOf(dataset.size, 'byte')}. Copy it again.`,
    );
  }
  const samples = countSamples(dataset.name, dataset.size - otherBytes, datatype, channels);
  if (global['core:sha512']) await checkHash(dataset, global['core:sha512'], watch);

  const sampleRateHz = global['core:sample_rate'] ?? undefined;
  const notes = notesOn(metadata, samples);
  return { format: 'SigMF', path: dataset.path, datatype, samples, channels, segments, sampleRateHz, metadata, notes };
}
