/** The part of the work that is the same for every model: split the rows, fit, and predict over a grid. */
import { columnOf, type Matrix } from '@radiograd/core';
import { score } from '@radiograd/experiment/metrics';
import { holdOut } from '@radiograd/experiment/splits';
import { fitModel, type Model, type ModelName, predictModel, type SettingsInput } from '@radiograd/regressors';
import { wasmBackend } from '@radiograd/wasm';
import { type Rows, rowsAt } from '../../data/rows.ts';
import { gridOver } from '../../data/toys.ts';
import { extentOf } from '../../plot/axes.ts';
import type { Sample } from './sample.ts';

export type Range = readonly [low: number, high: number];

export interface Dimension {
  readonly label: string;
  readonly domain: Range;
}

/** The data, and the places at which models are drawn over them. */
export interface Setting {
  readonly inputs: readonly Dimension[];
  readonly target: Dimension;
  readonly train: Rows;
  readonly heldOut: Rows;
  readonly grid: Matrix;
}

export interface Scores {
  readonly train: number;
  readonly heldOut: number;
}

export interface Picture extends Setting {
  /** The predictions for the grid, and for the training rows. */
  readonly surface: Float64Array;
  readonly fitted: Float64Array;
  readonly r2: Scores;
}

const HELD_OUT_SHARE = 0.25;
const CURVE_CELLS = 600;
const MAP_CELLS = 72;

/** So few rows repay no thread. */
const context = { backend: wasmBackend({ threads: 1 }), threads: 1, seed: 0 };

function dimensionOf(label: string, values: Float64Array, margin: number): Dimension {
  const [low, high] = extentOf([values]);
  return { label, domain: [low - margin * (high - low), high + margin * (high - low)] };
}

export function settingOf({ x, y, inputNames, targetName }: Sample): Setting {
  const split = holdOut(x.rows, HELD_OUT_SHARE, 0);
  const [train, heldOut] = [split.train, split.test].map((places) => rowsAt({ x, y }, places));
  const inputs = inputNames.map((name, input) => dimensionOf(name, columnOf(x, input), 0.02));
  const domains = inputs.map(({ domain }) => domain);
  const grid = gridOver(domains, inputs.length === 1 ? CURVE_CELLS : MAP_CELLS);
  return { inputs, target: dimensionOf(targetName, y.values, 0.06), train, heldOut, grid };
}

export function fit<Name extends ModelName>(
  name: Name,
  settings: SettingsInput<Name>,
  { train }: Setting,
): Promise<Model<Name>> {
  return fitModel(name, settings, train.x, train.y, context);
}

export const predict = async (model: Model, x: Matrix): Promise<Float64Array> =>
  (await predictModel(model, x, context)).values;

export const r2Of = ({ y }: Rows, predictions: Float64Array): number => score(y, { ...y, values: predictions }).r2;

export async function scoresOf(model: Model, { train, heldOut }: Setting): Promise<Scores> {
  const scoreOn = async (rows: Rows): Promise<number> => r2Of(rows, await predict(model, rows.x));
  return { train: await scoreOn(train), heldOut: await scoreOn(heldOut) };
}

export async function pictureOf(model: Model, setting: Setting): Promise<Picture> {
  return {
    ...setting,
    surface: await predict(model, setting.grid),
    fitted: await predict(model, setting.train.x),
    r2: await scoresOf(model, setting),
  };
}
