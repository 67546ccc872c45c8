import { createMatrix, fitScaler } from '@radiograd/core';
import { z } from 'zod';
import type { Fitted, Regressor } from './contract.ts';

const settings = z.strictObject({});

export interface MeanFit extends Fitted {
  readonly arrays: { readonly means: Float64Array };
}

/** Predicts each target's training mean, whatever the input: the floor of every comparison. */
export const mean: Regressor<typeof settings, MeanFit> = {
  settings,
  fit: async (_settings, _x, y) => ({ details: null, arrays: { means: fitScaler(y).centre } }),
  async predict({ arrays: { means } }, x) {
    const predictions = createMatrix(x.rows, means.length);
    for (let row = 0; row < x.rows; row++) predictions.values.set(means, row * means.length);
    return predictions;
  },
};
