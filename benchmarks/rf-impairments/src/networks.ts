import type { SettingsInput } from '@radiograd/regressors';

/** A shared layer, then a head for each impairment: the two gains, psi, phi, and the two offsets. */
export const jointNetwork = {
  hidden: [128],
  heads: [2, 1, 1, 2],
  headHidden: [64, 32, 16],
} satisfies SettingsInput<'mlp'>;

/** The paper's baseline trains one of these for each of the six parameters. */
export const singleNetwork = { hidden: [128, 64, 32, 16] } satisfies SettingsInput<'mlp'>;

/** Ours. It sees six least-squares statistics in place of the 8,176 samples. */
export const tinyNetwork = {
  hidden: [32, 32],
  batchSize: 16,
  epochs: 40,
  learningRate: 3e-3,
} satisfies SettingsInput<'mlp'>;
