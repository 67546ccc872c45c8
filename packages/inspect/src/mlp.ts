/** One step of the `mlp` model: from its settings, or from where a trained one left off. */
import { createMatrix, InputError, type Matrix, randomStream, type Scaler } from '@radiograd/core';
import { forward, initialize, type Layer, matrixSource, type Named, readBatch, type Weights } from '@radiograd/nn';
import {
  type Model,
  mlpScalers,
  parseSettings,
  planMlp,
  type Settings,
  type SettingsInput,
  scalerIn,
} from '@radiograd/regressors';
import { restoreFunction, type Tensor, tensor } from '@radiograd/tensor';
import type { InspectOptions } from './inspect.ts';
import type { Inspection } from './inspection.ts';
import { inspectStep, type StepOptions } from './step.ts';

export interface MlpOptions extends InspectOptions {
  /** The rows to draw the batch from, as for `fitModel`. Without them, toy rows are made up. */
  readonly data?: { readonly x: Matrix; readonly y: Matrix };
  /** Rows in the batch. The default is 4. */
  readonly rows?: number;
  /** It fixes the batch, the first weights and the dropout masks. The default is 0. */
  readonly seed?: number;
}

const TOY_FEATURES = 2;
const MOST_BATCH_NUMBERS = 2 ** 24;

/** Normal features. Target k is the sine of k times the first, plus half the last. */
function toyData(rows: number, features: number, targets: number, seed: number): { x: Matrix; y: Matrix } {
  const random = randomStream(seed, 'toy rows');
  const [x, y] = [createMatrix(rows, features), createMatrix(rows, targets)];
  for (let row = 0; row < rows; row++) {
    const inputs = Array.from({ length: features }, () => random.normal());
    x.values.set(inputs, row * features);
    for (let k = 0; k < targets; k++) {
      y.values[row * targets + k] = Math.sin((k + 1) * inputs[0]) + inputs[features - 1] / 2;
    }
  }
  return { x, y };
}

async function stepOf(
  settings: Settings<'mlp'>,
  size: { readonly features: number; readonly targets: number },
  { data, rows = 4, seed = 0, corner }: MlpOptions,
  scalers: { x?: Scaler; y?: Scaler },
): Promise<StepOptions> {
  const mostRows = Math.floor(MOST_BATCH_NUMBERS / Math.max(size.features, size.targets, ...settings.hidden));
  if (!(Number.isInteger(rows) && rows >= 1 && rows <= mostRows)) {
    throw new InputError(`The batch to inspect must have from 1 to ${mostRows} rows for this network, not ${rows}.`);
  }
  if (data?.x.rows === 0) throw new InputError('There are no rows to inspect a step on.');
  const { x, y } = data ?? toyData(rows, size.features, size.targets, seed);
  const source = matrixSource(x, y, data && scalers);
  const { network, loss, optimizer } = planMlp(settings, source);
  const batch = await readBatch(source, randomStream(seed, 'batch').permutation(source.rows).subarray(0, rows));
  return { network, loss, optimizer, learningRate: settings.learningRate, ...batch, seed, corner };
}

/** Inspects the first training step of an `mlp` with these settings. */
export async function inspectMlp(given: SettingsInput<'mlp'> = {}, options: MlpOptions = {}): Promise<Inspection> {
  const settings = parseSettings('mlp', given);
  const { data } = options;
  const toyTargets = settings.heads?.reduce((sum, size) => sum + size, 0) ?? 1;
  const size = { features: data?.x.columns ?? TOY_FEATURES, targets: data?.y.columns ?? toyTargets };
  const scalers = data ? mlpScalers(settings, data.x, data.y).training : {};
  return inspectStep(await stepOf(settings, size, options, scalers));
}

/** A model file holds only the program that predicts, so the layers are made again from its settings, and checked. */
function savedWeights({ fitted, features }: Model<'mlp'>, network: Layer, x: Tensor): Weights {
  function refuse(): never {
    throw new InputError(
      "This model's network is not the one that its settings describe. Use inspectStep on its layers.",
    );
  }
  const saved = (fresh: Named): Named =>
    Object.fromEntries(
      Object.entries(fresh).map(([name, { shape, size }]) => [
        name,
        fitted.arrays[name]?.length === size ? tensor(fitted.arrays[name], shape) : refuse(),
      ]),
    );
  const { parameters, statistics } = initialize(network, features, 0);
  const weights = { parameters: saved(parameters), statistics: saved(statistics) };
  const stored = restoreFunction({ graph: fitted.details.network, arrays: fitted.arrays })(x).values;
  const rebuilt = forward(network, weights, x).output.values;
  return rebuilt.every((value, place) => Object.is(value, stored[place])) ? weights : refuse();
}

/** Inspects one more training step of a trained `mlp`. The optimiser starts afresh, since a model does not keep it. */
export async function inspectModel(model: Model, options: MlpOptions = {}): Promise<Inspection> {
  if (model.name !== 'mlp') {
    throw new InputError(`A ${model.name} model is not trained in steps of tensor ops. Only an mlp can be inspected.`);
  }
  const mlp = model as Model<'mlp'>;
  const { x, y } = options.data ?? {};
  if (x && y && (x.columns !== mlp.features || y.columns !== mlp.targets)) {
    const [wanted, found] = [`${mlp.features} and ${mlp.targets}`, `${x.columns} and ${y.columns}`];
    throw new InputError(`The model was trained on ${wanted} columns of x and y, but these have ${found}.`);
  }
  // A target that was constant in training is stored with a scale of 0.
  const targets = scalerIn(mlp.fitted, 'targets');
  const scalers = { x: scalerIn(mlp.fitted, 'inputs'), y: { ...targets, scale: targets.scale.map((own) => own || 1) } };
  const step = await stepOf(mlp.settings, mlp, options, scalers);
  return inspectStep({ ...step, weights: savedWeights(mlp, step.network, step.x) });
}
