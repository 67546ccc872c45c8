import { type AblationStudy, ablate } from '@radiograd/ablation';
import { columnOf, type NumberColumn } from '@radiograd/core';
import type { SpeedCase } from './case.ts';
import { generateRows, TABLE_SHAPES } from './regressors/tables.ts';
import { inTemporaryFolder } from './regressors/temporary-folder.ts';

/** 180 trials, each of a small network on 1,000 rows. */
function smallTrials(): AblationStudy {
  const { x, y } = generateRows(TABLE_SHAPES.small, TABLE_SHAPES.small.trainRows, 'ablation');
  const values = [...Array.from({ length: x.columns }, (_, column) => columnOf(x, column)), y.values];
  const columns = values.map((own, at): NumberColumn => ({ kind: 'number', name: `x${at + 1}`, values: own }));
  return {
    data: { rows: x.rows, columns },
    target: 'last',
    settings: { hidden: [64, 64] },
    grid: { settings: { dropout: [0, 0.1, 0.2], batchNorm: [false, true], loss: ['mse', 'mae'] } },
  };
}

/** A whole study into an empty cache, on every thread and then on one. */
export const ablationScaling: SpeedCase = {
  isDefault: false,
  async run({ seed, threads, signal, onProgress }) {
    const timeOn = (count: number): Promise<number> =>
      inTemporaryFolder(async (cacheDirectory) => {
        const start = performance.now();
        await ablate(smallTrials(), { seed, threads: count, signal, onProgress, cacheDirectory });
        return performance.now() - start;
      });
    const ms = await timeOn(threads);
    const oneThreadMs = await timeOn(1);
    return { ms, figures: { oneThreadMs, speedUp: oneThreadMs / ms } };
  },
};
