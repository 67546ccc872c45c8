import { InputError } from '@radiograd/core';
import { type Dataset, evaluateTraining, tune } from '@radiograd/experiment';
import { checkOutputs, writeFileAtomically } from '@radiograd/files';
import { countOf } from '@radiograd/files/columns';
import {
  featureNames,
  fitTable,
  type ModelName,
  parseModelName,
  parseSettings,
  saveModel,
  type TableModel,
} from '@radiograd/regressors';
import { renderTerminal } from '@radiograd/report';
import type { CommonFlags, TrainingFlags } from '../flags.ts';
import { readDataset } from '../inputs.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';
import { byName, scoresJson, scoresTable } from '../scores.ts';
import { describeTrials, trialOptions } from '../trial-options.ts';

interface FitFlags extends CommonFlags, TrainingFlags {
  readonly model: string;
  readonly out: string;
}

type Settings = Readonly<Record<string, unknown>>;

async function tunedSettings(
  dataset: Dataset,
  name: ModelName,
  fixed: Settings,
  flags: FitFlags,
  invocation: Invocation,
): Promise<Settings> {
  const { settings, attempts, trials } = await tune(
    dataset,
    name,
    fixed,
    flags.tune ?? 0,
    trialOptions(flags, invocation),
  );
  if (attempts.length === 0) {
    invocation.note(`The model ${name} has no setting left to tune.`);
    return settings;
  }
  const [best] = attempts.toSorted((a, b) => a.loss - b.loss);
  const chosen = Object.entries(best.candidate).map(([key, value]) => `${key}=${value}`);
  invocation.note(
    describeTrials(trials),
    `The best of ${countOf(attempts.length, 'candidate')}: ${best === attempts[0] ? 'the defaults' : chosen.join(' ')}.`,
  );
  return settings;
}

/** A linear model's terms, in the units of the table. */
function linearTerms({ model, encoding, targets }: TableModel<'linear'>): Report {
  const { intercepts, coefficients } = model.fitted.arrays;
  const features = featureNames(encoding);
  const coefficient = (target: number, feature: number): number => coefficients[target * features.length + feature];
  const rows = features.map((name, feature) => [name, ...targets.map((_, target) => coefficient(target, feature))]);
  const columns = ['Term', ...targets].map((heading) => ({ heading }));
  return {
    json: {
      intercept: byName(targets, (target) => intercepts[target]),
      coefficients: byName(targets, (target) => byName(features, (feature) => coefficient(target, feature))),
    },
    text: ['\n', renderTerminal({ columns, rows: [['(intercept)', ...intercepts], ...rows] })],
  };
}

export async function run([path]: [string], flags: FitFlags, invocation: Invocation): Promise<Report> {
  const name = parseModelName(flags.model);
  const fixed = Object.fromEntries(flags.set ?? []);
  const untuned = parseSettings(name, fixed);
  if (!flags.tune && (flags.group ?? flags.time) !== undefined) {
    throw new InputError('With fit, --group and --time shape the folds of a search. Add --tune, or leave them out.');
  }
  const context = contextOf(flags, invocation);
  await checkOutputs([flags.out], [path]);
  const dataset = await readDataset(path, flags, invocation);
  const settings = flags.tune ? await tunedSettings(dataset, name, fixed, flags, invocation) : untuned;

  const start = performance.now();
  const model = await fitTable(name, settings, dataset, context);
  const fitSeconds = (performance.now() - start) / 1000;
  invocation.signal.throwIfAborted();
  await writeFileAtomically(flags.out, saveModel(model));
  invocation.note(`Trained ${name} in ${fitSeconds.toFixed(2)} s and saved it as ${flags.out}.`);

  const { scores, rows } = await evaluateTraining(model, dataset, context);
  const table = scoresTable(`Scores on ${countOf(rows, 'training row')}`, scores, model.targets);
  const notes = ['Expect lower scores on new rows: "radiograd compare" estimates them.'];
  const terms = name === 'linear' ? linearTerms(model as TableModel<'linear'>) : undefined;
  return {
    json: {
      rows: dataset.rows.length,
      features: model.model.features,
      fitSeconds,
      train: { rows, ...scoresJson(scores, model.targets) },
      settings: model.model.settings,
      ...terms?.json,
    },
    text: [renderTerminal({ ...table, notes }), ...(terms?.text ?? [])],
  };
}
