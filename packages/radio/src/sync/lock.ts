/** Finds the preamble, or says why it cannot. */
import { InputError, type Recording, type Watch, yieldToEvents } from '@radiograd/core';
import {
  type Channel,
  FLAT_CHANNEL,
  FRAME_SAMPLE_RATE_HZ,
  knownChannelEstimator,
  receivedPreamble,
  SAMPLES_PER_SYMBOL,
  type Signal,
  signalOf,
  WINDOW_SAMPLES,
} from '../frame/index.ts';
import { energyOf, fitUnknownChannel, matchesThroughout, meanEnergyOf } from './fits.ts';
import { type Explain, type Refined, refine } from './refine.ts';
import { rankStretches } from './screen.ts';
import { preambleSearch } from './search.ts';
import { readStretch, STRETCH_SAMPLES } from './stretch.ts';

export interface Lock extends Refined {
  /** Where `start` lies in the recording. */
  readonly startSample: number;
  /** The matched filter's output at each symbol of the preamble. */
  readonly z: Signal;
  /** The share of z's variance that the preamble explains. */
  readonly quality: number;
}

/** Noise, and data without a preamble, reach about a quarter of this. */
const LEAST_QUALITY = 0.1;
/** 20.1 kHz at the frame's rate, in cycles a sample. The search reaches a little further, to see an offset pass it. */
const LARGEST_OFFSET = 20_100 / FRAME_SAMPLE_RATE_HZ;
const SEARCHED_BINS = 86;
const MOST_STRETCHES = 16;
/** Room around the preamble for the matched filter, and for the timing to move. */
const MARGIN_SAMPLES = 32;

/** Gives the best alignment in the stretch from a given sample, however poor it is. */
export function aligner(recording: Recording, channel: Channel | undefined): (from: number) => Promise<Lock> {
  const { fit } = knownChannelEstimator(channel ?? FLAT_CHANNEL);
  const explainTiming: Explain = (z) => fit(z).explainedEnergy;
  const explain: Explain = channel ? explainTiming : (z) => fitUnknownChannel(z).explainedEnergy;
  const search = preambleSearch(channel ?? FLAT_CHANNEL);

  return async (from) => {
    const rough = search(await readStretch(recording, from), 0, SEARCHED_BINS);
    // The preamble repeats, so part of it matches at a wrong start. A stretch centred there holds the right one too.
    const first = from + rough.start - (STRETCH_SAMPLES - WINDOW_SAMPLES) / 2;
    const stretch = await readStretch(recording, first);
    const { start, shift } = search(stretch, rough.shift, 4);

    const cut = Math.max(0, start - MARGIN_SAMPLES);
    const samples = signalOf(stretch.subarray(2 * cut, 2 * (start + WINDOW_SAMPLES + MARGIN_SAMPLES)));
    const coarse = { start: start - cut, cyclesPerSample: shift / STRETCH_SAMPLES };
    const refined = refine(samples, coarse, explain, explainTiming);
    const z = receivedPreamble(refined.received, refined.start);
    // The floor keeps a constant, whose variance is only rounding, from matching.
    const variance = Math.max(energyOf(z) - meanEnergyOf(z), 1e-6 * energyOf(z));
    const quality = (explainTiming(z) - meanEnergyOf(z)) / variance || 0;
    return { ...refined, startSample: first + cut + refined.start, z, quality };
  };
}

/** Why a match that is strong enough still cannot be used. */
function faultOf(lock: Lock, recording: Recording, channel: Channel = FLAT_CHANNEL): string | undefined {
  const { startSample, cyclesPerSample, z } = lock;
  if (Math.abs(cyclesPerSample) > LARGEST_OFFSET) {
    const limitKhz = (LARGEST_OFFSET * (recording.sampleRateHz ?? FRAME_SAMPLE_RATE_HZ)) / 1000;
    const side = cyclesPerSample > 0 ? 'above' : 'below';
    return `its carrier is more than ${Number(limitKhz.toPrecision(2))} kHz ${side} the centre. Tune the radios closer.`;
  }
  if (startSample <= -1 || startSample + WINDOW_SAMPLES - SAMPLES_PER_SYMBOL >= recording.samples) {
    return `the best match is cut off by the recording's ${startSample < 0 ? 'start' : 'end'}. Record for longer.`;
  }
  if (matchesThroughout(z, channel)) return undefined;
  return 'only a part of it matches. Check that no samples were dropped, and that it was sent and recorded at one sample rate.';
}

const tooWeak = (quality: number): string =>
  `the best match explains ${(100 * quality).toFixed(1)}% of the signal, and a lock needs ${100 * LEAST_QUALITY}%. ` +
  'Check that the recording holds the frame that "radiograd test-frame" writes, above the noise, within 20 kHz of ' +
  'the centre, and at the sample rate that it was sent at.';

function noLock({ name, sampleRateHz = FRAME_SAMPLE_RATE_HZ }: Recording, cause: string): InputError {
  const rate =
    ` The recording's rate is ${sampleRateHz / 1e6} MS/s, and the frame is made for 4 MS/s. ` +
    'Resample it to the rate that the frame was sent at.';
  return new InputError(
    `${name}: no lock on the preamble: ${cause}${sampleRateHz === FRAME_SAMPLE_RATE_HZ ? '' : rate}`,
  );
}

/** Of several frames, the clearest is taken. */
export async function findPreamble(recording: Recording, channel: Channel | undefined, watch: Watch): Promise<Lock> {
  const { samples } = recording;
  if (samples < WINDOW_SAMPLES) {
    throw noLock(recording, `it takes ${WINDOW_SAMPLES} samples, and there are ${samples}. Record for longer.`);
  }
  const alignFrom = aligner(recording, channel);
  let best = { quality: 0, cause: tooWeak(0) };
  for (const from of (await rankStretches(recording, watch)).slice(0, MOST_STRETCHES)) {
    await yieldToEvents();
    watch.signal?.throwIfAborted();
    const lock = await alignFrom(from);
    const { quality } = lock;
    const cause = quality < LEAST_QUALITY ? tooWeak(quality) : faultOf(lock, recording, channel);
    if (cause === undefined) return lock;
    if (quality > best.quality) best = { quality, cause };
  }
  throw noLock(recording, best.cause);
}
