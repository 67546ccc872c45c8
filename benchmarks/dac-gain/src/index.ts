import { type Progress, selectRows } from '@radiograd/core';
import { dacGainDataset } from '@radiograd/datasets';
import { holdOut } from '@radiograd/experiment';
import { type FitContext, fitModel, predictModel, type SettingsInput } from '@radiograd/regressors';
import type { StudyResult } from '@radiograd/report';
import { dnn, smallDnn } from './networks.ts';
import type { StudySize } from './presets.ts';
import { type NetworkName, type ParameterScores, scoreParameters, table3, table3Claims } from './table3.ts';

export { presets } from './presets.ts';

export const tableNames: readonly string[] = ['table3'];

const TEST_SHARE = 0.1;

/** Simulates the dataset, trains both networks on nine tenths of it and scores them on the rest. */
export async function runStudy(
  size: StudySize,
  context: FitContext & { cacheDirectory?: string },
): Promise<StudyResult> {
  const { rows, samples, epochs } = size;
  const { features, labels } = await dacGainDataset({ rows, samples, seed: context.seed }, context);
  const { train, test } = holdOut(rows, TEST_SHARE, context.seed);
  const [x, y] = [features, labels].map((matrix) => selectRows(matrix, train));

  async function scoresOf(name: NetworkName, settings: SettingsInput<'mlp'>): Promise<ParameterScores> {
    const onProgress = (progress: Progress): void =>
      context.onProgress?.({ ...progress, task: `training the ${name}` });
    const model = await fitModel('mlp', { ...settings, epochs }, x, y, { ...context, onProgress });
    return scoreParameters(selectRows(labels, test), await predictModel(model, selectRows(features, test), context));
  }
  const scores = { DNN: await scoresOf('DNN', dnn), 'S-DNN': await scoresOf('S-DNN', smallDnn) };
  return {
    title: 'Deep Learning-Based Gain Estimation for Multi-User Software Defined Radios in Aircraft Communications',
    settings: { ...size, seed: context.seed, backend: context.backend.name },
    tables: { table3: table3(scores, test.length) },
    claims: table3Claims(scores),
  };
}
