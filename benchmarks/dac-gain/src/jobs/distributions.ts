import { fitDistributions } from '@radiograd/radio/distributions';
import type { StudyData } from '../data.ts';
import { freshPlan, simulatePlan } from '../signals.ts';

/** Fits every family of distributions to each of a run of composites. */
export interface DistributionsJob {
  readonly kind: 'distributions';
  readonly first: number;
  readonly count: number;
  readonly samples: number;
}

/** Composite by composite, a score for each family. */
export type DistributionsResult = { readonly rss: Float64Array; readonly kl: Float64Array };

export function scoreDistributions(job: DistributionsJob, { recipe, seed }: StudyData): DistributionsResult {
  const signal = new Float64Array(job.samples);
  const fits = Array.from({ length: job.count }, (_, at) => job.first + at).flatMap(
    (index) => fitDistributions(simulatePlan(signal, freshPlan(recipe, 'distributions', index), { seed, index })).fits,
  );
  return { rss: Float64Array.from(fits, ({ rss }) => rss), kl: Float64Array.from(fits, ({ kl }) => kl) };
}
