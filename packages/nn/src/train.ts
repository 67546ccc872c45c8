import { InputError, type ProgressListener, trackProgress } from '@radiograd/core';
import { leavesOf } from '@radiograd/tensor';
import { type Stopping, watchForPlateau } from './early-stopping.ts';
import { initialize, type Weights } from './network.ts';
import { type Source, splitSource } from './source.ts';
import { createTrainer, type TrainerOptions } from './trainer.ts';
import { createValidator } from './validator.ts';
import { workloadOf } from './workload.ts';

export interface TrainOptions extends TrainerOptions {
  /** The most that will be run. */
  readonly epochs: number;
  /** Rows to judge each epoch by, or the share of `data` to set aside for that. */
  readonly validation?: Source | number;
  readonly stopping?: Stopping;
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

export type EpochRecord = { readonly loss: number; readonly validationLoss?: number };

export interface Trained {
  /** Those of the epoch with the lowest validation loss or, with no validation, of the last. */
  readonly weights: Weights;
  /** That epoch's place in `history`. */
  readonly bestEpoch: number;
  readonly history: readonly EpochRecord[];
  /** The name of the back end that ran it. */
  readonly backend: string;
}

export class DivergenceError extends InputError {
  override readonly name: string = 'DivergenceError';
}

/** Adam's steps are bounded, so a ruined network's loss can be enormous and still finite. */
const MOST_GROWTH = 1e6;

function checkCounts(counts: Readonly<Record<string, number>>, prefix = ''): void {
  for (const [name, value] of Object.entries(counts)) {
    if (!Number.isInteger(value) || value < 1) {
      throw new InputError(`${prefix}${name} must be a whole number from 1, not ${value}.`);
    }
  }
}

function checkOptions({
  loss,
  optimizer,
  epochs,
  batchSize,
  dataBytes = 1,
  data,
  validation,
  stopping,
}: TrainOptions): void {
  if (typeof loss !== 'function') throw new InputError('loss must be a function, such as mse or huber(1).');
  if (!optimizer?.start) throw new InputError('optimizer must be what adam() or sgd() gives. Mind the brackets.');
  checkCounts({ epochs, batchSize, dataBytes });
  checkCounts({ rows: data.rows, features: data.features, targets: data.targets }, 'data.');
  if (validation && typeof validation === 'object') {
    checkCounts({ rows: validation.rows }, 'validation.');
    if (validation.features !== data.features || validation.targets !== data.targets) {
      throw new InputError(`validation must have ${data.features} features and ${data.targets} targets, as data has.`);
    }
  }
  if (!stopping) return;
  if (!validation) throw new InputError('Early stopping needs validation rows. Set validation, to 0.1 say.');
  checkCounts({ patience: stopping.patience }, 'stopping.');
}

function sourcesOf({ data, validation, seed = 0 }: TrainOptions): { training: Source; validation?: Source } {
  if (typeof validation !== 'number') return { training: data, validation };
  return validation === 0 ? { training: data } : splitSource(data, validation, seed);
}

function diverged(epoch: number, sign: string): never {
  throw new DivergenceError(
    `Training diverged in epoch ${epoch + 1}: ${sign}. Lower learningRate, or look for extreme values or NaN in the data.`,
  );
}

function checkLoss(loss: number, epoch: number, limit: number): void {
  if (!(Math.abs(loss) < limit)) diverged(epoch, `the loss is ${Number(loss.toPrecision(3))}`);
}

/** A loss is found before its step's update, so none has seen the last one. */
function checkWeights(weights: Weights, epoch: number): void {
  for (const { values } of leavesOf(weights)) {
    for (let at = 0; at < values.length; at++) {
      if (!Number.isFinite(values[at])) diverged(epoch, `a weight is ${values[at]}`);
    }
  }
}

/** Trains a network, and gives its best weights and the loss of every epoch. */
export async function train(options: TrainOptions): Promise<Trained> {
  checkOptions(options);
  const { epochs, network, seed = 0, signal } = options;
  const { training, validation } = sourcesOf(options);
  const plan = { ...options, data: training, weights: options.weights ?? initialize(network, training.features, seed) };
  const backend = (await options.backend.pickFor?.(workloadOf(plan, epochs))) ?? options.backend;
  const trainer = await createTrainer({ ...plan, backend });
  const validator = validation ? createValidator(options, validation, backend) : undefined;
  const hasPlateaued = watchForPlateau(options.stopping ?? { patience: Infinity });
  const report = trackProgress('training', epochs, options.onProgress);

  const history: EpochRecord[] = [];
  let best: { weights: Weights; bestEpoch: number; loss: number } | undefined;
  let firstLoss: number | undefined;
  try {
    for (let epoch = 0; epoch < epochs; epoch++) {
      const loss = await trainer.runEpoch((share, lossSoFar) => {
        signal?.throwIfAborted();
        firstLoss ??= Math.max(1, Math.abs(lossSoFar));
        checkLoss(lossSoFar, epoch, share < 1 ? Infinity : MOST_GROWTH * firstLoss);
        report(epoch + share, `epoch ${epoch + 1}, loss ${lossSoFar.toPrecision(3)}`);
      });
      if (!validator) {
        history.push({ loss });
        continue;
      }
      const weights = await trainer.weights();
      const validationLoss = await validator.lossOf(weights, signal);
      checkLoss(validationLoss, epoch, Infinity);
      history.push({ loss, validationLoss });
      if (!best || validationLoss < best.loss) best = { weights, bestEpoch: epoch, loss: validationLoss };
      if (hasPlateaued(validationLoss)) break;
    }
    const { weights, bestEpoch } = best ?? { weights: await trainer.weights(), bestEpoch: epochs - 1 };
    checkWeights(weights, bestEpoch);
    return { weights, bestEpoch, history, backend: backend.name };
  } finally {
    trainer.release();
    validator?.release();
  }
}
