// What the study's tables are made from.
import { type Matrix, selectRows } from '@radiograd/core';
import { loadModel, type Model, predictModel, type Resources } from '@radiograd/regressors';
import type { SectionOf } from '@radiograd/study';
import type { StudyData } from './data.ts';
import type { NetworkResult } from './jobs/network.ts';
import type { RunJob } from './jobs/run.ts';
import type { NetworkName } from './networks.ts';
import type { StudySize } from './presets.ts';

export interface StudyRun {
  readonly size: StudySize;
  readonly data: StudyData;
  readonly run: RunJob;
  /** For the little work that is done outside jobs. */
  readonly resources: Resources;
  /** By file name, the first fold's model of each network that has been trained. */
  readonly models: Record<string, Uint8Array>;
}

export type Section = SectionOf<StudyRun>;

export interface TrainedNetwork extends Omit<NetworkResult, 'model' | 'predictions'> {
  readonly model: Model<'mlp'>;
  /** For the held-out rows. */
  readonly truth: Matrix;
  readonly predicted: Matrix;
  predict(x: Matrix): Promise<Matrix>;
}

export async function trainedNetwork(
  { size, data, run, resources, models }: StudyRun,
  network: NetworkName,
  fold = 0,
  share = 1,
): Promise<TrainedNetwork> {
  const result = await run({ kind: 'network', network, epochs: size.epochs[network], fold, share });
  if (fold === 0 && share === 1) models[`${network.toLowerCase().replace(' ', '-')}.safetensors`] = result.model;
  const model = loadModel(result.model).model as Model<'mlp'>;
  const truth = selectRows(data.labels, data.test);
  return {
    ...result,
    model,
    truth,
    predicted: { ...truth, values: result.predictions },
    predict: (x) => predictModel(model, x, resources),
  };
}

export function trainedFolds(study: StudyRun, network: NetworkName): Promise<TrainedNetwork[]> {
  return Promise.all(Array.from({ length: study.size.folds }, (_, fold) => trainedNetwork(study, network, fold)));
}
