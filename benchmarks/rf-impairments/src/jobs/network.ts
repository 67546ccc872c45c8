/** Trains one of the paper's networks by the paper's recipe, and predicts the test frames. */
import { identityScaler, randomStream, rowRange, yieldToEvents } from '@radiograd/core';
import type { RfImpairmentDataset } from '@radiograd/datasets/rf-impairments';
import {
  createTrainer,
  createValidator,
  forward,
  type Layer,
  type Source,
  sequential,
  type TrainOptions,
  type Weights,
} from '@radiograd/nn';
import { IMPAIRMENT_NAMES, type ImpairmentName } from '@radiograd/radio/frame';
import { nameColumns, parseSettings, planMlp, type Resources, saveModel, storeNetwork } from '@radiograd/regressors';
import { jit, relu, Tensor } from '@radiograd/tensor';
import { framesOf, keptFrames, type Shared, type StudyChannel, withLabels, withOneLabel } from '../frames.ts';
import { jointNetwork, singleNetwork } from '../networks.ts';
import { estimatorOf } from './classical.ts';
import { describePreambles } from './preambles.ts';

export interface NetworkJob {
  readonly kind: 'network';
  /** All six parameters, or the one that a single network estimates. */
  readonly target: 'joint' | ImpairmentName;
  readonly channel: StudyChannel;
  readonly epochs: number;
  /** Which of the repeats this is, from 0. */
  readonly repeat: number;
  readonly variant?: 'relu outputs' | 'estimated labels' | 'fresh frames';
}

export type NetworkResult = {
  /** For each test frame, the network's outputs. */
  readonly predictions: Float32Array;
  /** For each epoch. The seconds leave out validation. */
  readonly loss: Float64Array;
  readonly validationLoss: Float64Array;
  readonly epochSeconds: Float64Array;
  /** The last weights' loss on all the validation frames. */
  readonly finalValidationLoss: number;
  /** A model file for the first joint network of the headline, and empty for the rest. */
  readonly model: Uint8Array;
};

/** Frames go to the back end an eighth of this at a time, few enough to leave the weights in the cache. */
const DATA_BYTES = 2 ** 24;
const BLOCK_ROWS = 64;

type EpochRecord = { readonly loss: number; readonly validationLoss: number };

/** `epoch()` is the one being trained. */
async function trainingFrames(
  { channel, variant }: NetworkJob,
  shared: Shared,
  epoch: () => number,
  signal: AbortSignal | undefined,
): Promise<Source> {
  const frames = await framesOf(shared, channel, 'training');
  if (variant === 'fresh frames') {
    return {
      ...frames,
      read: (rows, x, y) =>
        frames.read(
          rows.map((row) => row + epoch() * frames.rows),
          x,
          y,
        ),
    };
  }
  const kept = await keptFrames(shared, channel);
  if (variant !== 'estimated labels') return kept;
  return withLabels(kept, (await describePreambles(frames, estimatorOf('clipped'), signal)).described);
}

/** Runs every epoch and keeps the last weights, as the paper does, where `train` would keep the best. */
async function trainAllEpochs(
  options: TrainOptions & { validation: Source },
  history: EpochRecord[],
): Promise<{ weights: Weights; epochSeconds: Float64Array }> {
  const { epochs, validation, backend, signal, data } = options;
  // Data that fitted in the back end would be read only once, and fresh frames would not be fresh.
  const trainer = await createTrainer({ ...options, dataBytes: Math.min(DATA_BYTES, data.rows * data.features) });
  const validator = createValidator(options, validation, backend);
  const epochSeconds = new Float64Array(epochs);
  try {
    for (let epoch = 0; epoch < epochs; epoch++) {
      const start = performance.now();
      const loss = await trainer.runEpoch(() => signal?.throwIfAborted());
      epochSeconds[epoch] = (performance.now() - start) / 1000;
      history.push({ loss, validationLoss: await validator.lossOf(await trainer.weights(), signal) });
    }
    return { weights: await trainer.weights(), epochSeconds };
  } finally {
    trainer.release();
    validator.release();
  }
}

async function predictFrames(
  network: Layer,
  weights: Weights,
  frames: RfImpairmentDataset,
  { backend, signal }: Resources,
): Promise<Float32Array> {
  const predict = jit((held: Weights, x: Tensor) => forward(network, held, x).output, backend);
  const outputs: number[] = [];
  const x = new Float32Array(BLOCK_ROWS * frames.features);
  const labels = new Float32Array(BLOCK_ROWS * frames.targets);
  try {
    for (let first = 0; first < frames.rows; first += BLOCK_ROWS) {
      await yieldToEvents();
      signal?.throwIfAborted();
      const rows = rowRange(first, Math.min(frames.rows, first + BLOCK_ROWS));
      frames.read(rows, x, labels);
      const output = await predict(weights, new Tensor({ shape: [BLOCK_ROWS, frames.features], values: x }));
      outputs.push(...output.slice(0, 0, rows.length).values);
    }
    return Float32Array.from(outputs);
  } finally {
    predict.release();
  }
}

export async function trainNetwork(job: NetworkJob, shared: Shared, resources: Resources): Promise<NetworkResult> {
  const { target, channel, epochs, repeat, variant } = job;
  const { batchSize, learningRate, epochValidationFrames } = shared.size;
  const labelled = (source: Source): Source =>
    target === 'joint' ? source : withOneLabel(source, IMPAIRMENT_NAMES.indexOf(target));
  const history: EpochRecord[] = [];
  const data = labelled(await trainingFrames(job, shared, () => history.length, resources.signal));
  const validation = labelled(await framesOf(shared, channel, 'validation'));
  const test = await framesOf(shared, channel, 'test');

  const shape = target === 'joint' ? jointNetwork : singleNetwork;
  const settings = parseSettings('mlp', {
    ...shape,
    epochs,
    batchSize,
    learningRate,
    decay: 1,
    validation: 0,
    standardize: false,
  });
  const plan = planMlp(settings, data);
  const network = variant === 'relu outputs' ? sequential(plan.network, relu) : plan.network;
  const seed = randomStream(shared.seed, 'repeat', repeat).integer(2 ** 31);
  const options = { ...plan, ...resources, network, seed, validation: { ...validation, rows: epochValidationFrames } };
  const { weights, epochSeconds } = await trainAllEpochs(options, history);

  function modelFile(): Uint8Array {
    const scalers = { x: identityScaler(data.features), y: identityScaler(data.targets) };
    const fitted = storeNetwork(network, { weights, history, bestEpoch: epochs - 1 }, scalers);
    const model = { name: 'mlp' as const, settings, fitted, features: data.features, targets: data.targets };
    return saveModel(nameColumns(model, test.featureNames, test.labelNames, new Float64Array(data.features)));
  }
  const validator = createValidator(options, validation, resources.backend);
  return {
    finalValidationLoss: await validator.lossOf(weights, resources.signal).finally(validator.release),
    predictions: await predictFrames(network, weights, test, resources),
    loss: Float64Array.from(history, (epoch) => epoch.loss),
    validationLoss: Float64Array.from(history, (epoch) => epoch.validationLoss),
    epochSeconds,
    model: target === 'joint' && channel === 'fixed' && repeat === 0 && !variant ? modelFile() : new Uint8Array(),
  };
}
