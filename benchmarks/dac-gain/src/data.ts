import type { Matrix } from '@radiograd/core';
import type { DacGainDataset, DacGainRecipe } from '@radiograd/datasets';
import { holdOut, inSharedMemory, kFold } from '@radiograd/experiment';

const TEST_SHARE = 0.1;
export const FOLDS = 10;

/** The dataset as every job gets it. */
export interface StudyData extends Pick<DacGainDataset, 'features' | 'labels'> {
  readonly recipe: DacGainRecipe;
  readonly seed: number;
  /** The held-out tenth, which only final scores see, and the rest. */
  readonly test: Int32Array;
  readonly train: Int32Array;
}

export function studyData({ features, labels, settings }: DacGainDataset): StudyData {
  const { rows, sortBy: _, ...recipe } = settings;
  const { seed } = recipe;
  const shared = (matrix: Matrix): Matrix => ({ ...matrix, values: inSharedMemory(matrix.values) });
  return { features: shared(features), labels: shared(labels), recipe, seed, ...holdOut(rows, TEST_SHARE, seed) };
}

/** One fold of the rows that are not held out. */
export function foldRows({ train, seed }: StudyData, fold: number): { training: Int32Array; validation: Int32Array } {
  const places = kFold(train.length, FOLDS, seed)[fold];
  return { training: places.train.map((at) => train[at]), validation: places.test.map((at) => train[at]) };
}
