/** One pass over a recording, and another over its bursts, which leave all that the estimate and its test need. */
import { checkFinite, chunksOf, type Recording, trackProgress, type Watch } from '@radiograd/core';
import { type Levels, levelMeter } from '../levels.ts';
import { BANDS, type FrameAdder, type FrameSums, frameAdder } from './frames.ts';
import { BINS } from './kernel.ts';
import { combined, energyAbout, type Moments, type Products, totalOf } from './moments.ts';

const BLOCKS = 32;
/** The jackknife needs many blocks with signal in them, so one that holds more of the energy than this is halved. */
const LARGEST_SHARE = 2 / BLOCKS;
/** The levels are judged from about this many samples, but from one in `LONGEST_STEP` at least, to see short bursts. */
const [METERED_SAMPLES, LONGEST_STEP] = [1 << 18, 31];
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
  readonly levels: Levels;
}

/** The sums of the samples from `from` up to `to`. */
interface Block extends FrameSums {
  readonly from: number;
  readonly to: number;
}

/**
 * The mean is known only after the pass. For any quadratic sum B over n frames x whose own mean is m,
 * Σ B(x - d) = Σ B(x) - n B(m) + n B(m - d), so two more transforms move a block's bands to it.
 */
function bandsAbout(mean: readonly number[], { moments, bands, frameSum }: FrameSums, adder: FrameAdder): Products[] {
  const frames = moments.count / (frameSum.length / 2);
  const [ofMeanFrame, ofCentredFrame] = [[0, 0], mean].map((origin) => {
    adder.input.set(frameSum.map((sum) => sum / frames));
    adder.add(frameSum.length / 2, origin);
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

  const adder = frameAdder(frameSamples);
  const first = new Float64Array(2);
  await recording.read(0, first);
  const origin = [...first];
  const advance = trackProgress('measuring', samples, onProgress);
  const meter = levelMeter(recording, Math.min(LONGEST_STEP, Math.floor(samples / METERED_SAMPLES) | 1));
  let reached = 0;
  async function sumBetween(from: number, to: number): Promise<Block> {
    for await (const { start, values } of chunksOf(recording, from, to, adder.input)) {
      signal?.throwIfAborted();
      adder.add(values.length / 2, origin);
      if (start < reached) continue;
      meter.add(values);
      reached = start + values.length / 2;
      advance(reached);
    }
    const sums = adder.take();
    // Looking for a bad value is slower than noticing its effect, so only a block that shows one is searched.
    if (!(sums.moments.ii + sums.moments.qq < 1e120)) {
      for await (const { start, values } of chunksOf(recording, from, to)) checkFinite(recording, start, values);
    }
    return { ...sums, from, to };
  }

  const even: Block[] = [];
  for (let block = 0; block < blockCount; block++)
    even.push(await sumBetween(blockStart(block), blockStart(block + 1)));
  // The samples after the last whole frame count towards the moments only.
  const rest = (await sumBetween(blockStart(blockCount), samples)).moments;
  const total = totalOf([...even.map((block) => block.moments), rest]);
  const mean = [total.i / samples, total.q / samples];

  async function halvedUntilLight(block: Block): Promise<Block[]> {
    const { from, to, moments } = block;
    const middle = from + Math.floor((to - from) / frameSamples / 2) * frameSamples;
    if (middle === from || !(energyAbout(mean, moments) > LARGEST_SHARE * energyAbout(mean, total))) return [block];
    const firstHalf = await halvedUntilLight(await sumBetween(from, middle));
    return [...firstHalf, ...(await halvedUntilLight(await sumBetween(middle, to)))];
  }
  const blocks: Block[] = [];
  for (const block of even) blocks.push(...(await halvedUntilLight(block)));

  const centred = blocks.map((block) => bandsAbout(mean, block, adder));
  return {
    origin,
    moments: blocks.map(({ moments }, at) => (at === blocks.length - 1 ? combined(moments, rest) : moments)),
    bands: Array.from({ length: BANDS }, (_, band) => centred.map((bands) => bands[band])),
    levels: meter.levels(),
  };
}
