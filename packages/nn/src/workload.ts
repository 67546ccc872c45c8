import type { Workload } from '@radiograd/tensor';
import type { Weights } from './network.ts';
import { parameterCount } from './size.ts';
import { createTrainer, type TrainerOptions } from './trainer.ts';

/** A weight meets each row in three products, one forward and two backward, with a multiply and an add in each. */
const FLOPS_PER_WEIGHT = 6;
/** A sample of the run is this much work, in at most this many steps. */
const SAMPLE_FLOPS = 1e10;
const SAMPLE_STEPS = 100;

/** A training run, as a back end that picks for itself sees it. Its samples leave the real run as it would be. */
export function workloadOf(options: TrainerOptions & { readonly weights: Weights }, epochs: number): Workload {
  const { data, batchSize, weights } = options;
  const flopsPerRow = FLOPS_PER_WEIGHT * parameterCount(weights);
  const steps = Math.min(SAMPLE_STEPS, Math.ceil(SAMPLE_FLOPS / (flopsPerRow * batchSize)));
  const { features, targets } = data;
  const sample = { rows: Math.min(data.rows, steps * batchSize), features, targets, read: data.read.bind(data) };
  return {
    flops: flopsPerRow * data.rows * epochs,
    async secondsOn(backend) {
      const start = performance.now();
      const trainer = await createTrainer({ ...options, data: sample, backend });
      try {
        await trainer.runEpoch();
        const warm = performance.now();
        await trainer.runEpoch();
        return (warm - start + ((performance.now() - warm) * epochs * data.rows) / sample.rows) / 1000;
      } finally {
        trainer.release();
      }
    },
  };
}
