// What the study's tables are made from.
import type { FramePlan } from '@radiograd/datasets/rf-impairments';
import type { Claim, StudyTable } from '@radiograd/report';
import type { RunJob } from './jobs/pool.ts';
import type { StudySize } from './presets.ts';

export interface StudyRun {
  readonly size: StudySize;
  readonly seed: number;
  /** What was drawn for each test frame. Both channels have the same impairments and SNRs. */
  readonly truth: readonly Pick<FramePlan, 'impairments' | 'snrDb'>[];
  readonly run: RunJob;
}

/** A table or a figure, with the paper's claims that rest on it. */
export type Section = (study: StudyRun) => Promise<StudyTable & { readonly claims?: readonly Claim[] }>;

export const withCommas = (count: number): string => count.toLocaleString('en');
