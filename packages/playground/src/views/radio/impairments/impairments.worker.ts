import { randomStream } from '@radiograd/core';
import {
  addNoise,
  cramerRaoBound,
  FIXED_CHANNEL,
  FLAT_CHANNEL,
  frameSymbols,
  type Impairments,
  impair,
  impairmentsOf,
  knownChannelEstimator,
  noisePowerAt,
  receivedPreamble,
  type Signal,
  transmit,
} from '@radiograd/radio/frame';
import { posteriorMean } from '@radiograd/radio/frame/posterior';
import { expose } from 'comlink';
import type { State } from './state.ts';

export interface Measurement {
  readonly truth: Impairments;
  /** One matched-filter sample for each symbol of the preamble. */
  readonly received: Signal;
  readonly leastSquares: Impairments;
  readonly posterior: Impairments;
  /** The Cramér-Rao bound on each estimate's variance. */
  readonly leastVariances: Impairments;
  /** QPSK's four symbols, as a closed path. */
  readonly outlines: Readonly<Record<'ideal' | 'truth' | 'estimate', Signal>>;
}

const rail = (...signs: number[]): Float64Array => Float64Array.from(signs, (sign) => sign * Math.SQRT1_2);
const SQUARE: Signal = { re: rail(1, -1, -1, 1, 1), im: rail(1, 1, -1, -1, 1) };

/** Sends one test frame, and estimates the impairments from its preamble. */
function measure({ snrDb, echoes, seed, ...truth }: State): Measurement {
  const channel = echoes ? FIXED_CHANNEL : FLAT_CHANNEL;
  const sent = transmit(frameSymbols(randomStream(seed, 'data')), truth, channel);
  const received = receivedPreamble(addNoise(sent, snrDb, randomStream(seed, 'noise')));
  const estimator = knownChannelEstimator(channel);
  const coefficients = estimator.fit(received);
  const variances = estimator.variances(noisePowerAt(snrDb));
  const leastSquares = impairmentsOf(coefficients);
  return {
    truth,
    received,
    leastSquares,
    posterior: posteriorMean(coefficients, variances),
    leastVariances: cramerRaoBound(truth, variances),
    outlines: { ideal: SQUARE, truth: impair(SQUARE, truth), estimate: impair(SQUARE, leastSquares) },
  };
}

export type ImpairmentWorker = { measure: typeof measure };

expose({ measure });
