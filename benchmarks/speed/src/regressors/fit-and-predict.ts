/** Fitting a table and predicting fresh rows, with the settings that the peers' scripts use. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { selectRows } from '@radiograd/core';
import { score } from '@radiograd/experiment';
import { fitModel, type Model, type ModelName, predictModel, type SettingsInput } from '@radiograd/regressors';
import type { CaseContext, CaseResult, SpeedCase } from '../case.ts';
import { type Peer, runPeer } from '../peers.ts';
import { generateRows, type Rows, TABLE_SHAPES } from './tables.ts';
import { inTemporaryFolder } from './temporary-folder.ts';

const SETTINGS = {
  linear: {},
  knn: { neighbors: 10 },
  tree: { minLeafRows: 10 },
  forest: { trees: 50, minLeafRows: 5, maxFeatures: 1 / 3 },
  gbrt: { trees: 300, maxLeaves: 31, learningRate: 0.1, minLeafRows: 20 },
  svr: { c: 1, epsilon: 0.1 },
} satisfies { [Name in ModelName]?: SettingsInput<Name> };

type TimedModel = keyof typeof SETTINGS;
type ShapeName = keyof typeof TABLE_SHAPES;
type Split = Record<'train' | 'test', Rows>;

/** With more rows than this, scikit-learn's SVR takes minutes. */
const MOST_SVR_ROWS = 12_000;
/** Here and in the peers' scripts, the work repeats until it has taken this long, and the median counts. */
const TIMED_MS = 1000;

const MLJS_PACKAGES: Partial<Record<TimedModel, string>> = {
  linear: 'ml-regression-multivariate-linear',
  knn: 'ml-knn',
  tree: 'ml-cart',
  forest: 'ml-random-forest',
  svr: 'libsvm-js',
};

function peersOf(model: TimedModel, folder: string): Record<string, Peer> {
  const python = (needs: string, name: string): Peer => ({ script: 'regressors.py', needs, arguments: [name, folder] });
  const needs = MLJS_PACKAGES[model];
  return {
    'scikit-learn': python('sklearn', model),
    ...(model === 'gbrt' && { lightgbm: python('lightgbm', 'lightgbm') }),
    ...(needs && { 'ml.js': { script: 'mljs_regressors.mjs', needs, arguments: [model, folder] } }),
  };
}

const SINGLE_ROWS = 51;
const medianOf = (times: readonly number[]): number => times.toSorted((a, b) => a - b)[(times.length - 1) >> 1];

async function timeOneRow(trained: Model, { x }: Rows, context: CaseContext): Promise<number> {
  const times: number[] = [];
  for (let row = 0; row < SINGLE_ROWS; row++) {
    const start = performance.now();
    await predictModel(trained, selectRows(x, [row]), context);
    times.push(performance.now() - start);
  }
  return medianOf(times);
}

async function timeOurs(model: TimedModel, { train, test }: Split, context: CaseContext): Promise<CaseResult> {
  const times: number[] = [];
  for (let total = 0; ; ) {
    const start = performance.now();
    const trained = await fitModel(model, SETTINGS[model], train.x, train.y, context);
    const predictions = await predictModel(trained, test.x, context);
    times.push(performance.now() - start);
    total += times[times.length - 1];
    if (total < TIMED_MS) continue;
    const oneRowMs = await timeOneRow(trained, test, context);
    return { ms: medianOf(times), figures: { firstMs: times[0], oneRowMs, r2: score(test.y, predictions).r2 } };
  }
}

function addPeers(ours: CaseResult, model: TimedModel, split: Split, context: CaseContext): Promise<CaseResult> {
  return inTemporaryFolder(async (folder) => {
    for (const [part, rows] of Object.entries(split)) {
      for (const name of ['x', 'y'] as const) await writeFile(join(folder, `${part}-${name}`), rows[name].values);
    }
    const peers: Record<string, number> = {};
    const figures = { ...ours.figures };
    for (const [label, peer] of Object.entries(peersOf(model, folder))) {
      const output = await runPeer<{ ms: number; r2?: number }>(peer, context);
      if (!output) continue;
      peers[output.r2 === undefined ? `${label} (stopped unfinished)` : label] = output.ms;
      if (output.r2 !== undefined) figures[`${label} r2`] = output.r2;
    }
    return { ms: ours.ms, peers, figures };
  });
}

function fitAndPredict(model: TimedModel, name: ShapeName): SpeedCase {
  return {
    isDefault: name === 'dense',
    async run(context) {
      const shape = TABLE_SHAPES[name];
      const most = model === 'svr' ? MOST_SVR_ROWS : Infinity;
      const split = {
        train: generateRows(shape, Math.min(shape.trainRows, most), 'train'),
        test: generateRows(shape, Math.min(shape.testRows, most), 'test'),
      };
      const ours = await timeOurs(model, split, { ...context, onProgress: undefined });
      return context.peers ? addPeers(ours, model, split, context) : ours;
    },
  };
}

/** Every model on every table, by names such as `knn-dense`. */
export const regressorCases: Record<string, SpeedCase> = Object.fromEntries(
  (Object.keys(SETTINGS) as TimedModel[]).flatMap((model) =>
    (Object.keys(TABLE_SHAPES) as ShapeName[]).map((shape) => [`${model}-${shape}`, fitAndPredict(model, shape)]),
  ),
);
