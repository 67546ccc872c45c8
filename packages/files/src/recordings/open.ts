import { existsSync } from 'node:fs';
import { InputError, type Recording, type Watch } from '@radiograd/core';
import type { ByteSource } from '../tables/source.ts';
import { countOf } from '../tables/wording.ts';
import { COMMON_DATATYPES, type Datatype, datatypeOfPath, parseDatatype } from './datatypes.ts';
import { PACKED, withFile } from './file.ts';
import { countSamples, hasQuadrature, type Layout, selectableChannels } from './layout.ts';
import { npyLayout } from './npy.ts';
import { readSamples } from './samples.ts';
import { otherOfPair } from './sigmf/dataset.ts';
import type { Metadata } from './sigmf/metadata.ts';
import { wavLayout } from './wav.ts';

export interface OpenOptions extends Watch {
  /** A raw file's datatype, where its extension does not give it. */
  readonly format?: string;
  /** From 0. A file with several needs it. */
  readonly channel?: number;
  /** For a file that does not state it. */
  readonly sampleRateHz?: number;
}

/** Its values are in the file's own units, less the datatype's zero. It holds no file open. */
export interface RecordingFile extends Recording {
  readonly format: string;
  readonly datatype: Datatype;
  /** False for a real signal, whose Q reads as 0. */
  readonly hasQuadrature: boolean;
  /** Every file that it is read from. */
  readonly files: readonly string[];
  readonly metadata?: Metadata;
  /** How it was read, in sentences. */
  readonly notes: readonly string[];
}

/** The SigMF metadata that a path stands for: itself, a dataset's twin, or the recording of that base name. */
async function metadataPathOf(path: string): Promise<string | undefined> {
  if (/\.sigmf-meta$/i.test(path)) return path;
  if (/\.sigmf-data$/i.test(path)) return [otherOfPair(path)].find(existsSync);
  if (!existsSync(path)) return [`${path}.sigmf-meta`].find(existsSync);
  for (const candidate of [path.replace(/\.\w+$/, ''), path].map((stem) => `${stem}.sigmf-meta`).filter(existsSync)) {
    if (await (await import('./sigmf/pair.ts')).describes(candidate, path)) return candidate;
  }
  return undefined;
}

function rawLayout({ name: path, size }: ByteSource, stated: Datatype | undefined): Layout {
  const datatype = stated ?? datatypeOfPath(path);
  if (!datatype) {
    const cause = /\.sigmf-data$/i.test(path)
      ? `its metadata, ${otherOfPair(path)}, is missing`
      : 'it has no SigMF, WAV or npy header, and its extension names no datatype';
    throw new InputError(`The datatype of ${path} is unknown: ${cause}. Give it with --format: ${COMMON_DATATYPES}.`);
  }
  const samples = countSamples(path, size, datatype, 1);
  return { format: 'raw', path, datatype, samples, channels: 1, segments: [{ firstSample: 0, firstByte: 0 }] };
}

/** The layout of a file that needs no other, in whichever format its first bytes or its name show. */
async function layoutOfFile(source: ByteSource, stated: Datatype | undefined, watch: Watch): Promise<Layout> {
  const { name: path, size } = source;
  if (size === 0) throw new InputError(`${path} is empty. Record it again.`);
  const start = String.fromCharCode(...(await source.read(0, Math.min(size, 512))));
  if (/^(RIFF|RF64|BW64)....WAVE/s.test(start)) return wavLayout(source);
  if (start.startsWith('\x93NUMPY')) return npyLayout(source);
  if (PACKED.test(path) || (/\.sigmf$/i.test(path) && start.startsWith('\x1f\x8b'))) {
    throw new InputError(`${path} is compressed. Unpack it first.`);
  }
  if (start.startsWith('version https://git-lfs')) {
    throw new InputError(`${path} is a Git LFS pointer, not the recording. Run "git lfs pull".`);
  }
  if (/\.sigmf$/i.test(path) || start.startsWith('ustar', 257)) {
    return (await import('./sigmf/archive.ts')).archiveLayout(source, watch);
  }
  if (/\.sigmf-collection$/i.test(path)) {
    throw new InputError(`${path} is a SigMF collection. Name the .sigmf-meta file of one of its recordings.`);
  }
  return rawLayout(source, stated);
}

