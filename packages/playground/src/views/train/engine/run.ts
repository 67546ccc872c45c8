/** One network's training, an epoch at a time. It is planned, trained and stored as `radiograd fit` does it. */
import { createTrainer, createValidator, matrixSource, parameterCount, rateAt } from '@radiograd/nn';
import { mlpScalers, parseSettings, planMlp, saveModel, storeNetwork } from '@radiograd/regressors';
import type { Backend } from '@radiograd/tensor';
import type { NetworkSettings } from '../settings.ts';
import type { RunView } from '../snapshot.ts';
import { createProbe } from './probe.ts';
import type { Scene } from './scene.ts';
import type { Task } from './task.ts';

export interface Run {
  /** Does nothing once the run has diverged. */
  trainEpoch(): Promise<void>;
  view(): Promise<RunView>;
  modelFile(): Uint8Array;
  release(): void;
}

/** Targets have variance 1, so guessing their mean has a loss of 1. A ruined network's can be huge and yet finite. */
const RUINED_LOSS = 1e12;

export async function startRun(
  { task, scene }: { task: Task; scene: Scene },
  chosen: NetworkSettings & { epochs: number },
  seed: number,
  backend: Backend,
): Promise<Run> {
  const settings = parseSettings('mlp', chosen);
  const { training, saved } = mlpScalers(settings, task.training.x, task.training.y);
  // Held-out rows must meet the network as they would in the saved model, which ignores constant inputs.
  const scalers = { x: saved.x, y: training.y, output: saved.y };
  const [data, validation] = [task.training, task.validation].map(({ x, y }) => matrixSource(x, y, scalers));
  const plan = planMlp(settings, data);
  const trainer = await createTrainer({ ...plan, backend, seed });
  const validator = createValidator(plan, validation, backend);
  const probe = createProbe(plan, settings.hidden.length, scene, scalers, backend);

  const rates = Float64Array.from({ length: plan.epochs }, (_, epochs) =>
    rateAt(plan.learningRate, { epochs, steps: epochs * trainer.stepsPerEpoch }),
  );
  const history: { loss: number; validationLoss: number }[] = [];
  let weights = await trainer.weights();
  let hasDiverged = false;

  return {
    async trainEpoch() {
      if (hasDiverged) return;
      const loss = await trainer.runEpoch();
      const latest = await trainer.weights();
      const validationLoss = await validator.lossOf(latest);
      hasDiverged = !(loss < RUINED_LOSS && Number.isFinite(validationLoss));
      if (hasDiverged) return;
      weights = latest;
      history.push({ loss, validationLoss });
    },
    view: async () => ({
      ...(await probe.look(weights)),
      parameters: parameterCount(weights),
      losses: Float64Array.from(history, ({ loss }) => loss),
      validationLosses: Float64Array.from(history, ({ validationLoss }) => validationLoss),
      rates,
      hasDiverged,
    }),
    modelFile() {
      const fitted = storeNetwork(plan.network, { weights, history, bestEpoch: history.length - 1 }, saved);
      const sizes = { features: data.features, targets: data.targets };
      return saveModel(task.withColumns({ name: 'mlp', settings, fitted, ...sizes }));
    },
    release() {
      for (const part of [trainer, validator, probe]) part.release();
    },
  };
}
