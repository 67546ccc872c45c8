import { fitScaler } from '@radiograd/core';
import { expect, test } from 'vitest';
import { fitAndPredict } from './fit.ts';
import recorded from './fixtures/sklearn.json' with { type: 'json' };
import { makeSplit } from './tables.ts';

test.each(recorded.cases)('$model $settings agrees with scikit-learn on the $table table', async (recording) => {
  const { train, test } = makeSplit(recorded.tables[recording.table]);
  const ours = await fitAndPredict(recording.model, recording.settings, train.x, train.y, test.x);
  const { scale } = fitScaler(train.y);
  const differences = recording.predictions.map((theirs, at) => Math.abs(ours[at] - theirs) / scale[at % scale.length]);
  expect(Math.max(...differences)).toBeLessThan(recording.tolerance);
});
