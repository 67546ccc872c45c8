// A converter with two's-complement codes, from -2^(bits - 1) to 2^(bits - 1) - 1, that rounds and saturates.
import { clippedPower, type Distribution, tailProbability } from './distribution.ts';

/** The code for a sample given as a share of full scale. There is none for +1, which takes the highest. */
export function quantize(sample: number, bits: number): number {
  const codes = 2 ** (bits - 1);
  return Math.max(Math.min(Math.round(sample * codes), codes - 1), -codes);
}

/** What comes out for a sample, both as shares of full scale. */
export const convert = (sample: number, bits: number): number => quantize(sample, bits) / (1 << (bits - 1));

/** The mean square of the error from rounding and clipping, when full scale stands at this level of the signal. */
export function noisePower(distribution: Distribution, bits: number, fullScaleVolts: number): number {
  const step = fullScaleVolts / 2 ** (bits - 1);
  const clippingAt = (volts: number): number =>
    clippedPower(distribution, volts) + ((1 - tailProbability(distribution, volts)) * step ** 2) / 12;
  // The highest code is one step short of full scale, and the lowest is on it.
  return (clippingAt(fullScaleVolts - step) + clippingAt(fullScaleVolts)) / 2;
}

/** About how often a Gaussian signal clips at its best gain. Signals with shorter tails clip more often at theirs. */
export const usualClipProbability = (bits: number): number => Math.min((0.75 * bits) / 4 ** bits, 0.1);

const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;
const NARROWINGS = 24;

/** The level to put at full scale for the least noise, by golden-section search. */
export function bestFullScale(distribution: Distribution, bits: number): number {
  const noiseAt = (volts: number): number => noisePower(distribution, bits, volts);
  const unclipped = Math.min(distribution.reachVolts, distribution.maxVolts) / (1 - 2 ** (1 - bits));
  let [low, high] = [0, unclipped];
  let best = GOLDEN_SHARE * high;
  let least = noiseAt(best);
  for (let narrowing = 0; narrowing < NARROWINGS; narrowing++) {
    // The mirror image of one golden section is the other.
    const probe = low + high - best;
    const noise = noiseAt(probe);
    const worse = noise < least ? best : probe;
    if (noise < least) [best, least] = [probe, noise];
    if (worse < best) low = worse;
    else high = worse;
  }
  // A signal that is often at its peak, such as a tone, is best not clipped at all.
  const safe = unclipped * (1 + 1e-12);
  return noiseAt(safe) < least ? safe : best;
}
