import { drawFrame, rfImpairmentSettings } from '@radiograd/datasets/rf-impairments';
import { resolveBackend } from '@radiograd/experiment';
import type { StudyOptions, StudyResult } from '@radiograd/report';
import { makeSections, withCommas } from '@radiograd/study';
import { assumptions } from './assumptions.ts';
import { hashFrames } from './frames.ts';
import { networkJob } from './jobs/list.ts';
import { withStudyJobs } from './jobs/pool.ts';
import { presets, type StudySize } from './presets.ts';
import type { Section, StudyRun } from './section.ts';
import { cramerRao } from './tables/bound.ts';
import { figure3 } from './tables/constellations.ts';
import { allEstimators, figure6, jointAgainstSingle } from './tables/headline.ts';
import { identifiable, redrawnChannel } from './tables/redrawn-channel.ts';
import { cost, figure7 } from './tables/training.ts';
import { variants } from './tables/variants.ts';

export const sections: Readonly<Record<string, Section>> = {
  figure3,
  'joint-against-single': jointAgainstSingle,
  figure6,
  figure7,
  cost,
  estimators: allEstimators,
  'cramer-rao': cramerRao,
  variants,
  'redrawn-channel': redrawnChannel,
  identifiable,
};

/** Every other table trains the joint network that is saved. */
const WITHOUT_JOINT = ['figure3', 'redrawn-channel', 'identifiable'];

function describeSize({ trainingFrames, testFrames, epochs, learningRate }: StudySize): string {
  return `${withCommas(trainingFrames)} training and ${withCommas(testFrames)} test frames, ${epochs} epochs at a rate of ${learningRate}`;
}

function testTruth({ testFrames }: StudySize, seed: number): StudyRun['truth'] {
  const settings = rfImpairmentSettings({ seed, split: 'test' });
  return Array.from({ length: testFrames }, (_, row) => {
    const { impairments, snrDb } = drawFrame(settings, row);
    return { impairments, snrDb };
  });
}

export async function runAtSize(size: StudySize, options: StudyOptions): Promise<StudyResult> {
  const { seed, tables } = options;
  const backend = resolveBackend(options.backend, 1).name;
  const truth = testTruth(size, seed);
  const { made, models } = await withStudyJobs(size, { ...options, backend }, async (run) => {
    const made = await makeSections(sections, tables, { size, seed, truth, run });
    const joint = tables.every((name) => WITHOUT_JOINT.includes(name)) ? undefined : await run(networkJob(size));
    return { made, models: { ...(joint && { 'joint.safetensors': joint.model }) } };
  });

  const smaller = `The networks score worse than with --preset paper (${describeSize(presets.paper)}).`;
  return {
    title: 'Joint Estimation of Multiple RF Impairments Using Deep Multi-Task Learning',
    size:
      size === presets.paper ? `Full size: ${describeSize(size)}.` : `Quick preset: ${describeSize(size)}. ${smaller}`,
    settings: { ...size, seed, backend, dataHash: await hashFrames({ size, seed }) },
    ...made,
    assumptions,
    models,
  };
}
