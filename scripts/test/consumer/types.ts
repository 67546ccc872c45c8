// A user's strictly typed program. It is checked and never run.
import {
  adam,
  adviseGain,
  dacGainDataset,
  dense,
  type Evaluation,
  fitModel,
  type GainAdvice,
  grad,
  jit,
  type Matrix,
  matrixFromRows,
  matrixSource,
  mse,
  predictModel,
  rfFrame,
  type SettingsInput,
  score,
  sequential,
  type Tensor,
  type Trained,
  type TrainOptions,
  tensor,
  train,
} from 'radiograd';

const x: Matrix = matrixFromRows([[1], [2]]);
const settings: SettingsInput<'mlp'> = { hidden: [8], loss: 'huber' };
const model = await fitModel('mlp', settings, x, x);
export const widths: number[] = model.settings.hidden;
export const scores: Evaluation = score(x, await predictModel(model, x));
export const slope: Tensor = await jit(grad((v: Tensor) => v.square().sum()))(tensor([1]));
export const advice: GainAdvice = adviseGain([{ order: 4, symbolRateHz: 1e4, powerDb: 0, frequencyHz: 1e5 }]);
export const channel: rfFrame.Channel = rfFrame.FIXED_CHANNEL;

const options: Omit<TrainOptions, 'backend'> = {
  network: sequential(dense(1)),
  loss: mse,
  optimizer: adam(),
  data: matrixSource(x, x),
  learningRate: 0.01,
  epochs: 1,
  batchSize: 2,
};
export const trained: Trained = await train(options);

// @ts-expect-error There is no such model.
await fitModel('forrest', {}, x, x);
// @ts-expect-error The setting belongs to another model.
await fitModel('forest', { hidden: [8] }, x, x);
// @ts-expect-error The setting is a number.
await fitModel('knn', { neighbors: '5' }, x, x);
// @ts-expect-error There is no such loss.
await fitModel('mlp', { loss: 'hinge' }, x, x);
// @ts-expect-error The dataset has no such setting.
await dacGainDataset({ row: 5 });
// @ts-expect-error Rows must be made into a matrix.
await fitModel('linear', {}, [[1]], x);
// @ts-expect-error A setting's type is known, and is not `any`.
export const wrong: string = model.settings.learningRate;
