/** The paper's Table 3: how well each network estimates the generalized gamma's parameters. */
import { type Matrix, rowOf } from '@radiograd/core';
import { type Scores, score } from '@radiograd/experiment';
import type { Claim, StudyTable } from '@radiograd/report';

export type NetworkName = 'DNN' | 'S-DNN';

/** `overall` is the mean over k, b and s, which are what the networks are trained on. */
export type ParameterScores = Record<'k' | 'b' | 's' | 'overall' | 'a', Scores>;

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

export function table3(scores: Record<NetworkName, ParameterScores>, testRows: number): StudyTable {
  const records = Object.entries(scores).flatMap(([model, byParameter]) =>
    Object.entries(byParameter).map(([parameter, each]) => ({ model, parameter, ...each })),
  );
  return {
    records,
    shown: {
      title: `Table 3: scores on ${testRows.toLocaleString('en')} held-out rows`,
      columns: [
        { heading: 'Model' },
        { heading: 'Parameter' },
        { heading: 'R²', decimals: 4 },
        { heading: 'Explained variance', decimals: 4 },
        { heading: 'MSE', decimals: 6 },
        { heading: 'MAE', decimals: 4 },
      ],
      rows: records.map(({ model, parameter, r2, explainedVariance, mse, mae }) => [
        model,
        parameter,
        r2,
        explainedVariance,
        mse,
        mae,
      ]),
      notes: [
        'The networks learn k = a/b, b and s, and "overall" is the mean of those three.',
        'a is their k times their b. It hardly varies from row to row, so a small error gives it a poor R².',
      ],
    },
  };
}

/** The paper gives the S-DNN's overall R², and says that it is 4.13% below the DNN's. */
const PAPER = { smallOverall: 0.927, overall: 0.927 / (1 - 0.0413), scaleR2: 0.9985, scaleMae: 0.0109 };

export function table3Claims({ DNN: large, 'S-DNN': small }: Record<NetworkName, ParameterScores>): Claim[] {
  const atLeast = (claim: string, paper: number, ours: number): Claim => ({ claim, paper, ours, holds: ours >= paper });
  const lead = large.overall.r2 - small.overall.r2;
  return [
    atLeast("The DNN's overall R² reaches", PAPER.overall, large.overall.r2),
    atLeast("The S-DNN's overall R² reaches", PAPER.smallOverall, small.overall.r2),
    {
      claim: "The DNN's overall R² is the higher, by",
      paper: PAPER.overall - PAPER.smallOverall,
      ours: lead,
      holds: lead > 0,
    },
    atLeast("The DNN's R² on s reaches", PAPER.scaleR2, large.s.r2),
    {
      claim: "The DNN's MAE on s is at most",
      paper: PAPER.scaleMae,
      ours: large.s.mae,
      holds: large.s.mae <= PAPER.scaleMae,
    },
  ];
}
