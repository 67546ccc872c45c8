import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { checkFinite, chunksOf, InputError, type Recording, trackProgress, type Watch } from '@radiograd/core';
import { checkOutputs } from '../disk/outputs.ts';
import { writeFileAtomically, writeFilesAtomically } from '../disk/write.ts';
import { type Datatype, datatypeOfPath, encodeNumbers, parseDatatype } from './datatypes.ts';
import { PACKED } from './file.ts';
import { npyHeader } from './npy.ts';
import type { RecordingFile } from './open.ts';
import { otherOfPair } from './sigmf/dataset.ts';
import { asWav, wavHeader } from './wav.ts';

export interface WriteOptions extends Watch {
  /** By default the datatype that the extension names, or else floats, which neither round nor clip. */
  readonly format?: string;
}

/** Where a recording will go, and in what form. */
export interface RecordingTarget {
  readonly container: 'raw' | 'wav' | 'npy' | 'pair' | 'archive';
  /** The samples' file comes first. */
  readonly files: readonly string[];
  readonly datatype: Datatype;
}

export interface WrittenRecording extends RecordingTarget {
  /** How many values lay beyond an integer datatype's range, and were held at its end. */
  readonly clipped: number;
}

/** A recording, with the files and metadata that it came from, if any. */
type RecordingSource = Recording & Partial<Pick<RecordingFile, 'files' | 'metadata' | 'datatype'>>;

const CONTAINERS: ReadonlyMap<string, RecordingTarget['container']> = new Map([
  ['wav', 'wav'],
  ['npy', 'npy'],
  ['sigmf-meta', 'pair'],
  ['sigmf-data', 'pair'],
  ['sigmf', 'archive'],
]);
const WAV_DATATYPES = ['cu8', 'ci16_le', 'ci32_le', 'cf32_le', 'cf64_le'];
/** More clipping than this share would spoil the recording. */
const MOST_CLIPPED = 0.01;

function chooseDatatype(path: string, source: RecordingSource, format: string | undefined): Datatype {
  const named = datatypeOfPath(path);
  const fallback = source.datatype?.kind === 'f64' ? 'cf64_le' : 'cf32_le';
  const datatype = format === undefined ? (named ?? parseDatatype(fallback)) : parseDatatype(format);
  if (named && named.name !== datatype.name) {
    throw new InputError(`The name ${path} promises ${named.name}, not ${datatype.name}. Change one of them.`);
  }
  if (!datatype.isComplex) throw new InputError(`${datatype.name} has no room for Q. Use c${datatype.name.slice(1)}.`);
  return datatype;
}

/** Throws the `InputError` that `writeRecording` would before its first sample, so that a long job can fail early. */
export async function planRecording(path: string, source: RecordingSource, format?: string): Promise<RecordingTarget> {
  if (PACKED.test(path) || /\.(csv|tsv|txt|json|mat)$/i.test(path)) {
    throw new InputError(
      `${path}: recordings are not written in that format. End the name with .sigmf-meta, .sigmf, .wav, .npy or .cf32.`,
    );
  }
  const extension = /\.([\w-]+)$/.exec(path)?.[1].toLowerCase() ?? '';
  const container = CONTAINERS.get(extension) ?? 'raw';
  const datatype = chooseDatatype(path, source, format);
  const files = container === 'pair' ? [path, otherOfPair(path)] : [path];
  if (extension === 'sigmf-meta') files.reverse();
  await checkOutputs(files, source.files ?? []);
  if (container !== 'wav') return { container, files, datatype };

  if (!WAV_DATATYPES.includes(datatype.name)) {
    throw new InputError(`${path}: WAV cannot hold ${datatype.name}. Use one of ${WAV_DATATYPES.join(', ')}.`);
  }
  if (!(source.sampleRateHz && source.sampleRateHz < 2 ** 32 - 1)) {
    throw new InputError(`${path}: WAV needs a sample rate under 4 GHz. Give --sample-rate, or write another format.`);
  }
  return { container, files, datatype: asWav(datatype) };
}

async function* after(header: Uint8Array, pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield header;
  yield* pieces;
}

async function writeSigmf(
  target: RecordingTarget,
  source: RecordingSource,
  pieces: AsyncIterable<Uint8Array>,
): Promise<void> {
  const { container, files, datatype } = target;
  const { metadataText } = await import('./sigmf/metadata.ts');
  const hash = createHash('sha512');
  async function* dataset(): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      hash.update(piece);
      yield piece;
    }
  }
  const fields = { 'core:datatype': datatype.name, 'core:sample_rate': source.sampleRateHz };
  // A generator, since the hash is known only once the dataset is written.
  function* metadata(): Generator<Buffer> {
    yield Buffer.from(metadataText({ ...fields, 'core:sha512': hash.digest('hex') }, source.metadata));
  }
  if (container === 'pair') {
    return writeFilesAtomically([
      [files[0], dataset()],
      [files[1], metadata()],
    ]);
  }
  const { ARCHIVE_END, archiveMember } = await import('./sigmf/archive.ts');
  const name = basename(files[0]).replace(/\.sigmf$/i, '') || 'recording';
  async function* archive(): AsyncGenerator<Uint8Array> {
    yield* archiveMember(`${name}/${name}.sigmf-data`, 2 * source.samples * datatype.bytes, dataset());
    const [text] = metadata();
    yield* archiveMember(`${name}/${name}.sigmf-meta`, text.length, [text]);
    yield ARCHIVE_END;
  }
  return writeFileAtomically(files[0], archive());
}

/**
 * Streams a recording into the format that the path's extension names, keeping its level relative to full scale.
 * The files are replaced whole or not at all, and none of the files that the recording is read from ever is.
 */
export async function writeRecording(
  path: string,
  source: RecordingSource,
  { format, signal, onProgress }: WriteOptions = {},
): Promise<WrittenRecording> {
  const target = await planRecording(path, source, format);
  const { container, datatype } = target;
  const { samples, sampleRateHz = 0 } = source;
  const advance = trackProgress(`writing ${path}`, samples, onProgress);
  let clipped = 0;
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for await (const { start, values } of chunksOf(source)) {
      signal?.throwIfAborted();
      checkFinite(source, start, values);
      const encoded = encodeNumbers(values, datatype.fullScale / source.fullScale, datatype);
      clipped += encoded.clipped;
      if (clipped > MOST_CLIPPED * 2 * samples) {
        throw new InputError(
          `${path}: over ${100 * MOST_CLIPPED}% of the values are beyond full scale, and ${datatype.name} would ` +
            'clip them. Write cf32_le, or lower the level.',
        );
      }
      yield encoded.bytes;
      advance(start + values.length / 2);
    }
  }
  if (container === 'raw') await writeFileAtomically(path, pieces());
  else if (container === 'npy') await writeFileAtomically(path, after(npyHeader(samples, datatype), pieces()));
  else if (container === 'wav') {
    await writeFileAtomically(path, after(wavHeader(samples, datatype, sampleRateHz), pieces()));
  } else await writeSigmf(target, source, pieces());
  return { ...target, clipped };
}
