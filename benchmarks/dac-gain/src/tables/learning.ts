// Figures 7 and 9: how the DNN's error falls with epochs and with data.
import { LABEL_NAMES } from '@radiograd/datasets';
import { mean, score } from '@radiograd/experiment';
import { recordTable, type Series } from '@radiograd/report';
import { type Section, trainedFolds, trainedNetwork } from '../section.ts';
import { bandedSeries, withSpreads } from '../spread.ts';

export const figure7: Section = async (study) => {
  const folds = (await trainedFolds(study, 'DNN')).map(({ model }) => model.fitted.arrays);
  const lengths = folds.map((arrays) => arrays['history/loss'].length);
  // Past the first fold to stop, a mean would be over other folds from one epoch to the next.
  const epochs = Array.from({ length: Math.min(...lengths) }, (_, at) => at + 1);
  const [training, validation] = ['history/loss', 'history/validationLoss'].map((name) =>
    epochs.map((_, at) => folds.map((arrays) => arrays[name][at])),
  );
  const means = validation.map(mean);
  const lowest = Math.min(...means);
  const series: Series[] = [
    bandedSeries('Training', epochs, training),
    bandedSeries('Validation', epochs, validation),
    { style: 'dashes', x: [1, epochs.length], y: [lowest, lowest] },
  ];
  const notes = [
    `The mean and standard deviation over ${folds.length} folds, until the first of them stopped.`,
    `The dashes mark the lowest mean validation MAE: ${lowest.toFixed(4)}, in epoch ${means.indexOf(lowest) + 1}.`,
    'Dropout and batch statistics add noise while training, which is why its error can be the higher.',
  ];
  return {
    records: epochs.map((epoch, at) => ({
      epoch,
      ...withSpreads({ trainingMae: training[at], validationMae: validation[at] }),
    })),
    figure: {
      title: "Figure 7: the DNN's error by epoch",
      panels: [{ x: { label: 'Epoch' }, y: { label: 'MAE', log: true }, series }],
      notes,
    },
  };
};

export const figure9: Section = async (study) => {
  const shares = [...study.size.shares, 1];
  const runs = await Promise.all(shares.map((share) => trainedNetwork(study, 'DNN', 0, share)));
  const records = runs.map(({ truth, predicted, trainingRows }, at) => {
    const { mae: overall, perTarget } = score(truth, predicted);
    const [k, b, s] = perTarget.map(({ mae }) => mae);
    return { share: shares[at], trainingRows, k, b, s, overall };
  });
  const names = [...LABEL_NAMES, 'overall'] as ('k' | 'b' | 's' | 'overall')[];
  const series = names.map(
    (name): Series => ({ name, style: 'line', x: shares, y: records.map((record) => record[name]) }),
  );
  const columns = {
    share: { heading: 'Share', decimals: 2 },
    trainingRows: 'Training rows',
    ...Object.fromEntries(names.map((name) => [name, { heading: `MAE, ${name}`, decimals: 4 }])),
  };
  const [least, half, all] = [0, shares.indexOf(0.5), shares.length - 1].map((at) => records[at].overall);
  const lateFall = (half - all) / (least - all);
  const title = "Figure 9: the DNN's held-out error by share of the training rows";
  const notes = ['One run for each share, on the first fold, with the same most epochs.'];
  const claim = "Data past a half adds little: its part of the MAE's whole fall is under a quarter (one run)";
  return {
    ...recordTable(title, records, columns, notes),
    figure: { title, panels: [{ x: { label: 'Share of the training rows' }, y: { label: 'MAE' }, series }] },
    claims: [{ claim, paper: 'marginal', ours: lateFall, holds: lateFall < 0.25 }],
  };
};
