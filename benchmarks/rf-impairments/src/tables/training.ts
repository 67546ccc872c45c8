// Figure 7's loss curves, and what the networks cost.
import { FRAME_FEATURE_NAMES } from '@radiograd/datasets/rf-impairments';
import { type NetworkSize, networkSize } from '@radiograd/nn';
import { IMPAIRMENT_NAMES } from '@radiograd/radio/frame';
import { parseSettings, planMlp, type SettingsInput } from '@radiograd/regressors';
import { type Claim, recordTable } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import { overSeeds } from '../estimates.ts';
import { claimBelow, seedSeries, withInterval } from '../interval.ts';
import { networkJob, singleJobs, tinyJob } from '../jobs/list.ts';
import type { NetworkResult } from '../jobs/network.ts';
import { jointNetwork, singleNetwork, tinyNetwork } from '../networks.ts';
import type { Section, StudyRun } from '../section.ts';

const jointResults = (study: StudyRun): Promise<NetworkResult[]> =>
  overSeeds(study, (repeat) => study.run(networkJob(study.size, { repeat })));

/** The paper says only that the two losses meet. */
const MOST_OVERFIT = 1.2;

export const figure7: Section = async (study) => {
  const { epochs, epochValidationFrames, testFrames } = study.size;
  const results = await jointResults(study);
  const x = Array.from({ length: epochs }, (_, at) => at + 1);
  const [training, validation] = (['loss', 'validationLoss'] as const).map((curve) =>
    x.map((_, at) => results.map((result) => result[curve][at])),
  );
  const series = [seedSeries('Training', 'curve', x, training), seedSeries('Validation', 'curve', x, validation)];
  return {
    records: x.map((epoch, at) => ({
      epoch,
      ...withInterval('loss', training[at]),
      ...withInterval('validationLoss', validation[at]),
    })),
    figure: {
      title: "Figure 7: the joint network's loss",
      panels: [{ x: { label: 'Epoch' }, y: { label: "Sum of the four heads' MSEs", log: true }, series }],
      notes: [
        `The training loss is the mean through each epoch. The validation loss is after it, on ${withCommas(epochValidationFrames)} frames.`,
        `A band runs from the lowest of ${results.length} seeds to the highest.`,
      ],
    },
    claims: [
      claimBelow(
        MOST_OVERFIT,
        `There is no overfitting: the last loss on all ${withCommas(testFrames)} validation frames is under ${MOST_OVERFIT} times the training loss`,
        results.map(({ finalValidationLoss, loss }) => finalValidationLoss / loss[epochs - 1]),
        'they meet',
      ),
    ],
  };
};

function sizeOf(settings: SettingsInput<'mlp'>, features: number, targets: number): NetworkSize {
  const { network } = planMlp(parseSettings('mlp', settings), { rows: 1, features, targets, read: () => {} });
  return networkSize(network, features);
}

/** Other work on the machine can only slow an epoch, so the quickest is nearest to the truth. */
function secondsAtBestPace(results: readonly NetworkResult[]): number {
  return results[0].epochSeconds.length * Math.min(...results.flatMap(({ epochSeconds }) => [...epochSeconds]));
}

function countClaim(network: string, paper: number, ours: number): Claim {
  return { claim: `The parameters of ${network}`, paper: withCommas(paper), ours, holds: ours === paper };
}

export const cost: Section = async (study) => {
  const { size, run } = study;
  const [joints, singles, tiny] = await Promise.all([
    jointResults(study),
    overSeeds(study, (repeat) => Promise.all(singleJobs(size, { repeat }).map(run))),
    run(tinyJob('fixed')),
  ]);
  const [features, count] = [FRAME_FEATURE_NAMES.length, IMPAIRMENT_NAMES.length];
  const joint = { ...sizeOf(jointNetwork, features, count), trainingSeconds: secondsAtBestPace(joints) };
  const single = { ...sizeOf(singleNetwork, features, 1), trainingSeconds: secondsAtBestPace(singles.flat()) };
  const six = {
    parameters: count * single.parameters,
    flops: count * single.flops,
    trainingSeconds: count * single.trainingSeconds,
  };
  const records = [
    { model: 'Joint network', ...joint },
    { model: 'One single network', ...single },
    { model: 'Six single networks', ...six },
    { model: 'Tiny network', ...sizeOf(tinyNetwork, count, count), trainingSeconds: tiny.seconds },
  ];
  const columns = {
    model: 'Model',
    parameters: 'Parameters',
    flops: 'FLOPs a frame',
    trainingSeconds: { heading: 'Training, s', decimals: 1 },
  };
  const share = joint.trainingSeconds / six.trainingSeconds;
  return {
    ...recordTable('Size and training time', records, columns, [
      `Times are for ${withCommas(size.trainingFrames)} frames on one thread. The large networks' are for ${size.epochs} epochs at the pace of their quickest, without validation.`,
      "FLOPs count a multiplication and an addition for each term of each matrix product, to estimate one frame. The tiny network's leave out its least-squares fit; its time includes that and the simulation.",
    ]),
    claims: [
      countClaim('the joint network †', 1_090_214, joint.parameters),
      countClaim('each single network', 1_057_537, single.parameters),
      {
        claim: "One model saves training six: the joint network's share of their time",
        paper: 'below 1',
        ours: share,
        holds: share < 1,
      },
    ],
  };
};
