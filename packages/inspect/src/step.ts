import { InputError, randomStream } from '@radiograd/core';
import {
  adam,
  type Batch,
  initialize,
  type Layer,
  type Loss,
  mse,
  type Optimizer,
  startState,
  type TrainingState,
  trainingStep,
  type Weights,
} from '@radiograd/nn';
import { EXACT_IN_FLOAT32, leavesOf, Tensor, tensor } from '@radiograd/tensor';
import { type InspectOptions, inspect } from './inspect.ts';
import type { Inspection } from './inspection.ts';

export interface StepOptions extends InspectOptions {
  readonly network: Layer;
  /** The batch: one row of features, and one of targets, for each example. */
  readonly x: Tensor;
  readonly y: Tensor;
  /** By default `mse`, `adam()` and 0.001. */
  readonly loss?: Loss;
  readonly optimizer?: Optimizer;
  readonly learningRate?: number;
  /** Weights to start from, in place of random ones. */
  readonly weights?: Weights;
  /** It fixes the first weights and the dropout masks. The default is 0. */
  readonly seed?: number;
}

/** `[0].weights.parameters.dense1/bias` is `dense1.bias`, and Adam's average of its gradient is `dense1.bias.mean`. */
const shortName = (path: string): string =>
  path.replace(/^\[\d\]\.(weights\.\w+\.|memory\.)?/, '').replaceAll('/', '.');

/** Inspects a network's first training step: the same `trainingStep` that `train` compiles. */
export async function inspectStep(options: StepOptions): Promise<Inspection> {
  const { network, x, y, loss = mse, optimizer = adam(), learningRate = 0.001, seed = 0 } = options;
  if (!(x instanceof Tensor && y instanceof Tensor && x.shape.length > 1)) {
    throw new InputError('inspectStep: x and y must be tensors, with a row for each example. Make them with tensor().');
  }
  const recipe = { network, loss, optimizer };
  const state = startState(recipe, options.weights ?? initialize(network, x.shape[x.shape.length - 1], seed));
  const dropoutSeed = randomStream(seed, 'dropout').integer(EXACT_IN_FLOAT32);
  const batch = { x, y, learningRate: tensor(learningRate), seed: tensor(dropoutSeed) };
  return inspect(
    ([before, rows]: [TrainingState, Batch]) => {
      const next = trainingStep(recipe, before, rows);
      return [next.state, next.loss];
    },
    [state, batch],
    {
      inputName: shortName,
      resultName: (path) => (path === '[1]' ? 'loss' : `new ${shortName(path)}`),
      carried: leavesOf(state).length,
    },
    options,
  );
}
