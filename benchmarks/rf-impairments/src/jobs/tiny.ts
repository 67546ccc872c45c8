/** A tiny network that refines least squares: it can learn the ranges, and where an angle cannot be trusted. */
import { fitScaler } from '@radiograd/core';
import { createPredictor, forward, matrixSource, train } from '@radiograd/nn';
import {
  FIXED_CHANNEL,
  knownChannelEstimator,
  magnitude,
  type Signal,
  scaled,
  unknownChannelEstimator,
} from '@radiograd/radio/frame';
import { parseSettings, planMlp, type Resources } from '@radiograd/regressors';
import { framesOf, type Shared, type StudyChannel } from '../frames.ts';
import { tinyNetwork } from '../networks.ts';
import { describePreambles } from './preambles.ts';

export interface TinyJob {
  readonly kind: 'tiny';
  readonly channel: StudyChannel;
}

export type TinyResult = {
  /** For each test frame, the six parameters. */
  readonly predictions: Float64Array;
  /** To find the training frames' statistics, and to train. */
  readonly seconds: number;
};

const MOST_PSI = 1.2;

function statisticsIn(channel: StudyChannel): (z: Signal) => number[] {
  if (channel === 'fixed') {
    const { fit } = knownChannelEstimator(FIXED_CHANNEL);
    return (z) => {
      const { a, b, c } = fit(z);
      return [a.re, a.im, b.re, b.im, c.re, c.im];
    };
  }
  const estimate = unknownChannelEstimator();
  return (z) => {
    // Each is squeezed, since a fade or a tiny gain can make it huge.
    const { psi, qgOverIg, relativeOffset, level, dcResponse } = estimate(z);
    const offset = scaled(relativeOffset, 1 / Math.hypot(1, magnitude(relativeOffset)));
    const heldPsi = Math.max(-MOST_PSI, Math.min(MOST_PSI, psi));
    return [heldPsi, Math.atan(qgOverIg), offset.re, offset.im, Math.log(level), Math.log(magnitude(dcResponse))];
  };
}

export async function trainTiny(
  { channel }: TinyJob,
  shared: Shared,
  { backend, signal }: Resources,
): Promise<TinyResult> {
  const statistics = statisticsIn(channel);
  const start = performance.now();
  const { described, labels } = await describePreambles(
    await framesOf(shared, channel, 'training'),
    statistics,
    signal,
  );
  const scaler = fitScaler(described);
  const plan = planMlp(
    parseSettings('mlp', { ...tinyNetwork, validation: 0 }),
    matrixSource(described, labels, { x: scaler }),
  );
  const allSteps = plan.epochs * Math.ceil(labels.rows / plan.batchSize);
  const { weights } = await train({
    ...plan,
    learningRate: ({ steps }) => (tinyNetwork.learningRate * (1 + Math.cos((Math.PI * steps) / allSteps))) / 2,
    seed: shared.seed,
    backend,
    signal,
  });
  const seconds = (performance.now() - start) / 1000;

  const test = await describePreambles(await framesOf(shared, channel, 'test'), statistics, signal);
  const predictor = createPredictor((x) => forward(plan.network, weights, x).output, backend);
  const { values } = await predictor.predict(test.described, { scaler, signal }).finally(predictor.release);
  return { predictions: values, seconds };
}
