/** The papers' three networks and a large one, with random rows of the right size to train them on. */
import { createMatrix, type Matrix, randomStream } from '@radiograd/core';
import { dnn, smallDnn } from '@radiograd/dac-gain/networks';
import { createTrainer, matrixSource, type Trainer } from '@radiograd/nn';
import { parseSettings, planMlp, type SettingsInput } from '@radiograd/regressors';
import type { Backend } from '@radiograd/tensor';

export interface Network {
  readonly settings: SettingsInput<'mlp'> & { readonly batchSize: number };
  readonly features: number;
  readonly targets: number;
}

export const networks = {
  dnn: { settings: dnn, features: 129, targets: 3 },
  sdnn: { settings: smallDnn, features: 129, targets: 3 },
  joint: {
    settings: { hidden: [128], heads: [2, 1, 1, 2], headHidden: [64, 32, 16], batchSize: 16 },
    features: 8176,
    targets: 6,
  },
  large: { settings: { ...dnn, hidden: [2048, 2048, 2048, 2048], batchSize: 4096 }, features: 129, targets: 3 },
} satisfies Record<string, Network>;

export type NetworkName = keyof typeof networks;

export function randomMatrix(rows: number, columns: number, seed: number): Matrix {
  const matrix = createMatrix(rows, columns);
  const random = randomStream(seed, 'speed', columns);
  for (let place = 0; place < matrix.values.length; place++) matrix.values[place] = random.normal();
  return matrix;
}

/** The trainer that `fit` would use for this network, on enough rows for an epoch of `steps` steps. */
export function trainerFor(network: Network, steps: number, backend: Backend, seed: number): Promise<Trainer> {
  const { settings, features, targets } = network;
  const rows = steps * settings.batchSize;
  const data = matrixSource(randomMatrix(rows, features, seed), randomMatrix(rows, targets, seed));
  // The peers' rate, held constant.
  const plan = planMlp(parseSettings('mlp', { ...settings, learningRate: 1e-4, decay: 1 }), data);
  return createTrainer({ ...plan, backend, seed });
}
