// Table 3 and Figure 8: how well each network estimates the generalized gamma's parameters.
import { columnOf, type Matrix, rowOf } from '@radiograd/core';
import { LABEL_NAMES } from '@radiograd/datasets';
import { type Scores, score } from '@radiograd/experiment';
import { type Claim, type Panel, recordTable } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import { type NetworkName, networkNames } from '../networks.ts';
import { type Section, type StudyRun, trainedFolds, trainedNetwork } from '../section.ts';
import { claimOver, withSpreads } from '../spread.ts';

const PARAMETERS = ['k', 'b', 's', 'overall', 'a'] as const;

/** `overall` is the mean over k, b and s, which are what the networks are trained on. */
export type ParameterScores = Record<(typeof PARAMETERS)[number], Scores>;

/** The shape a of the paper's equation (5), from rows of (k, b, s). */
function shapeA(labels: Matrix): Matrix {
  const values = Float64Array.from({ length: labels.rows }, (_, row) => {
    const [k, b] = rowOf(labels, row);
    return k * b;
  });
  return { rows: labels.rows, columns: 1, values };
}

export function scoreParameters(truth: Matrix, predicted: Matrix): ParameterScores {
  const { perTarget, ...overall } = score(truth, predicted);
  const [k, b, s] = perTarget;
  return { k, b, s, overall, a: score(shapeA(truth), shapeA(predicted)).perTarget[0] };
}

/** Each fold's scores on the held-out rows. */
export async function foldScores(study: StudyRun, network: NetworkName): Promise<ParameterScores[]> {
  return (await trainedFolds(study, network)).map(({ truth, predicted }) => scoreParameters(truth, predicted));
}

/** The paper gives the S-DNN's overall R², and says that it is 4.13% below the DNN's. */
const PAPER = { smallOverall: 0.927, overall: 0.927 / (1 - 0.0413), scaleR2: 0.9985, scaleMae: 0.0109 };

export function table3Claims(large: readonly ParameterScores[], small: readonly ParameterScores[]): Claim[] {
  const atLeast = (claim: string, paper: number, values: number[]): Claim =>
    claimOver(claim, paper, values, (ours) => ours >= paper);
  const overall = (folds: readonly ParameterScores[]): number[] => folds.map((fold) => fold.overall.r2);
  const leads = overall(large).map((r2, fold) => r2 - small[fold].overall.r2);
  const scaleR2 = large.map(({ s }) => s.r2);
  const scaleMae = large.map(({ s }) => s.mae);
  const biases = large.map(({ overall }) => overall.explainedVariance - overall.r2);
  const leadsOfB = large.map(({ k, b, s }) => b.mae / Math.max(k.mae, s.mae));
  return [
    atLeast("The DNN's overall R² reaches", PAPER.overall, overall(large)),
    atLeast("The S-DNN's overall R² reaches", PAPER.smallOverall, overall(small)),
    claimOver("The DNN's overall R² is the higher, by", PAPER.overall - PAPER.smallOverall, leads, (lead) => lead > 0),
    atLeast("The DNN's R² on s reaches", PAPER.scaleR2, scaleR2),
    claimOver("The DNN's MAE on s is at most †", PAPER.scaleMae, scaleMae, (mae) => mae <= PAPER.scaleMae),
    claimOver(
      'The DNN is unbiased: explained variance less R² is under 0.001',
      'about 0',
      biases,
      (gap) => gap < 0.001,
    ),
    claimOver('b has the largest MAE: its ratio to the next', 'above 1', leadsOfB, (ratio) => ratio > 1),
  ];
}

export const table3: Section = async (study) => {
  const scores = await Promise.all(networkNames.map((network) => foldScores(study, network)));
  const records = networkNames.flatMap((model, at) =>
    PARAMETERS.map((parameter) => {
      const of = (name: keyof Scores): number[] => scores[at].map((fold) => fold[parameter][name]);
      const fields = { r2: of('r2'), explainedVariance: of('explainedVariance'), mse: of('mse'), mae: of('mae') };
      return { model, parameter, ...withSpreads(fields) };
    }),
  );
  const columns = {
    model: 'Model',
    parameter: 'Parameter',
    r2: { heading: 'R²', decimals: 4 },
    explainedVariance: { heading: 'Explained variance', decimals: 4 },
    mse: { heading: 'MSE', decimals: 6 },
    mae: { heading: 'MAE', decimals: 4 },
  };
  const notes = [
    `The mean and standard deviation over the networks of ${study.size.folds} folds. The set network is not in the paper.`,
    'The networks learn k = a/b, b and s, and "overall" is the mean of those three.',
    'a is their k times their b. It hardly varies from row to row, so a small error gives it a poor R².',
  ];
  const title = `Table 3: scores on ${withCommas(study.data.test.length)} held-out rows`;
  return { ...recordTable(title, records, columns, notes), claims: table3Claims(scores[0], scores[1]) };
};

/** More points would only hide each other. */
const MOST_POINTS = 1000;

export const figure8: Section = async (study) => {
  const { truth, predicted } = await trainedNetwork(study, 'DNN');
  const points = LABEL_NAMES.map((parameter, column) => {
    const [x, y] = [truth, predicted].map((matrix) => [...columnOf(matrix, column).subarray(0, MOST_POINTS)]);
    return { parameter, x, y };
  });
  const panels = points.map(({ parameter, x, y }): Panel => {
    const ends = [Math.min(...x), Math.max(...x)];
    return {
      x: { label: `True ${parameter}` },
      y: { label: `Estimated ${parameter}` },
      square: true,
      series: [
        { style: 'dashes', x: ends, y: ends },
        { name: 'DNN', style: 'dots', x, y },
      ],
    };
  });
  const notes = [`The first fold's DNN on the first ${withCommas(points[0].x.length)} held-out rows.`];
  return {
    records: points.flatMap(({ parameter, x, y }) => x.map((truth, at) => ({ parameter, truth, estimate: y[at] }))),
    figure: { title: 'Figure 8: estimates against the truth', panels, notes },
  };
};
