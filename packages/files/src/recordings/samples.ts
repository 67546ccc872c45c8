/**
 * Reads the samples that a `Layout` describes. The reads are synchronous and share one buffer: the system already reads
 * ahead, and a promise and a fresh buffer for each chunk took ten times as long as the copy itself.
 */
import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '@radiograd/core';
import { fileError } from '../disk/file-error.ts';
import { decodeNumbers } from './datatypes.ts';
import { hasQuadrature, type Layout, type Segment } from './layout.ts';

/** A piece spans this many numbers at most, and no number takes more than 8 bytes. */
const PIECE_NUMBERS = 1 << 17;
const scratch = new Uint8Array(8 * PIECE_NUMBERS);

function segmentAt(segments: readonly Segment[], sample: number): number {
  let [low, high] = [0, segments.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (segments[middle].firstSample <= sample) low = middle;
    else high = middle - 1;
  }
  return low;
}

const partsOf = ({ datatype }: Layout): number => (datatype.isComplex ? 2 : 1);

/** The distance, in numbers, from one of a rail's values to the next. */
const stepOf = (layout: Layout): number => partsOf(layout) * (layout.isPlanar ? 1 : layout.channels);

/** Where a rail's first value lies, in numbers. Rails 2k and 2k + 1 are the I and Q of channel k. */
function firstOfRail(layout: Layout, rail: number): number {
  const part = rail % partsOf(layout);
  return layout.isPlanar ? (rail - part) * layout.samples + part : rail;
}

/** Fills `piece` with samples that lie in one segment, from the one at `byte` on. */
function readPiece(file: number, layout: Layout, channel: number, byte: number, piece: Float64Array): void {
  const { path, datatype } = layout;
  const { zero } = datatype;
  function numbersAt(first: number, count: number): ArrayLike<number> {
    const bytes = scratch.subarray(0, count * datatype.bytes);
    if (readSync(file, bytes, { position: byte + first * datatype.bytes }) < bytes.length) {
      throw new InputError(`${path} changed while it was being read. Try again.`);
    }
    return decodeNumbers(bytes, datatype);
  }
  const rails = hasQuadrature(layout) ? [2 * channel, 2 * channel + 1] : [channel];
  const step = stepOf(layout);
  // The usual file already holds I, Q, I, Q..., and a block copy converts it fastest.
  if (step === 2 && rails.length === 2) {
    piece.set(numbersAt(firstOfRail(layout, rails[0]), piece.length));
    if (zero !== 0) for (let at = 0; at < piece.length; at++) piece[at] -= zero;
    return;
  }
  piece.fill(0);
  rails.forEach((rail, part) => {
    const numbers = numbersAt(firstOfRail(layout, rail), (piece.length / 2 - 1) * step + 1);
    for (let at = 0; 2 * at < piece.length; at++) piece[2 * at + part] = numbers[at * step] - zero;
  });
}

/** Fills `into` with one channel's samples, less the datatype's zero. A real channel's Q is 0. */
export function readSamples(layout: Layout, channel: number, start: number, into: Float64Array): void {
  const { path, datatype, segments, samples } = layout;
  const end = start + into.length / 2;
  if (!(Number.isInteger(start) && Number.isInteger(end) && start >= 0 && end <= samples)) {
    throw new InputError(`Cannot read samples ${start} to ${end} of ${path}: it has ${samples}.`);
  }
  const step = stepOf(layout);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let at = start; at < end; ) {
      const index = segmentAt(segments, at);
      const { firstSample, firstByte } = segments[index];
      const stop = Math.min(end, segments[index + 1]?.firstSample ?? end, at + Math.ceil(PIECE_NUMBERS / step));
      const byte = firstByte + (at - firstSample) * step * datatype.bytes;
      readPiece(file, layout, channel, byte, into.subarray(2 * (at - start), 2 * (stop - start)));
      at = stop;
    }
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
