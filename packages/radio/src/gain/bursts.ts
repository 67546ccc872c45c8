// Tones that start in phase make the highest peak, but also the shortest. Other phases spread it into a lower burst
// that lasts longer, and so can clip more often. Rather than search them all, this bounds what they can do.

export interface Burst {
  readonly volts: number;
  /** Of the time. */
  readonly share: number;
}

/** The powers 2, 4, 8 and so on, to 256. */
const SQUARINGS = 8;
const HEIGHT_RATIO = 0.985;

/**
 * An even moment of a sum of tones is a sum of cosines of their phases with positive weights, so none is larger than
 * when all start in phase. By Markov's inequality, the sum then reaches t volts for at most E x^k / t^k of the time.
 */
export function possibleBursts(inPhaseVolts: Float64Array, weights: Float64Array): Burst[] {
  const peak = inPhaseVolts.reduce((most, volts) => Math.max(most, volts));
  const moments = new Array<number>(SQUARINGS).fill(0);
  inPhaseVolts.forEach((volts, at) => {
    let power = volts / peak;
    for (let squaring = 0; squaring < SQUARINGS; squaring++) {
      power *= power;
      moments[squaring] += weights[at] * power;
    }
  });
  const bursts: Burst[] = [];
  for (let height = HEIGHT_RATIO; height ** 2 > moments[0]; height *= HEIGHT_RATIO) {
    const share = Math.min(...moments.map((moment, squaring) => moment / height ** (2 << squaring)));
    bursts.push({ volts: height * peak, share });
  }
  return bursts;
}
