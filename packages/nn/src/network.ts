/** A network is a plain function. It asks a scope for its weights by name, and keeps nothing itself. */
import { InputError, type Random, randomStream } from '@radiograd/core';
import {
  generate,
  labelled,
  type Shape,
  sameShape,
  shapeError,
  type Tensor,
  tensor,
  uniform,
  zeros,
} from '@radiograd/tensor';

export type Layer = (x: Tensor, scope: Scope) => Tensor;

export type Named = Readonly<Record<string, Tensor>>;

export type Weights = {
  /** What the optimiser changes. */
  readonly parameters: Named;
  /** What layers keep track of themselves, such as batch norm's running mean. */
  readonly statistics: Named;
};

/** A weight's first value: one number for every element, or a function that draws each. */
export type Initializer = number | ((random: Random, shape: Shape) => number);

/** Present while training, and absent while predicting. */
export interface Training {
  /** The number of this step, from 1. */
  readonly step: Tensor;
  /** A whole number below 2^24 that is new for each step. */
  readonly seed: Tensor;
}

export interface Scope {
  readonly training: Training | undefined;
  parameter(name: string, shape: Shape, initial: Initializer): Tensor;
  statistic(name: string, shape: Shape, initial: Initializer): Tensor;
  /** Gives a statistic its value for the next step. */
  update(name: string, value: Tensor): void;
  /** Random numbers on [0, 1), different for each call and each training step. */
  uniform(shape: Shape): Tensor;
  /** Runs `body` in a scope of its own, named for its kind and numbered in order: dense1, dense2. */
  within(kind: string, body: (scope: Scope) => Tensor): Tensor;
}

/** Makes a layer whose weights and ops are named after it. Each use of it gets weights of its own. */
export function layer(kind: string, body: Layer): Layer {
  return (x, scope) => scope.within(kind, (own) => body(x, own));
}

type FindWeight = (group: keyof Weights, path: string, shape: Shape, initial: Initializer) => Tensor;

interface Pass {
  readonly output: Tensor;
  /** The statistics' next values. */
  readonly updates: Named;
  /** Each layer's output, by its path. */
  readonly layers: Named;
}

function run(network: Layer, x: Tensor, find: FindWeight, training?: Training): Pass {
  const layers: Record<string, Tensor> = {};
  const updates: Record<string, Tensor> = {};
  const taken = new Set<string>();
  let draws = 0;

  function scopeAt(prefix: string): Scope {
    const counts = new Map<string, number>();
    const weight =
      (group: keyof Weights) =>
      (name: string, shape: Shape, initial: Initializer): Tensor => {
        const path = prefix + name;
        if (taken.has(path))
          throw new InputError(`Two weights are named ${path}. Wrap each layer's function in layer().`);
        taken.add(path);
        return find(group, path, shape, initial);
      };
    return {
      training,
      parameter: weight('parameters'),
      statistic: weight('statistics'),
      update(name, value) {
        updates[prefix + name] = value;
      },
      uniform: (shape) => uniform(shape, training?.seed ?? 0, draws++),
      within(kind, body) {
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
        const name = `${kind}${counts.get(kind)}`;
        layers[prefix + name] = labelled(name, () => body(scopeAt(`${prefix}${name}/`)));
        return layers[prefix + name];
      },
    };
  }
  return { output: network(x, scopeAt('')), updates, layers };
}

/** A network's first weights, found by running it once on rows with this many features. */
export function initialize(network: Layer, features: number, seed: number): Weights {
  const weights: Record<keyof Weights, Record<string, Tensor>> = { parameters: {}, statistics: {} };
  const create: FindWeight = (group, path, shape, initial) => {
    const random = randomStream(seed, 'weights', path);
    weights[group][path] = generate(shape, typeof initial === 'number' ? () => initial : () => initial(random, shape));
    return weights[group][path];
  };
  run(network, zeros([2, features]), create, { step: tensor(1), seed: tensor(0) });
  return weights;
}

function lookUpIn(weights: Weights): FindWeight {
  return (group, path, shape) => {
    const weight = weights[group][path];
    if (!weight) throw new InputError(`The weights have no ${path}: they belong to another network.`);
    if (!sameShape(weight.shape, shape)) throw shapeError(path, weight.shape, shape, 'the input has another width');
    return weight;
  };
}

/** The network's output for a batch of rows, and its statistics after seeing them. */
export function forward(
  network: Layer,
  weights: Weights,
  x: Tensor,
  training?: Training,
): { output: Tensor; statistics: Named } {
  const { output, updates } = run(network, x, lookUpIn(weights), training);
  return { output, statistics: { ...weights.statistics, ...updates } };
}

/** What each layer gives for these rows while predicting, by its path: `dense1`, `head2/dropout1`. */
export function layerOutputs(network: Layer, weights: Weights, x: Tensor): Named {
  return run(network, x, lookUpIn(weights)).layers;
}
