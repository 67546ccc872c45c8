// The channel that is drawn anew for each frame, as it is over the air.
import { STUDY_SNRS_DB } from '@radiograd/datasets/rf-impairments';
import {
  clipToRange,
  complex,
  magnitude,
  minus,
  type RelativeImpairments,
  relativeImpairmentsOf,
} from '@radiograd/radio/frame';
import { recordTable } from '@radiograd/report';
import {
  byParameter,
  type Estimates,
  errorColumns,
  estimatesOf,
  guessTheMean,
  meanErrors,
  testRows,
} from '../estimates.ts';
import { classicalJob, networkJob, tinyJob } from '../jobs/list.ts';
import type { Section, StudyRun } from '../section.ts';

async function networksIn(study: StudyRun): Promise<[name: string, estimates: Estimates][]> {
  const jobs = [networkJob(study.size, { channel: 'rayleigh' }), tinyJob('rayleigh')];
  const [joint, tiny] = await Promise.all(jobs.map((job) => estimatesOf(study, job)));
  return Object.entries({ 'Joint network': joint, 'Tiny network': tiny });
}

export const redrawnChannel: Section = async (study) => {
  const all = [['Guessing the mean', guessTheMean] as const, ...(await networksIn(study))];
  const records = all.map(([estimator, estimates]) => ({ estimator, ...meanErrors(study, [estimates]) }));
  return recordTable(
    'A new Rayleigh channel for each frame: test MSE over all SNRs, one seed',
    records,
    { estimator: 'Estimator', ...errorColumns },
    [
      'Here phi and the common gain cannot be identified: turning or scaling the transmitter gives the same signal as turning or scaling the channel.',
      'So nothing can beat guessing on phi by much. The gains and offsets are known only as far as their ranges and the law of the channel allow, at any SNR.',
    ],
  );
};

function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** How far an estimate is from the truth. A ratio of gains that is not positive is infinitely far. */
function distances(
  found: RelativeImpairments,
  truth: RelativeImpairments,
): Record<'psi' | 'gainRatioDb' | 'relativeOffset', number> {
  return {
    psi: Math.abs(clipToRange('psi', found.psi) - truth.psi),
    gainRatioDb: Math.abs(20 * Math.log10(Math.max(0, found.qgOverIg) / truth.qgOverIg)),
    relativeOffset: magnitude(minus(found.relativeOffset, truth.relativeOffset)),
  };
}

export const identifiable: Section = async (study) => {
  const [{ predictions }, networks] = await Promise.all([
    study.run(classicalJob('unknown channel')),
    networksIn(study),
  ]);
  function fitted(row: number): RelativeImpairments {
    const [psi, qgOverIg, re, im] = predictions.subarray(4 * row, 4 * (row + 1));
    return { psi, qgOverIg, relativeOffset: complex(re, im) };
  }
  const all = [
    { estimator: 'Least squares', estimate: fitted },
    ...networks.map(([estimator, estimates]) => ({
      estimator,
      estimate: (row: number) => relativeImpairmentsOf(byParameter((name) => estimates(row, name))),
    })),
  ];
  const records = STUDY_SNRS_DB.flatMap((snrDb) => {
    const rows = testRows(study, { snrDb });
    return all.map(({ estimator, estimate }) => {
      const errors = rows.map((row) => distances(estimate(row), relativeImpairmentsOf(study.truth[row].impairments)));
      const typical = (field: keyof (typeof errors)[number]): number => median(errors.map((error) => error[field]));
      return {
        snrDb,
        estimator,
        psi: typical('psi'),
        gainRatioDb: typical('gainRatioDb'),
        relativeOffset: typical('relativeOffset'),
      };
    });
  });
  const columns = {
    snrDb: 'SNR, dB',
    estimator: 'Estimator',
    psi: { heading: 'psi, rad', decimals: 4 },
    gainRatioDb: { heading: 'Qg/Ig, dB', decimals: 3 },
    relativeOffset: { heading: 'Relative offset', decimals: 4 },
  };
  return recordTable('What a new channel for each frame leaves identifiable: median test error', records, columns, [
    "Four real numbers are left: psi, Qg/Ig, and the complex offset relative to the signal's level and phase.",
    'These are medians because the errors have heavy tails: the channel can fade at DC, and a gain can be near 0.',
  ]);
};
