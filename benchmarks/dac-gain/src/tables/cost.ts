// Table 5: what each network costs, and what it scores for that.
import { mean, score } from '@radiograd/experiment';
import { recordTable } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import { sizeOfNetwork } from '../jobs/network.ts';
import { networkNames } from '../networks.ts';
import { type Section, trainedFolds } from '../section.ts';
import { withSpreads } from '../spread.ts';

export const table5: Section = async (study) => {
  const networks = await Promise.all(
    networkNames.map(async (model) => {
      const folds = await trainedFolds(study, model);
      const epochs = folds.map((fold) => fold.model.fitted.arrays['history/loss'].length);
      // Other work on the machine can only slow a fold, so the quickest is nearest to the truth.
      const secondsPerEpoch = Math.min(...folds.map(({ seconds }, fold) => seconds / epochs[fold]));
      const r2 = folds.map(({ truth, predicted }) => score(truth, predicted).r2);
      return { model, epochs, r2, trainingSeconds: secondsPerEpoch * mean(epochs), rows: folds[0].trainingRows };
    }),
  );
  const records = networks.map(({ model, epochs, r2, trainingSeconds }) => ({
    model,
    ...sizeOfNetwork(model, study.data),
    trainingSeconds,
    timeShare: trainingSeconds / networks[0].trainingSeconds,
    ...withSpreads({ epochs, r2 }),
  }));
  const columns = {
    model: 'Model',
    parameters: 'Parameters',
    flops: 'FLOPs a row',
    epochs: { heading: 'Epochs', decimals: 0 },
    trainingSeconds: { heading: 'Training, s', decimals: 1 },
    timeShare: { heading: "Share of the DNN's time", decimals: 3 },
    r2: { heading: 'Overall R²', decimals: 4 },
  };
  return recordTable('Table 5: size and training time', records, columns, [
    `The time is for one fold of ${withCommas(networks[0].rows)} rows on one thread: the mean epochs at the quickest fold's pace.`,
    'FLOPs count a multiplication and an addition for each term of each matrix product, to predict one row.',
  ]);
};
