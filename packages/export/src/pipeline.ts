/** All that `predict` does for a model, as one graph. */
import { InputError, type Scaler } from '@radiograd/core';
import { type Model, scalerIn, storeTrained, type TableModel, type TrainedNetwork } from '@radiograd/regressors';
import type { Dtype } from '@radiograd/tensor';
import { type Columns, encodeFeatures, numbersInput, splitColumns } from './features.ts';
import { fold, MOST_OFFSET } from './fold.ts';
import { cast, constantFor, dense, map, type Value } from './graph.ts';
import { applyNetwork } from './network.ts';

export type Exportable = TableModel | Model | TrainedNetwork;

export interface Pipeline extends Columns {
  readonly numberDtype: Dtype;
  readonly output: Value;
}

/** A model's own part: from features of this dtype to targets. */
interface Core {
  readonly dtype: Dtype;
  apply(features: Value): Value;
}

/** Well inside float32's range, which leaves room for a weight to be multiplied or divided by it. */
const MOST_SIZE = 1e18;

/** Float32, unless a column would lose its spread in it, as timestamps do. */
function dtypeFor({ centre, scale }: Scaler): Dtype {
  const fits = scale.every((spread, column) => {
    const offset = Math.abs(centre[column]);
    const isConstant = spread === 0 || spread === Infinity;
    return (
      offset <= Math.min(MOST_OFFSET * spread, MOST_SIZE) && (isConstant || Math.max(spread, 1 / spread) < MOST_SIZE)
    );
  });
  return fits ? 'float32' : 'float64';
}

/** Adds or multiplies each column by its own number, unless that would change nothing. */
function byColumn(x: Value, name: 'add' | 'mul', layer: string, values: Float64Array): Value {
  if (values.every((value) => value === (name === 'add' ? 0 : 1))) return x;
  return { ...map(name, x, constantFor(x, `${layer}/${name === 'add' ? 'shift' : 'scale'}`, values)), layer };
}

function networkCore(fitted: Model<'mlp'>['fitted']): Core {
  const [x, y] = [scalerIn(fitted, 'inputs'), scalerIn(fitted, 'targets')];
  return {
    dtype: dtypeFor(x),
    apply(features) {
      const [shifts, factors] = [x.centre.map((centre) => -centre), x.scale.map((scale) => 1 / scale)];
      const scaled = byColumn(byColumn(features, 'add', 'inputs', shifts), 'mul', 'inputs', factors);
      const output = applyNetwork({ graph: fitted.details.network, arrays: fitted.arrays }, cast(scaled, 'float32'));
      return byColumn(byColumn(cast(output, dtypeFor(y)), 'mul', 'outputs', y.scale), 'add', 'outputs', y.centre);
    },
  };
}

/** The file has no spreads by which to judge float32, so this stays in float64. */
function linearCore({ arrays: { coefficients, intercepts } }: Model<'linear'>['fitted']): Core {
  const targets = intercepts.length;
  const features = coefficients.length / targets;
  const weights = coefficients.map((_, at) => coefficients[(at % targets) * features + Math.floor(at / targets)]);
  return { dtype: 'float64', apply: (x) => dense(x, 'linear', weights, intercepts) };
}

function coreOf(source: Model | TrainedNetwork): Core {
  if ('network' in source) return networkCore(storeTrained(source));
  if (source.name === 'mlp') return networkCore((source as Model<'mlp'>).fitted);
  if (source.name === 'linear') return linearCore((source as Model<'linear'>).fitted);
  throw new InputError(
    `Only networks and linear models can be exported, and this model is ${source.name}. Fit it again as mlp or linear.`,
  );
}

function checkExportable(source: Exportable): void {
  const hasKeys = (...keys: string[]): boolean => keys.every((key) => Reflect.get(Object(source), key) !== undefined);
  if (hasKeys('model', 'encoding') || hasKeys('fitted') || hasKeys('network', 'weights', 'features')) return;
  throw new InputError(
    'There is no model to export. Pass what loadModel, fitTable or fitModel gave, or { network, weights, features }.',
  );
}

export function pipelineOf(source: Exportable): Pipeline {
  checkExportable(source);
  const { dtype: numberDtype, apply } = coreOf('model' in source ? source.model : source);
  if ('model' in source) {
    const { encoding, targets } = source;
    const output = fold(apply(encodeFeatures(encoding, numberDtype)));
    return { ...splitColumns(encoding), targets, numberDtype, output };
  }
  // A matrix has no names, no texts and no gaps.
  const output = fold(apply(numbersInput(source.features, numberDtype)));
  const numbers = Array.from({ length: source.features }, (_, at) => ({ name: `x${at}`, type: 'number' }));
  const targets = Array.from({ length: output.shape[1] }, (_, at) => `y${at}`);
  return { numbers, texts: [], targets, numberDtype, output };
}
