// Table 4: which groups of features the DNN's estimates rest on.
import { columnOf, selectRows } from '@radiograd/core';
import { FEATURE_NAMES } from '@radiograd/datasets';
import { mean, sampleRows, shapValues } from '@radiograd/experiment';
import { type Claim, recordTable } from '@radiograd/report';
import { type Section, type StudyRun, type TrainedNetwork, trainedFolds } from '../section.ts';
import { claimOver, withSpreads } from '../spread.ts';

const GROUPS = {
  'Modulation order': /_(qam|unused)/,
  'Data rate': /_dataRate/,
  'Power level': /_level/,
  Frequency: /_frequency/,
  'Number of carriers': /^count/,
};

/** For each of k, b and s, each group's percentage of the mean absolute SHAP values. */
async function percentages({ data, size, resources }: StudyRun, { predict }: TrainedNetwork): Promise<number[][]> {
  const { features, seed } = data;
  const explained = selectRows(features, sampleRows(data.test, size.shap.rows, seed, 'explained'));
  const background = selectRows(features, sampleRows(data.train, size.shap.background, seed, 'background'));
  const groups = Object.values(GROUPS).map((pattern) =>
    FEATURE_NAMES.flatMap((name, column) => (pattern.test(name) ? column : [])),
  );
  const { values } = await shapValues(predict, explained, background, { groups, seed, signal: resources.signal });
  return values.map((target) => {
    const sizes = groups.map((_, group) => mean(columnOf(target, group).map(Math.abs)));
    const total = sizes.reduce((sum, each) => sum + each);
    return sizes.map((each) => (100 * each) / total);
  });
}

export const table4: Section = async (study) => {
  const folds: number[][][] = [];
  for (const network of await trainedFolds(study, 'DNN')) folds.push(await percentages(study, network));
  const names = Object.keys(GROUPS);
  const overall = names.map((_, group) => folds.map((targets) => mean(targets.map((shares) => shares[group]))));
  const records = names.map((name, group) => {
    const [k, b, s] = [0, 1, 2].map((target) => folds.map((targets) => targets[target][group]));
    return { group: name, ...withSpreads({ k, b, s, overall: overall[group] }) };
  });

  const [order, rate, power, frequency, count] = overall;
  const near = (subject: string, paper: number, values: number[], mark = ''): Claim =>
    claimOver(
      `${subject} in the SHAP values, in %, to within 5${mark}`,
      paper,
      values,
      (ours) => Math.abs(ours - paper) <= 5,
    );
  const minor = rate.map((share, fold) => share + frequency[fold]);
  const columns = Object.fromEntries(['k', 'b', 's', 'overall'].map((heading) => [heading, { heading, decimals: 1 }]));
  const { rows, background } = study.size.shap;
  return {
    ...recordTable("Table 4: each group's part in the DNN's SHAP values, %", records, { group: 'Group', ...columns }, [
      `Exact Shapley values of the five groups, for ${rows} held-out rows against ${background} training rows, over ${folds.length} folds.`,
      'The mark of an unused slot belongs to the modulation order, so that group also tells the number of carriers.',
    ]),
    claims: [
      near("Modulation order's part", 44, order, ' †'),
      near("Power level's part", 44, power, ' †'),
      near("The number of carriers' part", 10, count),
      claimOver("Data rate's and frequency's parts together are under 5%", 'minimal', minor, (ours) => ours < 5),
    ],
  };
};
