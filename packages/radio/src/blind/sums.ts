/** One pass over a recording, which leaves all that the estimate, its errors and its test need. */
import { checkFinite, chunksOf, type Recording, trackProgress, type Watch } from '@radiograd/core';
import { BANDS, type FrameAdder, type FrameSums, frameAdder } from './frames.ts';
import { BINS } from './kernel.ts';
import { combined, type Moments, type Products, totalOf } from './moments.ts';

const BLOCKS = 32;
/** Below this, a block's frame is too short to tell the bands apart. */
export const LEAST_SAMPLES_FOR_BANDS: number = BLOCKS * 2 * BANDS;

/** What each of the recording's contiguous blocks adds up to. */
export interface Sums {
  /** The first sample. Sums about it keep their digits under any DC offset. */
  readonly origin: readonly number[];
  /** By block, about the origin. */
  readonly moments: readonly Moments[];
  /** By band and then by block, about the recording's mean. */
  readonly bands: readonly (readonly Products[])[];
}

/**
 * The mean is known only after the pass. For any quadratic sum B over n frames x whose own mean is m,
 * Σ B(x - d) = Σ B(x) - n B(m) + n B(m - d), so two more transforms move a block's bands to it.
 */
function bandsAbout(mean: readonly number[], { moments, bands, frameSum }: FrameSums, adder: FrameAdder): Products[] {
  const frames = moments.count / (frameSum.length / 2);
  const [ofMeanFrame, ofCentredFrame] = [[0, 0], mean].map((origin) => {
    adder.add(
      frameSum.map((sum) => sum / frames),
      origin,
    );
    return adder.take().bands;
  });
  return bands.map((sums, band) => combined(combined(sums, ofMeanFrame[band], -frames), ofCentredFrame[band], frames));
}

export async function sumRecording(recording: Recording, { signal, onProgress }: Watch): Promise<Sums> {
  const { samples } = recording;
  const blockCount = Math.min(BLOCKS, samples);
  const frameSamples = Math.min(BINS, Math.floor(samples / blockCount));
  const frames = Math.floor(samples / frameSamples);
  const blockStart = (block: number): number => Math.floor((block * frames) / blockCount) * frameSamples;

  const adder = await frameAdder(frameSamples);
  const first = new Float64Array(2);
  await recording.read(0, first);
  const origin = [...first];
  const advance = trackProgress('measuring', samples, onProgress);
  async function sumBetween(from: number, to: number): Promise<FrameSums> {
    for await (const { start, values } of chunksOf(recording, from, to)) {
      signal?.throwIfAborted();
      adder.add(values, origin);
      advance(start + values.length / 2);
    }
    const sums = adder.take();
    // Looking for a bad value is slower than noticing its effect, so only a block that shows one is searched.
    if (!(sums.moments.ii + sums.moments.qq < 1e120)) {
      for await (const { start, values } of chunksOf(recording, from, to)) checkFinite(recording, start, values);
    }
    return sums;
  }

  const blocks: FrameSums[] = [];
  for (let block = 0; block < blockCount; block++)
    blocks.push(await sumBetween(blockStart(block), blockStart(block + 1)));
  const moments = blocks.map((block) => block.moments);
  // The samples after the last whole frame count towards the moments only.
  const rest = await sumBetween(blockStart(blockCount), samples);
  moments[blockCount - 1] = combined(moments[blockCount - 1], rest.moments);

  const { i, q } = totalOf(moments);
  const centred = blocks.map((block) => bandsAbout([i / samples, q / samples], block, adder));
  return { origin, moments, bands: Array.from({ length: BANDS }, (_, band) => centred.map((bands) => bands[band])) };
}
