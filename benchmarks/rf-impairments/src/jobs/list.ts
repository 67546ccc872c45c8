/** The study's jobs by name. Tables ask for them here, so each is run once however many use it. */
import { IMPAIRMENT_NAMES } from '@radiograd/radio/frame';
import type { StudyChannel } from '../frames.ts';
import type { StudySize } from '../presets.ts';
import type { ClassicalJob } from './classical.ts';
import type { NetworkJob } from './network.ts';
import type { TinyJob } from './tiny.ts';

/** By default, the first joint network of the headline. */
export function networkJob({ epochs }: StudySize, changes: Partial<NetworkJob> = {}): NetworkJob {
  return { kind: 'network', target: 'joint', channel: 'fixed', epochs, repeat: 0, ...changes };
}

/** One for each parameter. */
export function singleJobs(size: StudySize, changes: Partial<NetworkJob> = {}): NetworkJob[] {
  return IMPAIRMENT_NAMES.map((target) => networkJob(size, { ...changes, target }));
}

/** Six single networks that together cost what the joint one does, each rounded up to a whole epoch. */
export const equalComputeJobs = (size: StudySize): NetworkJob[] =>
  singleJobs(size, { epochs: Math.ceil(size.epochs / IMPAIRMENT_NAMES.length) });

export const tinyJob = (channel: StudyChannel): TinyJob => ({ kind: 'tiny', channel });

export const classicalJob = (estimator: ClassicalJob['estimator']): ClassicalJob => ({ kind: 'classical', estimator });
