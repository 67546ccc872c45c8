/** For each model, its picture and what it holds inside. Moving a query or a stage fits nothing again. */
import { matrixFromRows, rowOf } from '@radiograd/core';
import {
  firstStages,
  type Model,
  type ModelName,
  type Neighbor,
  neighborsOf,
  rootOf,
  type SettingsInput,
  type Tube,
  treesOf,
  tubeOf,
} from '@radiograd/regressors';
import { rememberLast } from '../../remember-last.ts';
import { fit, type Picture, pictureOf, predict, r2Of, type Scores, type Setting, scoresOf } from './picture.ts';
import { type Region, regionsOf } from './regions.ts';
import { type Baseline, STAGES, type State } from './state.ts';

export interface Query {
  readonly at: readonly number[];
  readonly prediction: number;
}

interface Insides {
  linear: { intercept: number; coefficients: Float64Array };
  /** `reach` is the distance to the furthest neighbour, in each input's units. */
  knn: { query: Query; neighbors: Neighbor[]; reach: number[] };
  tree: { query: Query; root: Region };
  /** Each tree's surface and held-out R², and that of the mean of the trees up to it. */
  forest: { members: { surface: Float64Array; r2: number; r2SoFar: number }[] };
  /** `nextTree` is the next stage's surface, before the learning rate shrinks it. */
  gbrt: { stage: number; nextTree: Float64Array; history: Scores[] };
  svr: Tube;
}

export type Scene<Name extends Baseline> = Picture & Readonly<Insides[Name]>;

const fitAndDraw = rememberLast(
  async <Name extends ModelName>(name: Name, settings: SettingsInput<Name>, setting: Setting) => {
    const model = await fit(name, settings, setting);
    return { model, picture: await pictureOf(model, setting) };
  },
);

async function queryOf(model: Model, { inputs }: Setting, shares: readonly number[]): Promise<Query> {
  const at = inputs.map(({ domain: [low, high] }, input) => low + shares[input] * (high - low));
  const [prediction] = await predict(model, matrixFromRows([at]));
  return { at, prediction };
}

const boost = rememberLast(async (settings: SettingsInput<'gbrt'>, setting: Setting) => {
  const model = await fit('gbrt', { ...settings, trees: STAGES + 1 }, setting);
  const history: Scores[] = [];
  for (let stage = 0; stage <= STAGES; stage++) history.push(await scoresOf(firstStages(model, stage), setting));
  return { model, history };
});

export const SCENES: { [Name in Baseline]: (setting: Setting, state: State) => Promise<Scene<Name>> } = {
  async linear(setting, { ridge }) {
    const { model, picture } = await fitAndDraw('linear', { ridge }, setting);
    const { intercepts, coefficients } = model.fitted.arrays;
    return { ...picture, intercept: intercepts[0], coefficients };
  },

  async knn(setting, state) {
    const { model, picture } = await fitAndDraw('knn', { neighbors: state.neighbors, weights: state.weights }, setting);
    const query = await queryOf(model, setting, state.query);
    const neighbors = neighborsOf(model, query.at);
    const { distance } = neighbors[neighbors.length - 1];
    const reach = Array.from(model.fitted.arrays.stretch, (stretch) => distance / stretch);
    return { ...picture, query, neighbors, reach };
  },

  async tree(setting, { maxDepth, minLeafRows, query: shares }) {
    const { model, picture } = await fitAndDraw('tree', { maxDepth, minLeafRows }, setting);
    const query = await queryOf(model, setting, shares);
    const rows = Array.from(setting.train.y.values, (_, row) => rowOf(setting.train.x, row));
    const box = setting.inputs.map(({ domain }) => domain);
    return { ...picture, query, root: regionsOf(rootOf(model), box, rows, query.at) };
  },

  async forest(setting, { trees, minLeafRows, bootstrap }) {
    const { model, picture } = await fitAndDraw('forest', { trees, minLeafRows, bootstrap, maxFeatures: 1 }, setting);
    const { grid, heldOut } = setting;
    const members: Insides['forest']['members'] = [];
    let mean: Float64Array = new Float64Array(heldOut.y.rows);
    for (const tree of treesOf(model)) {
      const predictions = await predict(tree, heldOut.x);
      mean = mean.map((before, row) => before + (predictions[row] - before) / (members.length + 1));
      members.push({
        surface: await predict(tree, grid),
        r2: r2Of(heldOut, predictions),
        r2SoFar: r2Of(heldOut, mean),
      });
    }
    return { ...picture, members };
  },

  async gbrt(setting, { stage, learningRate, maxLeaves, minLeafRows }) {
    const { model, history } = await boost({ learningRate, maxLeaves, minLeafRows }, setting);
    const picture = await pictureOf(firstStages(model, stage), setting);
    const next = await predict(firstStages(model, stage + 1), setting.grid);
    const nextTree = next.map((value, cell) => (value - picture.surface[cell]) / learningRate);
    return { ...picture, stage, history, nextTree };
  },

  async svr(setting, { kernel, epsilon, c, gamma }) {
    // The slider's widths suit only the RBF kernel. Cubed, they would stall the solver.
    const settings = { kernel, relativeEpsilon: epsilon, relativeC: c, gamma: kernel === 'rbf' ? gamma : undefined };
    const { model, picture } = await fitAndDraw('svr', settings, setting);
    return { ...picture, ...tubeOf(model, setting.train.x, setting.train.y) };
  },
};
