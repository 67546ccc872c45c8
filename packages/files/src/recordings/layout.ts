/** Where a file keeps its numbers. Each format's reader works out a `Layout`, and `samples.ts` reads them all. */
import { InputError } from '@radiograd/core';
import { countOf } from '../tables/wording.ts';
import type { Datatype } from './datatypes.ts';
import type { Metadata } from './sigmf/metadata.ts';

/** A run of samples with nothing between them. */
export interface Segment {
  readonly firstSample: number;
  readonly firstByte: number;
}

export interface Layout {
  readonly format: string;
  /** The file that holds the samples. */
  readonly path: string;
  readonly datatype: Datatype;
  readonly samples: number;
  /** As stored: a pair of real channels counts as two. */
  readonly channels: number;
  /** Each channel lies whole after the one before. Otherwise the channels take turns, sample by sample. */
  readonly isPlanar?: boolean;
  readonly segments: readonly Segment[];
  readonly sampleRateHz?: number;
  readonly metadata?: Metadata;
  readonly notes?: readonly string[];
}

export const valueBytes = ({ bytes, isComplex }: Datatype): number => (isComplex ? 2 * bytes : bytes);

/** How many samples fill `bytes`. A part of one left over means that the file is cut off. */
export function countSamples(file: string, bytes: number, datatype: Datatype, channels: number): number {
  const sampleBytes = channels * valueBytes(datatype);
  if (bytes % sampleBytes === 0) return bytes / sampleBytes;
  throw new InputError(
    `${file} is cut off, or is not ${datatype.name}: it ends ${countOf(bytes % sampleBytes, 'byte')} into a sample ` +
      `of ${sampleBytes} bytes. Check the datatype, then copy the file again or trim those bytes.`,
  );
}

/** Real channels pair up as I and Q, as in a WAV file. An odd number of them cannot. */
export const hasQuadrature = ({ datatype, channels }: Layout): boolean => datatype.isComplex || channels % 2 === 0;

export const selectableChannels = (layout: Layout): number =>
  !layout.datatype.isComplex && hasQuadrature(layout) ? layout.channels / 2 : layout.channels;
