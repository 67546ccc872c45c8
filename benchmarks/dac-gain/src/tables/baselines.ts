// Table 6: six other regressors, each tuned by Bayesian search, beside the networks.
import { mean, search } from '@radiograd/experiment';
import { type Json, type ModelName, parseSettings, searchSpace } from '@radiograd/regressors';
import { type Claim, recordTable } from '@radiograd/report';
import { networkNames } from '../networks.ts';
import { type Section, type StudyRun, trainedNetwork } from '../section.ts';
import { claimOver, withSpreads } from '../spread.ts';
import { foldScores } from './scores.ts';

const BASELINES = ['linear', 'knn', 'tree', 'forest', 'gbrt', 'svr'] as const satisfies ModelName[];

interface Baseline {
  readonly model: ModelName;
  readonly k: number;
  readonly b: number;
  readonly s: number;
  readonly overall: number;
  readonly trainingRows: number;
  /** The settings that the search chose, as `--set` takes them. */
  readonly settings: string;
}

async function tuneAndScore({ size, data, run }: StudyRun, model: ModelName): Promise<Baseline> {
  const defaults: Readonly<Record<string, Json | undefined>> = parseSettings(model, {});
  // Standardising stretches the rare one-hot columns, which may harm a model of distances.
  const space = {
    ...searchSpace(model),
    ...('standardize' in defaults && { standardize: { choices: [true, false] } }),
  };
  const start = Object.fromEntries(Object.entries(defaults).filter(([name]) => name in space)) as Record<string, Json>;
  const rows = { search: data.train.length, final: data.train.length, ...size.baselineRows[model] };

  async function lossOf(settings: Readonly<Record<string, Json>>): Promise<number> {
    const { r2 } = await run({ kind: 'baseline', model, settings, stage: 'search', mostRows: rows.search });
    return 1 - mean(r2);
  }
  const attempts = await search(space, lossOf, { budget: size.candidates, seed: data.seed, start });
  const { candidate } = attempts.reduce((best, attempt) => (attempt.loss < best.loss ? attempt : best));
  const { r2, trainingRows } = await run({
    kind: 'baseline',
    model,
    settings: candidate,
    stage: 'final',
    mostRows: rows.final,
  });
  const [k, b, s] = r2;
  const settings = Object.entries(candidate).map(([name, value]) => `${name}=${value}`);
  return { model, k, b, s, overall: mean(r2), trainingRows, settings: settings.join(' ') };
}

function baselineClaims(baselines: readonly Baseline[], smallShapes: number[], largeScale: number[]): Claim[] {
  const [linear, knn, , forest, gbrt] = baselines;
  const knnLead = knn.overall - Math.min(...baselines.filter((each) => each !== knn).map(({ overall }) => overall));
  const bestShapes = Math.max(...baselines.map(({ k, b }) => (k + b) / 2));
  const shapeLeads = smallShapes.map((r2) => r2 - bestShapes);
  const scaleLeads = largeScale.map((r2) => r2 - Math.min(forest.s, gbrt.s));
  return [
    {
      claim: 'KNN has the lowest overall R²: its lead over the worst of the others (one run)',
      paper: 'below 0',
      ours: knnLead,
      holds: knnLead < 0,
    },
    {
      claim: "Linear regression's R² on s, to within 0.02 (one run) †",
      paper: 0.6994,
      ours: linear.s,
      holds: Math.abs(linear.s - 0.6994) <= 0.02,
    },
    claimOver(
      "The networks win on the shapes: the S-DNN's lead in R² over the best baseline",
      'above 0',
      shapeLeads,
      (lead) => lead > 0,
    ),
    claimOver(
      "Both ensembles match the networks on s: the DNN's lead over the weaker is under 0.02",
      'comparable',
      scaleLeads,
      (lead) => lead < 0.02,
    ),
  ];
}

export const table6: Section = async (study) => {
  const [scores, baselines] = await Promise.all([
    Promise.all(networkNames.map((network) => foldScores(study, network))),
    Promise.all(BASELINES.map((model) => tuneAndScore(study, model))),
  ]);
  const { trainingRows } = await trainedNetwork(study, 'DNN');
  const networks = networkNames.map((model, at) => {
    const [k, b, s, overall] = (['k', 'b', 's', 'overall'] as const).map((name) =>
      scores[at].map((fold) => fold[name].r2),
    );
    return { model, ...withSpreads({ k, b, s, overall }), trainingRows, settings: '' };
  });
  const columns = {
    model: 'Model',
    ...Object.fromEntries(['k', 'b', 's', 'overall'].map((heading) => [heading, { heading, decimals: 4 }])),
    trainingRows: 'Training rows',
  };
  const limits = Object.entries(study.size.baselineRows).map(([model, { search }]) => `${model} ${search}`);
  const notes = [
    `Each baseline tried ${study.size.candidates} settings, chosen by a tree-structured Parzen estimator and scored on the first fold's validation rows.`,
    `The slower ones searched on fewer rows: ${limits.join(', ')}.`,
    ...baselines.map(({ model, settings }) => `${model}: ${settings}`),
  ];
  const [large, small] = scores;
  return {
    ...recordTable(
      'Table 6: R² on the held-out rows',
      [...baselines.map((each) => ({ ...each })), ...networks],
      columns,
      notes,
    ),
    claims: baselineClaims(
      baselines,
      small.map(({ k, b }) => (k.r2 + b.r2) / 2),
      large.map(({ s }) => s.r2),
    ),
  };
};
