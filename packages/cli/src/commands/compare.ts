import { InputError, rowOf } from '@radiograd/core';
import { type Comparison, compare, type Dataset, type Standing } from '@radiograd/experiment';
import { type CsvCell, checkOutputs, csvPieces, writeFileAtomically } from '@radiograd/files';
import { countOf } from '@radiograd/files/columns';
import { parseModelName, parseSettings } from '@radiograd/regressors';
import { type ResultTable, renderTerminal } from '@radiograd/report';
import type { Assignment, CommonFlags, TrainingFlags } from '../flags.ts';
import { readDataset } from '../inputs.ts';
import type { Invocation, Report } from '../invocation.ts';
import { SCORE_COLUMNS, scoreCells, scoresJson } from '../scores.ts';
import { describeTrials, trialOptions } from '../trial-options.ts';

interface CompareFlags extends CommonFlags, TrainingFlags {
  readonly models?: readonly string[];
  readonly folds: number;
  readonly outPredictions?: string;
  readonly outSettings?: string;
}

function settingsByModel(assignments: readonly Assignment[] = []): Record<string, Record<string, string>> {
  const settings: Record<string, Record<string, string>> = {};
  for (const [key, value] of assignments) {
    const [model, ...setting] = key.split('.');
    if (setting.length === 0) {
      throw new InputError(`--set ${key}=${value} names no model. Write it as MODEL.${key}=${value}.`);
    }
    const name = parseModelName(model);
    settings[name] = { ...settings[name], [setting.join('.')]: value };
  }
  for (const [name, fixed] of Object.entries(settings)) parseSettings(parseModelName(name), fixed);
  return settings;
}

function describeFolds({ links }: Dataset, { folds, rows }: Comparison, { seed, tune }: CompareFlags): string {
  const shuffled = `shuffled with seed ${seed}`;
  const order = links ? { time: 'in order of time', group: `of whole groups, ${shuffled}` }[links.kind] : shuffled;
  const tuning = tune ? `, each tuned on its own training rows (${countOf(tune, 'candidate')})` : '';
  return `${countOf(rows.length, 'row')} tested in ${folds} folds ${order}${tuning}`;
}

function leaderboard(title: string, { standings, failures }: Comparison): ResultTable {
  const columns = [
    { heading: 'Model' },
    ...SCORE_COLUMNS,
    ...['Fit, s', 'Predict, s'].map((heading) => ({ heading, decimals: 3 })),
  ];
  const rows = standings.map((standing) => [
    standing.subsampleRows ? `${standing.model}*` : standing.model,
    ...scoreCells(standing, standing.spread),
    standing.fitSeconds,
    standing.predictSeconds,
  ]);
  const notes = standings.flatMap(({ model, subsampleRows }) =>
    subsampleRows
      ? `* ${model} trained on a random ${countOf(subsampleRows, 'row')} of each fold, as all would take too long.`
      : [],
  );
  return {
    title,
    columns,
    rows: [...rows, ...failures.map(({ model }) => [model, ...columns.slice(1).map(() => null)])],
    notes: [
      'Scores pool the out-of-fold predictions; ± is the standard deviation over folds. Times are for one fold.',
      ...notes,
      ...failures.map(({ model, error }) => `${model} failed: ${error.message}`),
    ],
  };
}

function r2ByTarget({ standings }: Comparison, targets: readonly string[]): ResultTable {
  return {
    title: 'R² for each target',
    columns: [{ heading: 'Target' }, ...standings.map(({ model }) => ({ heading: model, decimals: 4 }))],
    rows: targets.map((name, target) => [name, ...standings.map(({ perTarget }) => perTarget[target].r2)]),
  };
}

function standingJson(standing: Standing, targets: readonly string[]): object {
  const { fitSeconds, predictSeconds, spread, subsampleRows, settings } = standing;
  return {
    ...scoresJson(standing, targets),
    fitSeconds,
    predictSeconds,
    spread: scoresJson(spread, targets),
    subsampleRows,
    settings,
  };
}

function predictionsCsv(
  { rows, foldOfRow, truth, standings }: Comparison,
  targets: readonly string[],
): Iterable<string> {
  const sources = [{ model: 'actual', predictions: truth }, ...standings];
  function* lines(): Generator<CsvCell[]> {
    for (let at = 0; at < rows.length; at++) {
      yield [rows[at] + 1, foldOfRow[at] + 1, ...sources.flatMap(({ predictions }) => [...rowOf(predictions, at)])];
    }
  }
  return csvPieces(
    ['row', 'fold', ...sources.flatMap(({ model }) => targets.map((name) => `${model}:${name}`))],
    lines(),
  );
}

export async function run([path]: [string], flags: CompareFlags, invocation: Invocation): Promise<Report> {
  const { folds, tune, outPredictions, outSettings } = flags;
  // Whatever can be refused without the table is refused before it is read.
  const models = flags.models?.map(parseModelName);
  const settings = settingsByModel(flags.set);
  await checkOutputs([outPredictions, outSettings], [path]);
  const dataset = await readDataset(path, flags, invocation);
  const { targets } = dataset;

  const comparison = await compare(dataset, { ...trialOptions(flags, invocation), models, settings, folds, tune });
  const { standings, failures, trials } = comparison;
  invocation.note(describeTrials(trials));
  if (flags.backend === 'auto' && standings.some(({ model }) => model === 'mlp'))
    invocation.note('The mlp ran on wasm.');
  if (outPredictions) await writeFileAtomically(outPredictions, predictionsCsv(comparison, targets));
  if (outSettings) {
    const chosen = Object.fromEntries(standings.map(({ model, settings }) => [model, settings]));
    await writeFileAtomically(outSettings, `${JSON.stringify({ version: 1, models: chosen }, null, 2)}\n`);
  }

  const text = [renderTerminal(leaderboard(describeFolds(dataset, comparison, flags), comparison))];
  if (targets.length > 1) text.push('\n', renderTerminal(r2ByTarget(comparison, targets)));
  const results = Object.fromEntries([
    ...standings.map((standing) => [standing.model, standingJson(standing, targets)]),
    ...failures.map(({ model, error }) => [model, { error: error.message }]),
  ]);
  return {
    json: { rows: dataset.rows.length, testedRows: comparison.rows.length, folds, models: results, trials },
    text,
  };
}
