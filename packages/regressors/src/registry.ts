import { didYouMean, InputError, quote } from '@radiograd/core';
import type { z } from 'zod';
import { knn } from './knn/knn.ts';
import { linear } from './linear/linear.ts';
import { mean } from './mean.ts';
import { mlp } from './mlp/mlp.ts';
import { svr } from './svr/svr.ts';
import { forest, tree } from './trees/forest.ts';
import { gbrt } from './trees/gbrt.ts';

/** Every kind of model, by the name that users give it. */
export const regressors = {
  mean,
  linear,
  knn,
  tree,
  forest,
  gbrt,
  svr,
  mlp,
} as const;

export type ModelName = keyof typeof regressors;

export const modelNames: readonly ModelName[] = Object.keys(regressors) as ModelName[];

/** A model's settings as a caller gives them: any may be left out. */
export type SettingsInput<Name extends ModelName> = z.input<(typeof regressors)[Name]['settings']>;

/** A model's settings with the defaults filled in. */
export type Settings<Name extends ModelName> = z.output<(typeof regressors)[Name]['settings']>;

export function parseModelName(name: string): ModelName {
  if (Object.hasOwn(regressors, name)) return name as ModelName;
  const choices = `${didYouMean(name, modelNames)} The models are ${modelNames.join(', ')}.`;
  throw new InputError(`There is no model ${quote(name)}.${choices}`);
}
