import { fitScaler, identityScaler, invertScaler, type Matrix, type Scaler } from '@radiograd/core';
import { createPredictor, forward, type Layer, matrixSource, type Predictor, type Trained, train } from '@radiograd/nn';
import { type Backend, type FloatArray, restoreFunction, type StoredGraph, storeFunction } from '@radiograd/tensor';
import type { Regressor } from '../contract.ts';
import { planMlp } from './plan.ts';
import { type MlpSettings, mlpSettings } from './settings.ts';

export type FittedMlp = {
  /** `bestEpoch` counts from 0. */
  readonly details: { readonly network: StoredGraph; readonly bestEpoch: number };
  /** The weights by name, both scalers, and `history/loss` and `history/validationLoss` with a number for each epoch. */
  readonly arrays: Readonly<Record<string, FloatArray>>;
};

type Scalers = { readonly x: Scaler; readonly y: Scaler };

const scalerArrays = (name: string, { centre, scale }: Scaler): FittedMlp['arrays'] => ({
  [`${name}/centre`]: centre,
  [`${name}/scale`]: scale,
});

export const scalerIn = ({ arrays }: FittedMlp, name: string): Scaler => ({
  centre: arrays[`${name}/centre`] as Float64Array,
  scale: arrays[`${name}/scale`] as Float64Array,
});

/** Any trained network as an mlp's data, with the scalers that its inputs and targets went through. */
export function storeNetwork(
  network: Layer,
  { weights, history, bestEpoch }: Omit<Trained, 'backend'>,
  scalers: Scalers,
): FittedMlp {
  const named = { ...weights.parameters, ...weights.statistics };
  const rowShape = [scalers.x.centre.length];
  const { graph, arrays } = storeFunction((rows) => forward(network, weights, rows).output, rowShape, named);
  return {
    details: { network: graph, bestEpoch },
    arrays: {
      ...arrays,
      ...scalerArrays('inputs', scalers.x),
      ...scalerArrays('targets', scalers.y),
      'history/loss': Float64Array.from(history, (epoch) => epoch.loss),
      'history/validationLoss': Float64Array.from(history.flatMap((epoch) => epoch.validationLoss ?? [])),
    },
  };
}

/** A constant column standardises to zeros or, if it holds rounding noise, to less than this. */
const NEGLIGIBLE = 1e-12;

/**
 * The scaler with another scale for each constant column. Training learns nothing about such a column, so an
 * infinite scale keeps an input from reaching its random weights, and a scale of 0 makes a target exact.
 */
function rescaleConstants({ centre, scale }: Scaler, { values, columns }: Matrix, replacement: number): Scaler {
  function isConstant(column: number): boolean {
    for (let at = column; at < values.length; at += columns) {
      if (Math.abs(values[at] - centre[column]) > NEGLIGIBLE * scale[column]) return false;
    }
    return true;
  }
  return { centre, scale: scale.map((own, column) => (isConstant(column) ? replacement : own)) };
}

/** The scalers that an mlp's rows go through for training, and those that are saved with it. */
export function mlpScalers({ standardize }: MlpSettings, x: Matrix, y: Matrix): Record<'training' | 'saved', Scalers> {
  if (!standardize) {
    const unchanged = { x: identityScaler(x.columns), y: identityScaler(y.columns) };
    return { training: unchanged, saved: unchanged };
  }
  const training = { x: fitScaler(x), y: fitScaler(y) };
  return { training, saved: { x: rescaleConstants(training.x, x, Infinity), y: rescaleConstants(training.y, y, 0) } };
}

/** The models that predicted last stay compiled, so that repeated small calls are quick. */
const COMPILED_MODELS = 8;
const compiled: { model: FittedMlp; backend: Backend; predictor: Predictor }[] = [];

function predictorOf(model: FittedMlp, backend: Backend): Predictor {
  const known = compiled.find((entry) => entry.model === model && entry.backend === backend);
  if (known) return known.predictor;
  const predictor = createPredictor(restoreFunction({ graph: model.details.network, arrays: model.arrays }), backend);
  if (compiled.push({ model, backend, predictor }) > COMPILED_MODELS) compiled.shift()?.predictor.release();
  return predictor;
}

/** A multilayer perceptron of ReLU units. */
export const mlp: Regressor<typeof mlpSettings, FittedMlp> = {
  settings: mlpSettings,

  async fit(settings, x, y, context) {
    const { training, saved } = mlpScalers(settings, x, y);
    const plan = planMlp(settings, matrixSource(x, y, training));
    return storeNetwork(plan.network, await train({ ...plan, ...context }), saved);
  },

  async predict(model, x, { backend, signal }) {
    const scaled = await predictorOf(model, backend).predict(x, { scaler: scalerIn(model, 'inputs'), signal });
    return invertScaler(scalerIn(model, 'targets'), scaled);
  },
};