function chooseChannel(path: string, layout: Layout, channel: number | undefined): number {
  const count = selectableChannels(layout);
  if (channel === undefined ? count === 1 : Number.isInteger(channel) && channel >= 0 && channel < count) {
    return channel ?? 0;
  }
  const channels = countOf(count, count < layout.channels ? 'pair' : 'channel');
  const holds = `${path} holds ${channels}${count < layout.channels ? ' of I and Q' : ''}`;
  throw new InputError(
    count === 1
      ? `${holds}, numbered 0. Leave out --channel.`
      : `${holds}. Choose with --channel, from 0 to ${count - 1}.`,
  );
}

/** What the caller states may repeat what the file does, but not contradict it. */
function checkAgreement(path: string, layout: Layout, stated: Datatype | undefined, rateHz: number | undefined): void {
  const { datatype, sampleRateHz } = layout;
  if (stated && (stated.kind !== datatype.kind || stated.isBigEndian !== datatype.isBigEndian)) {
    throw new InputError(`${path} says that it holds ${datatype.name}, not ${stated.name}. Leave out --format.`);
  }
  if (rateHz !== undefined && !(rateHz > 0 && rateHz < Infinity)) {
    throw new InputError(`The sample rate is ${rateHz} Hz, but it must be above 0.`);
  }
  if (rateHz && sampleRateHz && rateHz !== sampleRateHz) {
    throw new InputError(`${path} says that its rate is ${sampleRateHz} Hz, not ${rateHz}. Leave out --sample-rate.`);
  }
}

function describe(path: string, layout: Layout, channel: number): string[] {
  const { format, datatype, samples, sampleRateHz, channels, notes = [] } = layout;
  const details = [
    `${format}, ${countOf(samples, 'sample')} of ${datatype.name}${sampleRateHz ? ` at ${sampleRateHz} Hz` : ''}`,
    ...(datatype.zero === 0 ? [] : [`with zero at ${datatype.zero}`]),
    ...(selectableChannels(layout) < channels ? [`channel ${2 * channel} as I and ${2 * channel + 1} as Q`] : []),
    ...(selectableChannels(layout) === channels && channels > 1 ? [`channel ${channel}`] : []),
  ];
  return [`Read ${path}: ${details.join(', ')}.`, ...notes];
}

/** Opens SigMF, WAV, npy or raw samples. It checks the file's size and hash, and keeps no samples in memory. */
export async function openRecording(path: string, options: OpenOptions = {}): Promise<RecordingFile> {
  const stated = options.format === undefined ? undefined : parseDatatype(options.format);
  const metadataPath = await metadataPathOf(path);
  // The SigMF readers load only when they are needed, since they bring libraries with them.
  const layout = metadataPath
    ? await (await import('./sigmf/pair.ts')).pairLayout(metadataPath, options)
    : await withFile(path, (source) => layoutOfFile(source, stated, options));
  if (layout.samples === 0) throw new InputError(`${path} holds no samples. Record it again.`);
  checkAgreement(path, layout, stated, options.sampleRateHz);
  const channel = chooseChannel(path, layout, options.channel);

  const { format, datatype, samples, metadata, sampleRateHz = options.sampleRateHz } = layout;
  return {
    name: path,
    samples,
    sampleRateHz,
    fullScale: datatype.fullScale,
    isRounded: datatype.isInteger,
    read: async (start, into) => readSamples(layout, channel, start, into),
    format,
    datatype,
    hasQuadrature: hasQuadrature(layout),
    files: metadataPath ? [metadataPath, layout.path] : [layout.path],
    metadata,
    notes: describe(path, { ...layout, sampleRateHz }, channel),
  };
}
