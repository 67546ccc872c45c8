// The paper's main claim, that the joint network beats the single ones, and both beside the classical estimators.
import { STUDY_SNRS_DB } from '@radiograd/datasets/rf-impairments';
import { mean } from '@radiograd/experiment';
import { IMPAIRMENT_NAMES } from '@radiograd/radio/frame';
import { type Panel, recordTable } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import { errorColumns, errorsOf, estimatorNames, meanErrors, runsOf, testRows } from '../estimates.ts';
import { claimBelow, seedSeries, withInterval } from '../interval.ts';
import type { Section } from '../section.ts';

export const jointAgainstSingle: Section = async (study) => {
  const [joint, single, leastSquares] = await runsOf(study, [
    'Joint network',
    'Single networks',
    'Least squares, clipped',
  ]);
  const rows = testRows(study);
  const compared = IMPAIRMENT_NAMES.map((parameter) => {
    const [ofJoint, ofSingle, [ofLeastSquares]] = [joint, single, leastSquares].map((runs) =>
      errorsOf(study, runs, parameter, rows),
    );
    const overSingle = ofJoint.map((error, seed) => error / ofSingle[seed]);
    return {
      parameter,
      ofJoint,
      ofSingle,
      overSingle,
      overLeastSquares: ofJoint.map((error) => error / ofLeastSquares),
    };
  });
  const records = compared.map(({ parameter, ofJoint, ofSingle, overSingle, overLeastSquares }) => ({
    parameter,
    ...withInterval('joint', ofJoint),
    ...withInterval('single', ofSingle),
    ...withInterval('jointOverSingle', overSingle),
    ...withInterval('jointOverLeastSquares', overLeastSquares),
  }));
  const columns = {
    parameter: 'Parameter',
    joint: { heading: 'Joint', exponent: true },
    single: { heading: 'Single', exponent: true },
    jointOverSingle: { heading: 'Joint / single', decimals: 2 },
    jointOverLeastSquares: { heading: 'Joint / least squares', decimals: 2 },
  };
  const closest = compared.reduce((best, next) =>
    mean(next.overLeastSquares) < mean(best.overLeastSquares) ? next : best,
  );
  return {
    ...recordTable('The joint network against the single ones: test MSE over all SNRs', records, columns, [
      `The mean and its 95% interval over ${joint.length} seeds, which change the first weights and the order of the frames, but not the frames.`,
      'A ratio above 1 means that the joint network is worse. Least squares is clipped to the ranges.',
    ]),
    claims: [
      ...compared.map(({ parameter, overSingle }) =>
        claimBelow(1, `The joint network beats the single one on ${parameter}: the ratio of their MSEs`, overSingle),
      ),
      claimBelow(
        1,
        `Classical estimation is unfeasible: the joint network's MSE over least squares', where it is lowest (${closest.parameter})`,
        closest.overLeastSquares,
      ),
    ],
  };
};

export const figure6: Section = async (study) => {
  const names = ['Joint network', 'Single networks', 'Least squares, clipped', 'Posterior mean'] as const;
  const allRuns = await runsOf(study, names);
  const rowsBySnr = STUDY_SNRS_DB.map((snrDb) => testRows(study, { snrDb }));
  const curves = IMPAIRMENT_NAMES.map((parameter) => ({
    parameter,
    // By estimator, then SNR, then seed.
    errors: allRuns.map((runs) => rowsBySnr.map((rows) => errorsOf(study, runs, parameter, rows))),
  }));
  const panels = curves.map(
    ({ parameter, errors }): Panel => ({
      title: parameter,
      x: { label: 'SNR, dB' },
      y: { label: 'MSE', log: true },
      series: names.map((name, at) =>
        seedSeries(name, allRuns[at].length > 1 ? 'line' : 'dashes', STUDY_SNRS_DB, errors[at]),
      ),
    }),
  );
  const records = curves.flatMap(({ parameter, errors }) =>
    names.flatMap((estimator, at) =>
      STUDY_SNRS_DB.map((snrDb, place) => ({ parameter, estimator, snrDb, ...withInterval('mse', errors[at][place]) })),
    ),
  );
  const wins = curves.flatMap(({ errors: [joint, single] }) =>
    joint.map((seeds, snr) => mean(seeds) < mean(single[snr])),
  );
  const won = wins.filter(Boolean).length;
  const notes = [
    `${withCommas(rowsBySnr[0].length)} test frames at each SNR, in the fixed channel. A band runs from the lowest of ${study.size.seeds} seeds to the highest.`,
    'On the gains and offsets, least squares and the posterior mean lie on top of each other.',
  ];
  const claim =
    'The joint network wins on every parameter at every SNR: the cases that it wins, on the mean over seeds';
  return {
    records,
    figure: { title: 'Figure 6: test MSE against SNR', panels, notes },
    claims: [{ claim, paper: wins.length, ours: won, holds: won === wins.length }],
  };
};

export const allEstimators: Section = async (study) => {
  const allRuns = await runsOf(study, estimatorNames);
  const records = estimatorNames.map((estimator, at) => ({ estimator, ...meanErrors(study, allRuns[at]) }));
  return recordTable(
    'Every estimator in the fixed channel: test MSE over all SNRs',
    records,
    { estimator: 'Estimator', ...errorColumns },
    [
      `The joint and single networks are means over ${study.size.seeds} seeds. Every estimator gets the same frames.`,
      'Least squares is given the channel, which the large networks must learn. The tiny network sees only the least-squares fit.',
      'The posterior mean is also given the SNR. On average, no estimator of these frames can do noticeably better.',
    ],
  );
};
