import { type Backend, jit, type Tensor } from '@radiograd/tensor';
import { blocksOf, pauseBefore } from './blocks.ts';
import { forward, type Weights } from './network.ts';
import { readBatch, type Source } from './source.ts';
import type { Recipe } from './step.ts';

/** Validation rows up to this many numbers are read once and kept. */
const KEPT_ELEMENTS = 2 ** 24;

export interface Validator {
  /** The loss over all the rows, with the network as it is when predicting. */
  lossOf(weights: Weights, signal?: AbortSignal): Promise<number>;
  release(): void;
}

export function createValidator({ network, loss }: Recipe, data: Source, backend: Backend): Validator {
  const predict = jit((weights: Weights, x: Tensor) => forward(network, weights, x).output, backend);
  const { height, blocks } = blocksOf(data.rows, data.features);
  const kept: { x: Tensor; y: Tensor }[] = [];
  return {
    async lossOf(weights, signal) {
      let sum = 0;
      for (const [index, rows] of blocks.entries()) {
        await pauseBefore(index, signal);
        const batch = kept[index] ?? (await readBatch(data, rows, height));
        if (data.rows * (data.features + data.targets) <= KEPT_ELEMENTS) kept[index] = batch;
        const prediction = await predict(weights, batch.x);
        sum += rows.length * loss(prediction.slice(0, 0, rows.length), batch.y.slice(0, 0, rows.length)).item();
      }
      return sum / data.rows;
    },
    release: predict.release,
  };
}
