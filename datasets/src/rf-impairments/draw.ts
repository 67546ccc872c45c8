/** Everything that is random in a frame. Each row has streams of its own, so rows can be made in any order. */
import { randomStream } from '@radiograd/core';
import {
  type Channel,
  drawQpskRail,
  drawRayleighChannel,
  FIXED_CHANNEL,
  FLAT_CHANNEL,
  HALF_SPAN_SAMPLES,
  IMPAIRMENT_NAMES,
  type Impairments,
  SAMPLES_PER_SYMBOL,
} from '@radiograd/radio/frame';
import type { RfImpairmentSettings } from './settings.ts';

/** Through the two filters, only this many data symbols reach back into the window. */
const LEAKING_SYMBOLS: number = (2 * HALF_SPAN_SAMPLES) / SAMPLES_PER_SYMBOL;

export interface FramePlan {
  readonly impairments: Impairments;
  readonly snrDb: number;
  readonly channel: Channel;
  /** The first data symbols. */
  readonly data: Readonly<Record<'re' | 'im', readonly number[]>>;
}

/** A row has the same impairments and data in every channel. */
export function drawFrame(settings: RfImpairmentSettings, row: number): FramePlan {
  const random = randomStream(settings.seed, 'frame', settings.split, row);
  const entries = IMPAIRMENT_NAMES.map((name) => {
    const [lowest, highest] = settings[name];
    return [name, lowest + (highest - lowest) * random.uniform()];
  });
  const rail = (): number[] => Array.from({ length: LEAKING_SYMBOLS }, () => drawQpskRail(random));
  const data = { re: rail(), im: rail() };
  const channel = { fixed: FIXED_CHANNEL, flat: FLAT_CHANNEL, rayleigh: drawRayleighChannel(random) }[settings.channel];
  return {
    impairments: Object.fromEntries(entries),
    snrDb: settings.snrDb[row % settings.snrDb.length],
    channel,
    data,
  };
}

const TABLE_SIZE = 2 ** 16;
let normalTable: Float32Array | undefined;

/** Normal draws, each beside its negative, scaled so that the mean is exactly 0 and the variance 1. */
function tabulateNormals(): Float32Array {
  const random = randomStream(0, 'normal table');
  const half = Array.from({ length: TABLE_SIZE / 2 }, random.normal);
  const deviation = Math.sqrt(half.reduce((sum, value) => sum + value * value, 0) / half.length);
  return Float32Array.from(half.flatMap((value) => [value / deviation, -value / deviation]));
}

/**
 * Fills an array of even length with a row's white noise, of variance 1. A logarithm and a cosine for each sample
 * would cost more than training on it, so each 32-bit random number picks two samples from a table.
 */
export function drawWhiteNoise({ seed, split }: RfImpairmentSettings, row: number, noise: Float32Array): void {
  normalTable ??= tabulateNormals();
  const table = normalTable;
  const { uniform } = randomStream(seed, 'noise', split, row);
  for (let at = 0; at < noise.length; at += 2) {
    const bits = (uniform() * 2 ** 32) | 0;
    noise[at] = table[bits >>> 16];
    noise[at + 1] = table[bits & (TABLE_SIZE - 1)];
  }
}
