// The Cramér-Rao bound, on the frames where its mean exists.
import { STUDY_SNRS_DB } from '@radiograd/datasets/rf-impairments';
import { mean } from '@radiograd/experiment';
import { cramerRaoBound, FIXED_CHANNEL, knownChannelEstimator, noisePowerAt } from '@radiograd/radio/frame';
import { recordTable } from '@radiograd/report';
import { byParameter, errorColumns, LEAST_GAIN, meanErrors, runsOf, testRows } from '../estimates.ts';
import type { Section } from '../section.ts';

export const cramerRao: Section = async (study) => {
  const names = ['Least squares, raw', 'Single networks', 'Joint network'] as const;
  const allRuns = await runsOf(study, names);
  const { variances } = knownChannelEstimator(FIXED_CHANNEL);
  const records = STUDY_SNRS_DB.flatMap((snrDb) => {
    const rows = testRows(study, { snrDb, leastGain: LEAST_GAIN });
    const bounds = rows.map((row) => cramerRaoBound(study.truth[row].impairments, variances(noisePowerAt(snrDb))));
    return [
      { snrDb, estimator: 'Cramér-Rao bound', ...byParameter((name) => mean(bounds.map((bound) => bound[name]))) },
      ...names.map((estimator, at) => ({ snrDb, estimator, ...meanErrors(study, allRuns[at], rows) })),
    ];
  });
  return recordTable(
    `The Cramér-Rao bound: test MSE where both gains are at least ${LEAST_GAIN}`,
    records,
    { snrDb: 'SNR, dB', estimator: 'Estimator', ...errorColumns },
    ["An angle's bound grows as one over a gain's square, so over all the frames it has no mean."],
  );
};
