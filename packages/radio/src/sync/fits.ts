/** What the lock and the estimate ask of the least-squares fits. */
import {
  type Channel,
  type Complex,
  complex,
  conjugate,
  innerProduct,
  knownChannelEstimator,
  magnitude,
  minus,
  PREAMBLE_SYMBOLS,
  plus,
  preambleColumns,
  type Signal,
  times,
  type UnknownChannelFit,
  unknownChannelEstimator,
} from '../frame/index.ts';

/** The lock falls on the strongest echo, so others may come before it. */
const [FIRST_ECHO, LAST_ECHO] = [-8, 15];
export const UNKNOWN_CHANNEL_WEIGHTS: number = 2 * (LAST_ECHO - FIRST_ECHO + 1) + 1;
let unknownChannel: ((z: Signal) => UnknownChannelFit) | undefined;

export function fitUnknownChannel(z: Signal): UnknownChannelFit {
  unknownChannel ??= unknownChannelEstimator(FIRST_ECHO, LAST_ECHO);
  return unknownChannel(z);
}

export const energyOf = (z: Signal): number => innerProduct(z, z).re;

/** The energy of z's mean, which any DC offset explains. */
export function meanEnergyOf({ re, im }: Signal): number {
  const [sumRe, sumIm] = [re, im].map((rail) => rail.reduce((sum, value) => sum + value));
  return (sumRe * sumRe + sumIm * sumIm) / PREAMBLE_SYMBOLS;
}

/** Whether free echoes explain much that a given channel does not, and more than noise would let them. */
export function hasOtherEchoes(z: Signal, channel: Channel): boolean {
  const [known, free] = [knownChannelEstimator(channel).fit(z), fitUnknownChannel(z)];
  const noisePower = (energyOf(z) - free.explainedEnergy) / (PREAMBLE_SYMBOLS - UNKNOWN_CHANNEL_WEIGHTS);
  const excess = free.explainedEnergy - known.explainedEnergy;
  return excess > 2 * UNKNOWN_CHANNEL_WEIGHTS * noisePower + 0.005 * (free.explainedEnergy - meanEnergyOf(z));
}

const QUARTERS: readonly ((symbol: number) => number)[] = [
  (symbol) => Math.floor((4 * symbol) / PREAMBLE_SYMBOLS),
  (symbol) => symbol % 4,
];

/**
 * Whether the preamble is as strong in each quarter of its symbols, taken in runs and in turns. Every second chip of
 * an m-sequence is the same sequence, so a recording at half or twice the rate matches too, but in some symbols only.
 */
export function matchesThroughout(z: Signal, channel: Channel): boolean {
  const [u, v, d] = preambleColumns(channel);
  const { a, b, c, explainedEnergy } = knownChannelEstimator(channel).fit(z);
  const noisePower = Math.max(0, energyOf(z) - explainedEnergy) / PREAMBLE_SYMBOLS;
  const at = ({ re, im }: Signal, symbol: number): Complex => complex(re[symbol], im[symbol]);
  return QUARTERS.every((quarterOf) => {
    const quarters = Array.from({ length: 4 }, () => ({ match: 0, energy: 0 }));
    for (let symbol = 0; symbol < PREAMBLE_SYMBOLS; symbol++) {
      const expected = plus(times(a, at(u, symbol)), times(b, at(v, symbol)));
      const seen = minus(at(z, symbol), times(c, at(d, symbol)));
      quarters[quarterOf(symbol)].match += times(conjugate(expected), seen).re;
      quarters[quarterOf(symbol)].energy += magnitude(expected) ** 2;
    }
    // A quarter's gain may stray by a fourth, and by four standard errors more.
    return quarters.every(
      ({ match, energy }) => Math.abs(match / energy - 1) < 0.25 + 4 * Math.sqrt(noisePower / 2 / energy),
    );
  });
}
