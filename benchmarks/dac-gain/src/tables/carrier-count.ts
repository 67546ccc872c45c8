// Figures 10 to 12: scores by the number of carriers.
import { selectRows } from '@radiograd/core';
import { drawPlan, LABEL_NAMES, STUDY_RANGES } from '@radiograd/datasets';
import { mean, type Scores, score } from '@radiograd/experiment';
import type { Panel, StudyTable } from '@radiograd/report';
import type { NetworkName } from '../networks.ts';
import { type Section, type StudyRun, trainedFolds } from '../section.ts';
import { bandedSeries, claimOver, withSpreads } from '../spread.ts';

const [FEWEST, MOST] = STUDY_RANGES.carriers;
const COUNTS = Array.from({ length: MOST - FEWEST + 1 }, (_, at) => FEWEST + at);

/** A network's score on each parameter, among the held-out rows of each count, in each fold. */
interface ByCount {
  readonly model: NetworkName;
  readonly folds: number;
  of(parameter: string, count: number): number[];
}

async function scoresByCount(study: StudyRun, model: NetworkName, metric: keyof Scores): Promise<ByCount> {
  const counts = Array.from(study.data.test, (row) => drawPlan(study.data.recipe, row).length);
  const folds = await trainedFolds(study, model);
  const scores = COUNTS.map((count) => {
    const rows = counts.flatMap((own, row) => (own === count ? row : []));
    return folds.map(({ truth, predicted }) => score(selectRows(truth, rows), selectRows(predicted, rows)).perTarget);
  });
  return {
    model,
    folds: folds.length,
    of: (parameter, count) => scores[count - FEWEST].map((fold) => fold[LABEL_NAMES.indexOf(parameter)][metric]),
  };
}

/** For each fold, the mean over some parameters and a range of counts. */
function meanOver({ of, folds }: ByCount, parameters: readonly string[], fewest: number, most: number): number[] {
  const counts = COUNTS.filter((count) => count >= fewest && count <= most);
  const cells = parameters.flatMap((parameter) => counts.map((count) => of(parameter, count)));
  return Array.from({ length: folds }, (_, fold) => mean(cells.map((cell) => cell[fold])));
}

const minus = (left: readonly number[], right: readonly number[]): number[] =>
  left.map((value, at) => value - right[at]);

function drawByCount(title: string, metric: 'mae' | 'r2', networks: readonly ByCount[]): StudyTable {
  const panels = LABEL_NAMES.map(
    (parameter): Panel => ({
      title: parameter,
      x: { label: 'Carriers' },
      y: { label: metric === 'r2' ? 'R²' : 'MAE' },
      series: networks.map(({ model, of }) => {
        const values = COUNTS.map((count) => of(parameter, count));
        return bandedSeries(model, COUNTS, values);
      }),
    }),
  );
  const records = networks.flatMap(({ model, of }) =>
    LABEL_NAMES.flatMap((parameter) =>
      COUNTS.map((carriers) => ({ model, parameter, carriers, ...withSpreads({ [metric]: of(parameter, carriers) }) })),
    ),
  );
  const notes = [
    `Among the held-out rows of each count: the mean and standard deviation over ${networks[0].folds} folds.`,
  ];
  return { records, figure: { title, panels, notes } };
}

export const figure10: Section = async (study) => {
  const errors = await scoresByCount(study, 'DNN', 'mae');
  const growth = minus(meanOver(errors, ['s'], 6, MOST), meanOver(errors, ['s'], FEWEST, 5));
  const claim = 's is harder with many carriers: its MAE with 6 or more, less that with fewer';
  return {
    ...drawByCount("Figure 10: the DNN's MAE by number of carriers", 'mae', [errors]),
    claims: [claimOver(claim, 'above 0', growth, (ours) => ours > 0)],
  };
};

export const figure11: Section = async (study) => {
  const r2 = await scoresByCount(study, 'DNN', 'r2');
  const gain = minus(meanOver(r2, ['k', 'b'], 6, MOST), meanOver(r2, ['k', 'b'], FEWEST, 5));
  const claim = 'The shapes are harder with few carriers: their R² with 6 or more, less that with fewer';
  return {
    ...drawByCount("Figure 11: the DNN's R² by number of carriers", 'r2', [r2]),
    claims: [claimOver(claim, 'above 0', gain, (ours) => ours > 0)],
  };
};

export const figure12: Section = async (study) => {
  const [large, small] = await Promise.all([scoresByCount(study, 'DNN', 'r2'), scoresByCount(study, 'S-DNN', 'r2')]);
  const lead = (fewest: number, most: number): number[] =>
    minus(meanOver(large, ['k'], fewest, most), meanOver(small, ['k'], fewest, most));
  const claim =
    "The S-DNN catches up with many carriers: the DNN's lead in R² on k with 7 or more, less that with under 6";
  return {
    ...drawByCount('Figure 12: R² of the DNN and the S-DNN by number of carriers', 'r2', [large, small]),
    claims: [claimOver(claim, 'below 0', minus(lead(7, MOST), lead(FEWEST, 5)), (ours) => ours < 0)],
  };
};
