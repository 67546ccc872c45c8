/** The calls that run somewhere, with the place filled in: the `auto` back end, on every core, with seed 0. */
import { coreCount, type Matrix, type Table } from '@radiograd/core';
import * as experiment from '@radiograd/experiment';
import * as nn from '@radiograd/nn';
import * as regressors from '@radiograd/regressors';
import * as tensors from '@radiograd/tensor';
import { speedUpEagerOps } from '@radiograd/wasm';

speedUpEagerOps();

export type Where = Partial<regressors.FitContext>;

const autoBackends = new Map<number, tensors.Backend>();

function autoBackend(threads: number = coreCount()): tensors.Backend {
  if (!autoBackends.has(threads)) autoBackends.set(threads, experiment.resolveBackend('auto', threads));
  return autoBackends.get(threads) as tensors.Backend;
}

function contextOf({
  threads = coreCount(),
  backend = autoBackend(threads),
  seed = 0,
  ...rest
}: Where = {}): regressors.FitContext {
  return { threads, backend, seed, ...rest };
}

export function jit<Inputs extends tensors.Tree[], Output extends tensors.Tree>(
  fn: (...inputs: Inputs) => Output,
  backend: tensors.Backend = autoBackend(),
): tensors.Jitted<Inputs, Output> {
  return tensors.jit(fn, backend);
}

export function jitLoop<State extends Record<string, tensors.Tree>, Data extends Record<string, tensors.Tree>>(
  step: (state: State, data: Data) => State,
  initial: { readonly state: State; readonly data: Data },
  backend: tensors.Backend = autoBackend(),
): Promise<tensors.Loop<State, Data>> {
  return tensors.jitLoop(step, initial, backend);
}

export function train(options: Omit<nn.TrainOptions, 'backend'> & Pick<Where, 'backend'>): Promise<nn.Trained> {
  return nn.train({ ...options, backend: options.backend ?? autoBackend() });
}

export function createPredictor(
  fn: (x: tensors.Tensor) => tensors.Tensor,
  backend: tensors.Backend = autoBackend(),
): nn.Predictor {
  return nn.createPredictor(fn, backend);
}

export function fitModel<Name extends regressors.ModelName>(
  name: Name,
  settings: regressors.SettingsInput<Name>,
  x: Matrix,
  y: Matrix,
  where?: Where,
): Promise<regressors.Model<Name>> {
  return regressors.fitModel(name, settings, x, y, contextOf(where));
}

export function predictModel(model: regressors.Model, x: Matrix, where?: Where): Promise<Matrix> {
  return regressors.predictModel(model, x, contextOf(where));
}

export function fitTable<Name extends regressors.ModelName>(
  name: Name,
  settings: regressors.SettingsInput<Name>,
  selection: regressors.Selection,
  where?: Where,
): Promise<regressors.TableModel<Name>> {
  return regressors.fitTable(name, settings, selection, contextOf(where));
}

export function predictTable(
  model: regressors.TableModel,
  table: Table,
  where?: Where,
): Promise<regressors.TablePredictions> {
  return regressors.predictTable(model, table, contextOf(where));
}

/** Scores a trained model on a table that has its targets. The notes say what was dropped or filled in. */
export async function evaluate(
  model: regressors.TableModel,
  table: Table,
  { missing, ...where }: Where & { readonly missing?: regressors.MissingRule } = {},
): Promise<{ scores: experiment.Evaluation; notes: readonly string[] }> {
  const selection = regressors.selectForModel(model, table, missing);
  const { scores, notes } = await experiment.evaluate(model, selection, contextOf(where));
  return { scores, notes: [...selection.notes, ...notes] };
}

/** SHAP values for a sample of the table's rows, and each column's share of them. */
export function explain(
  model: regressors.TableModel,
  table: Table,
  options: Partial<experiment.ExplainOptions> = {},
): Promise<experiment.Explanation> {
  return experiment.explain(model, table, { ...options, ...contextOf(options) });
}
