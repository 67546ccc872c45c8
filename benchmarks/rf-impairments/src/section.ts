// What the study's tables are made from.
import type { FramePlan } from '@radiograd/datasets/rf-impairments';
import type { SectionOf } from '@radiograd/study';
import type { RunJob } from './jobs/run.ts';
import type { StudySize } from './presets.ts';

export interface StudyRun {
  readonly size: StudySize;
  readonly seed: number;
  /** What was drawn for each test frame. Both channels have the same impairments and SNRs. */
  readonly truth: readonly Pick<FramePlan, 'impairments' | 'snrDb'>[];
  readonly run: RunJob;
}

export type Section = SectionOf<StudyRun>;
