import type { SettingsInput } from '@radiograd/regressors';

/** The paper's network. It does not say how far the rate decays: we take it to a hundredth. */
export const dnn = {
  hidden: [224, 256, 448, 64],
  batchNorm: true,
  dropout: 0.05,
  batchSize: 512,
  loss: 'mae',
  learningRate: 0.01,
  decay: 0.01,
  validation: 0.1,
  patience: 100,
  threshold: 1e-4,
  standardize: false,
} satisfies SettingsInput<'mlp'>;

export const smallDnn = { ...dnn, hidden: [50, 30, 20] } satisfies SettingsInput<'mlp'>;

/** Its layers are in set-network.ts. */
const setSettings = {
  ...dnn,
  hidden: [32, 32, 64, 64],
  batchNorm: false,
  dropout: 0,
  batchSize: 128,
  standardize: true,
} satisfies SettingsInput<'mlp'>;

export const networks = { DNN: dnn, 'S-DNN': smallDnn, 'Set network': setSettings };

export type NetworkName = keyof typeof networks;

export const networkNames: readonly NetworkName[] = Object.keys(networks) as NetworkName[];
