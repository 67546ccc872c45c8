import { selectRows } from '@radiograd/core';
import { sampleRows, score } from '@radiograd/experiment';
import { fitModel, type Json, type ModelName, predictModel, type Resources } from '@radiograd/regressors';
import { foldRows, type StudyData } from '../data.ts';

/** A search trains and scores on the first fold. Only the final model meets the held-out rows. */
export interface BaselineJob {
  readonly kind: 'baseline';
  readonly model: ModelName;
  readonly settings: Readonly<Record<string, Json | undefined>>;
  readonly stage: 'search' | 'final';
  /** Past this many, the training rows are a random subsample. */
  readonly mostRows: number;
}

export type BaselineResult = {
  /** For k, b and s. */
  readonly r2: Float64Array;
  readonly trainingRows: number;
  readonly seconds: number;
};

export async function fitBaseline(job: BaselineJob, data: StudyData, resources: Resources): Promise<BaselineResult> {
  const { features, labels, seed } = data;
  const { training, validation: scored } =
    job.stage === 'search' ? foldRows(data, 0) : { training: data.train, validation: data.test };
  const rows = sampleRows(training, job.mostRows, seed, 'subsample');
  const [x, y] = [features, labels].map((matrix) => selectRows(matrix, rows));

  const start = performance.now();
  const model = await fitModel(job.model, job.settings, x, y, { ...resources, seed });
  const seconds = (performance.now() - start) / 1000;
  const { perTarget } = score(
    selectRows(labels, scored),
    await predictModel(model, selectRows(features, scored), resources),
  );
  return { r2: Float64Array.from(perTarget, ({ r2 }) => r2), trainingRows: rows.length, seconds };
}
