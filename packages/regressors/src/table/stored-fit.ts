// A checksum finds accidents, but not a file that was edited or written by a faulty program. These checks see that
// what a file says was learned is something that its kind of model can predict with.
import { InputError } from '@radiograd/core';
import { z } from 'zod';
import type { Fitted, StoredArray } from '../contract.ts';
import { leafCount } from '../knn/kd-tree.ts';
import type { KnnFit } from '../knn/predict.ts';
import type { FittedMlp } from '../mlp/mlp.ts';
import { checkNetwork, storedGraph } from '../mlp/stored-network.ts';
import type { Model } from '../model.ts';
import { type ModelName, regressors } from '../registry.ts';
import { type Ensemble, formsTrees } from '../trees/ensemble.ts';

type Sizes = Pick<Model, 'features' | 'targets'>;

interface StoredKind {
  readonly details: z.ZodType;
  /** Throws an `InputError` that holds just the cause. */
  check(fitted: Fitted, sizes: Sizes): void;
}

function demand(holds: boolean, cause: string): void {
  if (!holds) throw new InputError(cause);
}

function demandArrays(
  { arrays }: Fitted,
  Type: new () => StoredArray,
  lengths: Readonly<Record<string, number>>,
): void {
  for (const [name, length] of Object.entries(lengths)) {
    const values: StoredArray | undefined = arrays[name];
    demand(values instanceof Type && values.length === length, `its tensor "${name}" is missing or does not fit`);
    demand(!values.includes(Number.NaN), `its tensor "${name}" holds NaN`);
  }
}

const ensemble: StoredKind = {
  details: z.null(),
  check(fitted: Ensemble, { features, targets }: Sizes): void {
    demandArrays(fitted, Float64Array, { baselines: targets });
    demand(formsTrees(fitted, features), 'its nodes do not form trees');
  },
};

const knn: StoredKind = {
  details: z.object({ neighbors: regressors.knn.settings.shape.neighbors.unwrap(), byDistance: z.boolean() }),
  check(fitted: KnnFit, { features, targets }: Sizes): void {
    const { counts, splitColumns } = fitted.arrays;
    const points = counts?.length;
    demandArrays(fitted, Int32Array, { counts: points, splitColumns: leafCount(points) });
    demandArrays(fitted, Float64Array, {
      points: points * features,
      targets: points * targets,
      splitValues: leafCount(points),
      stretch: features,
      centre: features,
    });
    demand(points > 0 && counts.every((count) => count > 0), 'it has points that stand for no rows');
    demand(
      splitColumns.every((column) => column >= 0 && column < features),
      'it splits on a feature that is not there',
    );
  },
};

const svr: StoredKind = {
  details: z.object({
    name: regressors.svr.settings.shape.kernel.unwrap(),
    degree: regressors.svr.settings.shape.degree.unwrap(),
  }),
  check(fitted: Fitted, { features, targets }: Sizes): void {
    const points = Math.floor(fitted.arrays.points?.length / features);
    demandArrays(fitted, Float32Array, { points: points * features });
    demandArrays(fitted, Float64Array, {
      centre: features,
      scale: features,
      weights: points * targets,
      biases: targets,
    });
  },
};

const mlp: StoredKind = {
  details: z.object({ network: storedGraph, bestEpoch: z.int() }),
  check(fitted: FittedMlp, { features, targets }: Sizes): void {
    demandArrays(fitted, Float64Array, {
      'inputs/centre': features,
      'inputs/scale': features,
      'targets/centre': targets,
      'targets/scale': targets,
    });
    checkNetwork({ graph: fitted.details.network, arrays: fitted.arrays }, features, targets);
  },
};

export const storedKinds: Readonly<Record<ModelName, StoredKind>> = {
  mean: {
    details: z.null(),
    check: (fitted, { targets }) => demandArrays(fitted, Float64Array, { means: targets }),
  },
  linear: {
    details: z.null(),
    check: (fitted, { features, targets }) =>
      demandArrays(fitted, Float64Array, { intercepts: targets, coefficients: targets * features }),
  },
  knn,
  tree: ensemble,
  forest: ensemble,
  gbrt: ensemble,
  svr,
  mlp,
};
