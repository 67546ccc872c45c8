// What the study's tables are made from.
import { type Matrix, selectRows } from '@radiograd/core';
import { loadModel, type Model, predictModel, type Resources } from '@radiograd/regressors';
import type { Claim, StudyTable } from '@radiograd/report';
import type { StudyData } from './data.ts';
import type { NetworkResult } from './jobs/network.ts';
import type { RunJob } from './jobs/run.ts';
import type { NetworkName } from './networks.ts';
import type { StudySize } from './presets.ts';

export interface StudyRun {
  readonly size: StudySize;
  readonly data: StudyData;
  /** Sections that ask for the same job share its result. */
  readonly run: RunJob;
  /** For the little work that is done outside jobs. */
  readonly resources: Resources;
}

/** A table or a figure, with the paper's claims that rest on it. */
export type Section = (study: StudyRun) => Promise<StudyTable & { readonly claims?: readonly Claim[] }>;

export interface TrainedNetwork extends Omit<NetworkResult, 'model' | 'predictions'> {
  readonly model: Model<'mlp'>;
  /** For the held-out rows. */
  readonly truth: Matrix;
  readonly predicted: Matrix;
  predict(x: Matrix): Promise<Matrix>;
}

export async function trainedNetwork(
  { size, data, run, resources }: StudyRun,
  network: NetworkName,
  fold = 0,
  share = 1,
): Promise<TrainedNetwork> {
  const result = await run({ kind: 'network', network, epochs: size.epochs[network], fold, share });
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

export const withCommas = (count: number): string => count.toLocaleString('en');
