/** The estimators that need no training. */
import { drawFrame } from '@radiograd/datasets/rf-impairments';
import {
  clippedImpairmentsOf,
  FIXED_CHANNEL,
  IMPAIRMENT_NAMES,
  type Impairments,
  impairmentsOf,
  knownChannelEstimator,
  noisePowerAt,
  type Signal,
  unknownChannelEstimator,
} from '@radiograd/radio/frame';
import { posteriorMean } from '@radiograd/radio/frame/posterior';
import type { Resources } from '@radiograd/regressors';
import { framesOf, type Shared } from '../frames.ts';
import { describePreambles } from './preambles.ts';

export interface ClassicalJob {
  readonly kind: 'classical';
  readonly estimator: 'raw' | 'clipped' | 'posterior' | 'unknown channel';
}

export type ClassicalResult = {
  /** For each test frame, the six parameters or, in the unknown channel, psi, Qg/Ig and the relative offset. */
  readonly predictions: Float64Array;
};

const listed = (impairments: Impairments): number[] => IMPAIRMENT_NAMES.map((name) => impairments[name]);

export function estimatorOf(estimator: ClassicalJob['estimator']): (z: Signal, snrDb: number) => number[] {
  if (estimator === 'unknown channel') {
    const estimate = unknownChannelEstimator();
    return (z) => {
      const { psi, qgOverIg, relativeOffset } = estimate(z);
      return [psi, qgOverIg, relativeOffset.re, relativeOffset.im];
    };
  }
  const { fit, variances } = knownChannelEstimator(FIXED_CHANNEL);
  const finish = { raw: impairmentsOf, clipped: clippedImpairmentsOf, posterior: posteriorMean }[estimator];
  return (z, snrDb) => listed(finish(fit(z), variances(noisePowerAt(snrDb))));
}

export async function estimateClassically(
  { estimator }: ClassicalJob,
  shared: Shared,
  { signal }: Resources,
): Promise<ClassicalResult> {
  const frames = await framesOf(shared, estimator === 'unknown channel' ? 'rayleigh' : 'fixed', 'test');
  const estimate = estimatorOf(estimator);
  const { described } = await describePreambles(
    frames,
    (z, row) => estimate(z, drawFrame(frames.settings, row).snrDb),
    signal,
  );
  return { predictions: described.values };
}
