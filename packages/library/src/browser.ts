/** The public library, less what needs a file system. */
export {
  applyScaler,
  createMatrix,
  fitScaler,
  InputError,
  invertScaler,
  type Matrix,
  matrixFromRows,
  type Recording,
  randomStream,
  recordingOf,
  rowOf,
  selectRows,
  type Table,
} from '@radiograd/core';
export { generateDacGainDataset } from '@radiograd/datasets/dac-gain/generate';
export { rfImpairmentDataset } from '@radiograd/datasets/rf-impairments';
export { autoBackend, compare, holdOut, kFold, score, selectDataset, shapValues, tune } from '@radiograd/experiment';
export { type Exportable, exportC, exportOnnx } from '@radiograd/export';
export { blobSource, parseTable } from '@radiograd/files/tables';
export { gpujsBackend, webgpuBackend } from '@radiograd/gpu';
export {
  adam,
  batchNorm,
  DivergenceError,
  dense,
  dropout,
  exponentialDecay,
  forward,
  glorotUniform,
  heads,
  huber,
  initialize,
  type Layer,
  type Loss,
  layer,
  mae,
  matrixSource,
  mse,
  type Optimizer,
  type Schedule,
  type Source,
  sequential,
  sgd,
  startState,
  trainingStep,
  type Weights,
} from '@radiograd/nn';
export { type BlindEstimate, correctRecording, estimateImbalance } from '@radiograd/radio/blind';
export { fitDistributions } from '@radiograd/radio/distributions';
export * as rfFrame from '@radiograd/radio/frame';
export { posteriorMean } from '@radiograd/radio/frame/posterior';
export {
  adviseGain,
  clippingCurve,
  type GainAdvice,
  type GainCheck,
  type GainOptions,
  type PlanCarrier,
  planFromTable,
  simulateGain,
} from '@radiograd/radio/gain';
export { powerSpectrum } from '@radiograd/radio/spectrum';
export {
  estimateTransmitter,
  networkInput,
  parseChannel,
  type TransmitterEstimate,
  testFrame,
} from '@radiograd/radio/sync';
export {
  type DecisionTree,
  loadModel,
  type Model,
  type ModelName,
  modelNames,
  nameColumns,
  networkModel,
  saveModel,
  selectColumns,
  type TableModel,
  type TrainedNetwork,
} from '@radiograd/regressors';
export * from '@radiograd/tensor/ops';
export { wasmBackend } from '@radiograd/wasm';
export * from './defaults.ts';
export * from './inspect.ts';
