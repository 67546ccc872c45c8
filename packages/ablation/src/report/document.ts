import { basename } from 'node:path';
import { mean } from '@radiograd/experiment';
import { countOf, listOf } from '@radiograd/files/columns';
import { type ReportDocument, type RunFacts, recordTable, runSection, type Section } from '@radiograd/report';
import type { Ablation, Verdict } from '../summary.ts';
import { dataCurves, lossCurves } from './curves.ts';
import { effectsSections, METRIC_NAMES, rankedArms, rankingSection, shownName } from './effects.ts';
import { costOf } from './json.ts';

/** A table with a column for more targets than this would be too wide to show. */
const MOST_TARGETS_SHOWN = 12;

/** The files that only some reports have. */
export const OPTIONAL_FILES: readonly string[] = [
  'effects.svg',
  'smaller-effects.svg',
  'targets.csv',
  'loss-curves.csv',
  'loss-curves.svg',
  'data-curves.csv',
  'data-curves.svg',
  'cost.csv',
];

function describeDesign({ base, rows, targets, features, folds, seeds, splitBy }: Ablation): string {
  const order = splitBy ? { time: ' in order of time', group: ' of whole groups' }[splitBy] : '';
  return (
    `The base is ${base.model}, predicting ${listOf(targets)} from ${countOf(features.length, 'column')} in ` +
    `${countOf(rows, 'row')}. It and each variant ran on the same ${folds} folds${order}, with ${countOf(seeds, 'seed')}.`
  );
}

function describeFindings({ ranking, variants }: Ablation): string {
  const leads: Record<Verdict, string> = {
    better: 'Better than the base',
    worse: 'Worse than the base',
    'no evidence of a difference': 'No evidence of a difference',
    'the same as the base': 'The same as the base, since they change nothing',
    diverged: 'Diverged',
    failed: 'Failed',
    'cannot be compared': 'Cannot be compared, since the base finished too few trials',
  };
  const sentences = Object.entries(leads).flatMap(([verdict, lead]) => {
    const names = ranking.filter((name) => variants[name].verdict === verdict);
    return names.length > 0 ? `${lead}: ${listOf(names)}.` : [];
  });
  return sentences.join(' ') || 'The grid holds nothing but the base.';
}

function targetsSection(ablation: Ablation): Section {
  const { targets, metric } = ablation;
  const arms = rankedArms(ablation).map((arm) => ({
    variant: shownName(arm, ablation),
    scores: targets.map((_, at) => arm.perTarget?.[at] ?? null),
  }));
  const records = arms.flatMap(({ variant, scores }) =>
    scores.map((score, at) => ({ variant, target: targets[at], score })),
  );
  if (targets.length > MOST_TARGETS_SHOWN) return { records };
  const decimals = metric === 'r2' ? 4 : undefined;
  const columns = [{ heading: 'Variant' }, ...targets.map((heading) => ({ heading, decimals }))];
  const rows = arms.map(({ variant, scores }) => [variant, ...scores]);
  return { records, shown: { title: `${METRIC_NAMES[metric]} for each target`, columns, rows } };
}

function costSection(ablation: Ablation): Section {
  const baseSeconds = costOf(ablation.base)?.fitSeconds;
  const records = rankedArms(ablation).flatMap((arm) => {
    const cost = costOf(arm);
    return cost
      ? { variant: shownName(arm, ablation), ...cost, fitRatio: baseSeconds ? cost.fitSeconds / baseSeconds : null }
      : [];
  });
  const columns = {
    variant: 'Variant',
    trainRows: 'Training rows',
    epochs: { heading: 'Epochs', decimals: 0 },
    fitSeconds: { heading: 'Fit, s', decimals: 3 },
    fitRatio: { heading: 'Times the base', decimals: 2 },
    predictSeconds: { heading: 'Predict, s', decimals: 3 },
    modelBytes: 'Model, bytes',
  };
  return recordTable('Cost', records, columns, [
    'Means for one trial. A cached trial keeps the time that it took when it ran.',
  ]);
}

/** Every trial, for users' own statistics. It is not shown. */
function trialsSection(ablation: Ablation): Section {
  const records = rankedArms(ablation).flatMap((arm) =>
    arm.trials.map((trial) => ({
      variant: shownName(arm, ablation),
      seed: trial.seed,
      fold: trial.fold + 1,
      testRows: trial.testRows,
      status: trial.status,
      score: trial.status === 'finished' ? mean(trial.scores) : null,
      fitSeconds: trial.status === 'failed' ? null : trial.result.fitSeconds,
    })),
  );
  return { records };
}

export function ablationDocument(ablation: Ablation, facts: RunFacts = {}): ReportDocument {
  const { title = `An ablation on ${basename(ablation.data)}`, targets, seed } = ablation;
  const [byEpoch, byRows] = [lossCurves(ablation), dataCurves(ablation)];
  const noCurves = 'For a learning curve, add variants with a smaller "share" of the rows.';
  return {
    title,
    introduction: [describeDesign(ablation), describeFindings(ablation), ...(byEpoch || byRows ? [] : [noCurves])],
    sections: {
      ranking: rankingSection(ablation),
      ...effectsSections(ablation),
      ...(targets.length > 1 && { targets: targetsSection(ablation) }),
      ...(byEpoch && { 'loss-curves': byEpoch }),
      ...(byRows && { 'data-curves': byRows }),
      cost: costSection(ablation),
      trials: trialsSection(ablation),
      run: runSection({ seed, ...facts }),
    },
  };
}
