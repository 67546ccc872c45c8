import { randomStream } from '@radiograd/core';
import { fitSignalMagnitudes, simulateComposite } from '@radiograd/radio';
import { type DacGainRecipe, drawPlan, SAMPLE_RATE_HZ, toCarrier } from './plan.ts';

export const LABEL_NAMES: readonly string[] = ['k', 'b', 's'];

export const SAMPLING = { sampleRateHz: SAMPLE_RATE_HZ, stride: 127 };

/** A run of successive rows. */
export interface Chunk {
  readonly firstRow: number;
  readonly rows: number;
}

/** Row by row, the generalized gamma distribution that best fits the magnitude of the simulated signal. */
export function simulateLabels({ firstRow, rows }: Chunk, recipe: DacGainRecipe): Float64Array {
  const labels = new Float64Array(rows * LABEL_NAMES.length);
  const signal = new Float64Array(recipe.samples);
  for (let row = firstRow; row < firstRow + rows; row++) {
    const carriers = drawPlan(recipe, row).map(toCarrier);
    simulateComposite(signal, carriers, SAMPLING, randomStream(recipe.seed, 'dac-gain signal', row));
    const { k, b, s } = fitSignalMagnitudes(signal);
    labels.set([k, b, s], (row - firstRow) * LABEL_NAMES.length);
  }
  return labels;
}
