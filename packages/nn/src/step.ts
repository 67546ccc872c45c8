import { labelled, type Tensor, tensor, valueAndGrad } from '@radiograd/tensor';
import type { Loss } from './losses.ts';
import { forward, type Layer, type Named, type Weights } from './network.ts';
import type { Optimizer } from './optimizers.ts';

/** What is trained, against what, and how. */
export interface Recipe {
  readonly network: Layer;
  readonly loss: Loss;
  readonly optimizer: Optimizer;
}

/** Everything that one training step hands to the next. */
export type TrainingState = {
  readonly weights: Weights;
  /** The optimiser's memory of each parameter. */
  readonly memory: Readonly<Record<string, Named>>;
  /** Steps done. */
  readonly step: Tensor;
};

export type Batch = {
  readonly x: Tensor;
  readonly y: Tensor;
  readonly learningRate: Tensor;
  /** For dropout: a whole number below 2^24 that is new for each step. */
  readonly seed: Tensor;
};

function mapValues<A, B>(record: Readonly<Record<string, A>>, change: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function startState({ optimizer }: Recipe, weights: Weights): TrainingState {
  return { weights, memory: mapValues(weights.parameters, (parameter) => optimizer.start(parameter)), step: tensor(0) };
}

/** Forward, backward and the optimiser's update. It runs eagerly as it stands, and `train` compiles this same code. */
export function trainingStep(
  { network, loss, optimizer }: Recipe,
  { weights, memory, step: done }: TrainingState,
  { x, y, learningRate, seed }: Batch,
): { state: TrainingState; loss: Tensor } {
  const step = done.add(1);
  let { statistics } = weights;
  const { value, gradient } = valueAndGrad((parameters: Named) => {
    const result = forward(network, { ...weights, parameters }, x, { step, seed });
    statistics = result.statistics;
    return labelled('loss', () => loss(result.output, y));
  })(weights.parameters);

  const updates = mapValues(weights.parameters, (parameter, name) =>
    labelled(`optimizer/${name}`, () =>
      optimizer.update({ parameter, gradient: gradient[name], memory: memory[name], learningRate, step }),
    ),
  );
  const parameters = mapValues(updates, (update) => update.parameter);
  return {
    state: { weights: { parameters, statistics }, memory: mapValues(updates, (update) => update.memory), step },
    loss: value.reshape([]),
  };
}
