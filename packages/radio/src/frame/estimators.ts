/** Least squares on the received preamble `z`, which has one matched-filter sample for each symbol. */
import { applyChannel, type Channel, FLAT_CHANNEL } from './channel.ts';
import {
  angleOf,
  type Complex,
  conjugate,
  createSignal,
  magnitude,
  over,
  plus,
  polar,
  type Signal,
  scaled,
  sumOf,
  times,
} from './complex.ts';
import { MATCHED_DC_GAIN, SAMPLES_PER_SYMBOL } from './filters.ts';
import type { Coefficients, Impairments } from './impairments.ts';
import { leastSquares } from './least-squares.ts';
import { PREAMBLE_SYMBOLS, preambleSymbols } from './symbols.ts';

/** The variance of the real part, and equally of the imaginary part, of each estimated coefficient. */
export type CoefficientVariances = Readonly<Record<keyof Coefficients, number>>;

/** The u, v and d of z = a u + b v + c d: the preamble's I rail, its Q rail and a constant, after the channel. */
export function preambleColumns(channel: Channel): [u: Signal, v: Signal, d: Signal] {
  const preamble = preambleSymbols();
  const silence = createSignal(PREAMBLE_SYMBOLS);
  const dc = scaled(sumOf(channel), MATCHED_DC_GAIN);
  return [
    applyChannel({ ...silence, re: preamble.re }, channel, 1),
    applyChannel({ ...silence, im: preamble.im }, channel, 1),
    { re: silence.re.map(() => dc.re), im: silence.im.map(() => dc.im) },
  ];
}

export interface KnownChannelEstimator {
  /** `impairmentsOf` turns the coefficients into the six parameters. */
  fit(z: Signal): Coefficients & { explainedEnergy: number };
  /** `noisePower` is that of a sample before the matched filter, which passes a quarter of it. */
  variances(noisePower: number): CoefficientVariances;
}

export function knownChannelEstimator(channel: Channel): KnownChannelEstimator {
  const { fit, noiseGains } = leastSquares(preambleColumns(channel));
  return {
    fit(z: Signal): ReturnType<KnownChannelEstimator['fit']> {
      const { weights, explainedEnergy } = fit(z);
      const [a, b, c] = weights;
      return { a, b, c, explainedEnergy };
    },
    variances(noisePower: number): CoefficientVariances {
      const [a, b, c] = noiseGains.map((gain) => (gain * noisePower) / SAMPLES_PER_SYMBOL / 2);
      return { a, b, c };
    },
  };
}

/** The least variance of any unbiased estimate. For the angles it grows without limit as a gain goes to 0. */
export function cramerRaoBound({ Ig, Qg }: Impairments, { a, b, c }: CoefficientVariances): Impairments {
  return { Ig: a, Qg: b, psi: a / Ig ** 2 + b / Qg ** 2, phi: a / Ig ** 2, Io: c, Qo: c };
}

/**
 * All that an unknown channel h leaves. (a, b, c, h) and (ka, kb, kc, h/k) give the same signal for any complex k,
 * so the common gain and phi are lost.
 */
export interface RelativeImpairments {
  readonly psi: number;
  readonly qgOverIg: number;
  /** (Io + j Qo) exp(-j phi), over the rms of the two gains. */
  readonly relativeOffset: Complex;
}

export function relativeImpairmentsOf({ Ig, Qg, psi, phi, Io, Qo }: Impairments): RelativeImpairments {
  const relativeOffset = over({ re: Io, im: Qo }, polar(Math.hypot(Ig, Qg) * Math.SQRT1_2, phi));
  return { psi, qgOverIg: Qg / Ig, relativeOffset };
}

export interface UnknownChannelFit extends RelativeImpairments {
  /** The root of the energy of both rails' responses: |h| sqrt(Ig² + Qg²). */
  readonly level: number;
  /** The response to a constant, by which the offset was divided. Where it fades, the offset is poorly known. */
  readonly dcResponse: Complex;
  readonly explainedEnergy: number;
}

/** Fits each rail's response at every delay from `firstDelay` to `lastDelay` symbols, and compares the two. */
export function unknownChannelEstimator(
  firstDelay: number = 0,
  lastDelay: number = 15,
): (z: Signal) => UnknownChannelFit {
  const [u, v, d] = preambleColumns(FLAT_CHANNEL);
  const delays = Array.from({ length: lastDelay - firstDelay + 1 }, (_, index) => firstDelay + index);
  const delayed = (rail: Float64Array, delay: number): Float64Array => rail.map((_, k) => rail[k - delay] ?? 0);
  const echoes = ({ re, im }: Signal): Signal[] =>
    delays.map((delay) => ({ re: delayed(re, delay), im: delayed(im, delay) }));
  const { fit } = leastSquares([d, ...echoes(u), ...echoes(v)]);
  const dot = (x: Complex[], y: Complex[]): Complex => sumOf(x.map((value, at) => times(conjugate(value), y[at])));

  return (z) => {
    const { weights, explainedEnergy } = fit(z);
    const [offset, ...responses] = weights;
    const [ofI, ofQ] = [responses.slice(0, delays.length), responses.slice(delays.length)];
    const [energyI, energyQ, cross] = [dot(ofI, ofI).re, dot(ofQ, ofQ).re, dot(ofI, ofQ)];
    // ofI = a h and ofQ = b h, so [ofI ofQ] has rank one, and its principal direction is (cos tilt, sin tilt e^-jpsi).
    const psi = -angleOf(cross);
    const tilt = Math.atan2(2 * magnitude(cross), energyI - energyQ) / 2;
    const combined = plus(scaled(sumOf(ofI), Math.cos(tilt)), times(sumOf(ofQ), polar(Math.sin(tilt), psi)));
    const dcResponse = scaled(combined, Math.SQRT1_2);
    const level = Math.sqrt(energyI + energyQ);
    return {
      psi,
      qgOverIg: Math.tan(tilt),
      relativeOffset: over(offset, dcResponse),
      level,
      dcResponse,
      explainedEnergy,
    };
  };
}
