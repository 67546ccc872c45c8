import { InputError } from '@radiograd/core';
import { concat, Tensor } from '@radiograd/tensor';
import { type Initializer, type Layer, layer } from './network.ts';

const widthOf = (x: Tensor): number => x.shape[x.shape.length - 1];

/** Uniform, with a spread that keeps the variance of signals and gradients alike from layer to layer. */
export const glorotUniform: Initializer = (random, [inputs, outputs]) =>
  (2 * random.uniform() - 1) * Math.sqrt(6 / (inputs + outputs));

/** A linear map of the last axis to `units` numbers. */
export function dense(units: number): Layer {
  return layer('dense', (x, scope) => {
    const weights = scope.parameter('weights', [widthOf(x), units], glorotUniform);
    return x.matmul(weights).add(scope.parameter('bias', [units], 0));
  });
}

/** While training, sets a random share of its inputs to 0 and scales up the rest to keep the mean. */
export function dropout(rate: number): Layer {
  if (!(rate >= 0 && rate < 1)) throw new InputError(`dropout: the rate must be from 0 to below 1, not ${rate}.`);
  return layer('dropout', (x, scope) => {
    if (!scope.training || rate === 0) return x;
    return scope
      .uniform(x.shape)
      .less(rate)
      .where(0, x.mul(1 / (1 - rate)));
  });
}

/**
 * Centres and scales each feature: by the batch's own statistics while training, and by running averages
 * of them afterwards. Both variances divide by n. With n - 1 for predicting, each such layer would shrink
 * its output against what the next one was trained on.
 */
export function batchNorm({ momentum = 0.99, epsilon = 1e-3 }: { momentum?: number; epsilon?: number } = {}): Layer {
  return layer('batchNorm', (x, scope) => {
    const features = [widthOf(x)];
    const scale = scope.parameter('scale', features, 1);
    const shift = scope.parameter('shift', features, 0);
    const runningMean = scope.statistic('mean', features, 0);
    const runningVariance = scope.statistic('variance', features, 1);
    const normalize = (centred: Tensor, variance: Tensor): Tensor =>
      centred.mul(scale.div(variance.add(epsilon).sqrt())).add(shift);
    if (!scope.training) return normalize(x.sub(runningMean), runningVariance);

    if (x.size === widthOf(x)) {
      throw new InputError('Batch norm needs at least 2 rows to train on, and a batchSize from 2. Or turn it off.');
    }
    const rows = x.shape.slice(1).map((_, axis) => axis);
    const mean = x.mean(rows);
    const centred = x.sub(mean);
    const variance = centred.square().mean(rows);

    // A fixed momentum would take hundreds of steps to forget the starting values. This rate begins at 1,
    // and averages over about the last tenth of the steps so far until it has fallen to 1 - momentum.
    const rate = scope.training.step
      .add(9)
      .reciprocal()
      .mul(10)
      .maximum(1 - momentum);
    const towards = (old: Tensor, latest: Tensor): Tensor => old.add(latest.sub(old).mul(rate));
    scope.update('mean', towards(runningMean, mean));
    scope.update('variance', towards(runningVariance, variance));
    return normalize(centred, variance);
  });
}

/** Layers one after another. Any function of a tensor, such as `relu`, is a layer too. */
export function sequential(...layers: readonly Layer[]): Layer {
  return (x, scope) =>
    layers.reduce((value, next, place) => {
      const output = typeof next === 'function' && next(value, scope);
      if (output instanceof Tensor) return output;
      throw new InputError(
        `sequential: item ${place + 1} is not a layer. Write sequential(dense(8), relu, batchNorm()).`,
      );
    }, x);
}

/** Layers side by side on one input, with their outputs joined in order. */
export function heads(...branches: readonly Layer[]): Layer {
  return (x, scope) => {
    const outputs = branches.map((branch) => layer('head', branch)(x, scope));
    return concat(outputs, -1);
  };
}
