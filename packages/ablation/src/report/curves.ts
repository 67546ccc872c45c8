// Two kinds of learning curve: the loss against the epoch, and the score against the training rows.
import { mean } from '@radiograd/experiment';
import type { Panel, Section, Series, TableRecord } from '@radiograd/report';
import { type Ablation, type ArmResult, finishedAmong } from '../summary.ts';
import { METRIC_NAMES, rankedArms, shownName } from './effects.ts';
import { costOf } from './json.ts';

const MOST_PANELS = 30;
const MOST_LINES = 10;

type Curve = 'trainingLoss' | 'validationLoss';

/** The mean loss in each epoch, until half of the trials have stopped. A stopped trial keeps its last loss. */
function meanCurve({ trials }: ArmResult, curve: Curve): number[] {
  const histories = finishedAmong(trials).map(({ result }) => result[curve]);
  const length = histories.map(({ length }) => length).sort((a, b) => a - b)[Math.floor(histories.length / 2)] ?? 0;
  return Array.from({ length }, (_, epoch) =>
    mean(histories.map((losses) => losses[Math.min(epoch, losses.length - 1)])),
  );
}

function lossSeries(arm: ArmResult, name: string): Series[] {
  const styles = { validationLoss: 'curve', trainingLoss: 'dashes' } as const;
  return Object.entries(styles).map(([curve, style]) => {
    const y = meanCurve(arm, curve as Curve);
    return { name, style, x: y.map((_, epoch) => epoch + 1), y };
  });
}

export function lossCurves(ablation: Ablation): Section | undefined {
  const { base } = ablation;
  const trained = rankedArms(ablation).filter((arm) => costOf(arm)?.epochs);
  if (trained.length === 0) return undefined;
  const records = trained.flatMap((arm) => {
    const validation = meanCurve(arm, 'validationLoss');
    return meanCurve(arm, 'trainingLoss').map(
      (trainingLoss, at): TableRecord => ({
        variant: shownName(arm, ablation),
        epoch: at + 1,
        trainingLoss,
        validationLoss: validation[at] ?? null,
      }),
    );
  });
  const baseSeries = lossSeries(base, 'base');
  const variants = trained.filter(({ trials }) => trials !== base.trials);
  const panels = (variants.length > 0 ? variants : [base]).slice(0, MOST_PANELS).map(
    (arm): Panel => ({
      title: shownName(arm, ablation),
      x: { label: 'Epoch' },
      y: { label: 'Loss', log: true },
      series: arm === base ? baseSeries : [...baseSeries, ...lossSeries(arm, 'variant')],
    }),
  );
  const notes = [
    'Means over the trials. Solid lines are the validation loss, and dashes the training loss.',
    'A variant that changes the loss, its weights or the scale of the targets has its curves in other units than the base.',
    ...(variants.length > MOST_PANELS
      ? [`The best ${MOST_PANELS} variants are drawn. loss-curves.csv has them all.`]
      : []),
  ];
  return { records, figure: { title: 'Learning curves: the loss in each epoch', panels, notes } };
}

export function dataCurves(ablation: Ablation): Section | undefined {
  const scored = [ablation.base, ...Object.values(ablation.variants)].filter(({ score }) => score !== null);
  const lines = [...new Set(scored.map(({ family }) => family))]
    .map((family) => scored.filter((arm) => arm.family === family).sort((a, b) => b.share - a.share))
    .filter((arms) => arms.some(({ share }) => share !== arms[0].share))
    .map((arms) => ({
      // A line is named after its point with the most rows.
      name: shownName(arms[0], ablation),
      x: arms.map((arm) => costOf(arm)?.trainRows as number),
      y: arms.map(({ score }) => score as number),
    }));
  if (lines.length === 0) return undefined;
  const records = lines.flatMap(({ name, x, y }) =>
    x.map((trainRows, at) => ({ variant: name, trainRows, score: y[at] })),
  );
  const series = lines.slice(0, MOST_LINES).map((line): Series => ({ ...line, style: 'line' }));
  const panel = { x: { label: 'Training rows', log: true }, y: { label: METRIC_NAMES[ablation.metric] }, series };
  const notes = lines.length > MOST_LINES ? [`The first ${MOST_LINES} are drawn. data-curves.csv has them all.`] : [];
  return { records, figure: { title: 'Learning curves: the score against the training rows', panels: [panel], notes } };
}
