/** One network's training, a few steps at a time. It is planned, trained and stored as `radiograd fit` does it. */
import {
  createTrainer,
  createValidator,
  initialize,
  matrixSource,
  parameterCount,
  rateAt,
  type Trainer,
} from '@radiograd/nn';
import { mlpScalers, parseSettings, planMlp, type SettingsInput, saveModel, storeNetwork } from '@radiograd/regressors';
import type { Backend } from '@radiograd/tensor';
import type { RunView } from '../snapshot.ts';
import { createProbe } from './probe.ts';
import type { Scene } from './scene.ts';
import { stagesOf } from './stages.ts';
import type { Task } from './task.ts';

export interface Run {
  /** With the share of the epoch that is under way. */
  epochsDone(): number;
  /** It has done all its epochs, or has diverged. */
  hasEnded(): boolean;
  /** Takes up to so many steps: fewer if they are slow, or at an epoch's end. */
  train(mostSteps: number): Promise<void>;
  view(): Promise<RunView>;
  modelFile(): Uint8Array;
  release(): void;
}

/** Targets have variance 1, so guessing their mean has a loss of 1. A ruined network's can be huge and yet finite. */
const RUINED_LOSS = 1e12;

export async function startRun(
  { task, scene }: { task: Task; scene: Scene },
  chosen: SettingsInput<'mlp'>,
  seed: number,
  backend: Backend,
): Promise<Run> {
  const settings = parseSettings('mlp', chosen);
  const { training, saved } = mlpScalers(settings, task.training.x, task.training.y);
  // Held-out rows must meet the network as they would in the saved model, which ignores constant inputs.
  const scalers = { x: saved.x, y: training.y, output: saved.y };
  const [data, validation] = [task.training, task.validation].map(({ x, y }) => matrixSource(x, y, scalers));
  const plan = planMlp(settings, data);
  const validator = createValidator(plan, validation, backend);
  const probe = await createProbe(plan, stagesOf(settings), scene, scalers, backend);
  // The schedule of an mlp goes by epochs alone.
  const rates = Float64Array.from({ length: plan.epochs }, (_, epochs) =>
    rateAt(plan.learningRate, { epochs, steps: 0 }),
  );

  // The step is compiled only once it is needed, so that the first plots come sooner.
  let trainer: Trainer | undefined;
  let weights = initialize(plan.network, data.features, seed);
  let loss = Number.NaN;
  let hasDiverged = false;
  const history: { epoch: number; loss: number; validationLoss: number }[] = [];
  const epochsDone = (): number => (trainer ? trainer.stepsDone() / trainer.stepsPerEpoch : 0);

  /** Fetches and scores the trainer's weights, if they are new. Ruined ones are not kept. */
  async function record(): Promise<void> {
    if (!trainer || hasDiverged || history.at(-1)?.epoch === epochsDone()) return;
    const latest = await trainer.weights();
    const validationLoss = await validator.lossOf(latest);
    hasDiverged = !(loss < RUINED_LOSS && Number.isFinite(validationLoss));
    if (hasDiverged) return;
    weights = latest;
    history.push({ epoch: epochsDone(), loss, validationLoss });
  }

  // The heads' losses add up. Their mean can be set against the loss of a network without heads.
  const shown = (total: number): number => total / (settings.heads?.length ?? 1);

  return {
    epochsDone,
    hasEnded: () => hasDiverged || epochsDone() === plan.epochs,
    async train(mostSteps) {
      trainer ??= await createTrainer({ ...plan, weights, backend, seed });
      loss = await trainer.runSteps(mostSteps);
      if (Number.isInteger(epochsDone())) await record();
    },
    async view() {
      await record();
      return {
        ...(await probe.look(weights)),
        parameters: parameterCount(weights),
        steps: trainer?.stepsDone() ?? 0,
        epochs: Float64Array.from(history, ({ epoch }) => epoch),
        losses: Float64Array.from(history, ({ loss }) => shown(loss)),
        validationLosses: Float64Array.from(history, ({ validationLoss }) => shown(validationLoss)),
        rates,
        divergedInEpoch: hasDiverged ? Math.ceil(epochsDone()) : undefined,
      };
    },
    modelFile() {
      // A model's history has one entry for each epoch, and the last may be unfinished.
      const epochs = history.filter((entry) => Number.isInteger(entry.epoch) || entry === history.at(-1));
      const fitted = storeNetwork(plan.network, { weights, history: epochs, bestEpoch: epochs.length - 1 }, saved);
      const sizes = { features: data.features, targets: data.targets };
      return saveModel(task.withColumns({ name: 'mlp', settings, fitted, ...sizes }));
    },
    release() {
      for (const part of [trainer, validator, probe]) part?.release();
    },
  };
}
