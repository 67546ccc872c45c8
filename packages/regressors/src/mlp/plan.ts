/** From an MLP's settings and a table's size to a network and the way to train it. */
import { InputError } from '@radiograd/core';
import {
  adam,
  batchNorm,
  dense,
  dropout,
  exponentialDecay,
  heads,
  huber,
  type Layer,
  type Loss,
  mae,
  mse,
  type Source,
  sequential,
  sgd,
  type TrainOptions,
} from '@radiograd/nn';
import { relu, tensor } from '@radiograd/tensor';
import type { MlpSettings } from './settings.ts';

/** With Adam's two averages, the weights must fit in the back end's memory several times over. */
const MAX_WEIGHTS = 100_000_000;

const LOSSES = { mse, mae, huber: huber() };

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

function networkOf(settings: MlpSettings, targets: number): Layer {
  const linear = (units: number): Layer[] => (settings.batchNorm ? [batchNorm(), dense(units)] : [dense(units)]);
  const hidden = (widths: readonly number[]): Layer[] =>
    widths.flatMap((units) => [...linear(units), relu, dropout(settings.dropout)]);
  const head = (outputs: number): Layer => sequential(...hidden(settings.headHidden), ...linear(outputs));
  return sequential(
    ...hidden(settings.hidden),
    ...(settings.heads ? [heads(...settings.heads.map(head))] : linear(targets)),
  );
}

/** With heads, the sum of their mean losses: that is the overall mean with each column weighted by its head's size. */
function lossOf({ loss, heads: sizes, lossWeights }: MlpSettings, targets: number): Loss {
  const byHead = sizes?.flatMap((size) => new Array<number>(size).fill(targets / size));
  const byColumn = lossWeights?.map((weight, target) => weight * (byHead?.[target] ?? 1)) ?? byHead;
  const weights = byColumn && tensor(byColumn);
  return (prediction, target) => LOSSES[loss](prediction, target, weights);
}

function checkSizes(settings: MlpSettings, { features, targets }: Source): void {
  const { hidden, heads: sizes, headHidden, lossWeights } = settings;
  if (lossWeights && (lossWeights.length !== targets || !lossWeights.some((weight) => weight > 0))) {
    throw new InputError(
      `The mlp setting lossWeights needs a weight for each target (${targets} in all), and not all may be 0.`,
    );
  }
  const outputs = sizes?.reduce((sum, size) => sum + size, 0) ?? targets;
  if (outputs !== targets) {
    throw new InputError(
      `The mlp setting heads says how many targets each head predicts, so it must add up to ${targets}, not ${outputs}. ` +
        'For the widths of their layers, set headHidden.',
    );
  }
  const between = (widths: readonly number[]): number =>
    widths.slice(1).reduce((sum, width, i) => sum + width * widths[i], 0);
  const trunk = [features, ...hidden];
  const tops = sizes?.map((size) => [...headHidden, size]) ?? [[targets]];
  const weights = tops.reduce((sum, top) => sum + between([...trunk.slice(-1), ...top]), between(trunk));
  if (weights > MAX_WEIGHTS) {
    throw new InputError(
      `This mlp would have ${weights} weights, and the limit is ${MAX_WEIGHTS}. Use smaller hidden layers.`,
    );
  }
}

/** Everything that `train` needs but the place to run. */
export function planMlp(settings: MlpSettings, data: Source): Omit<TrainOptions, 'backend'> {
  checkSizes(settings, data);
  const { rows, targets } = data;
  const epochs = settings.epochs ?? clamp(Math.round(8000 / Math.sqrt(rows)), 10, 300);
  const validation = settings.validation ?? (rows < 50 ? 0 : 0.1);
  return {
    data,
    network: networkOf(settings, targets),
    loss: lossOf(settings, targets),
    optimizer: settings.optimizer === 'adam' ? adam() : sgd({ momentum: 0.9 }),
    learningRate: exponentialDecay({
      initial: settings.learningRate,
      factor: settings.decay,
      every: Math.max(1, epochs - 1),
      unit: 'epochs',
    }),
    batchSize: settings.batchSize ?? clamp(2 ** Math.round(Math.log2(Math.sqrt(rows))), 32, 512),
    epochs,
    validation,
    stopping: validation ? { patience: settings.patience, threshold: settings.threshold } : undefined,
  };
}
