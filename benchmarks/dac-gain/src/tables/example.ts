// Table 7 and Figure 13: from one plan to its gain.
import type { PlannedCarrier } from '@radiograd/datasets';
import { generalizedGamma } from '@radiograd/radio';
import { recordTable, type Series } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import { type Section, type StudyRun, trainedFolds } from '../section.ts';
import { distributionOf, estimatedLevel, featuresOf, freshPlan, magnitudesOf, simulatePlan } from '../signals.ts';
import { claimOver } from '../spread.ts';

const CLIP_PROBABILITIES = [0.1, 0.05, 0.01];
const CURVE_POINTS = 200;

const examplePlan = ({ data }: StudyRun): PlannedCarrier[] =>
  freshPlan({ ...data.recipe, carriers: [7, 7] }, 'example', 0);

export const table7: Section = async (study) =>
  recordTable(
    "Table 7: the worked example's carriers",
    examplePlan(study).map((carrier, at) => ({ carrier: at + 1, ...carrier })),
    {
      carrier: 'Carrier',
      order: 'QAM order',
      dataRateBps: { heading: 'Data rate, bit/s', decimals: 0 },
      levelDb: { heading: 'Power level, dB', decimals: 1 },
      frequencyKhz: 'Frequency, kHz',
    },
    ['Drawn at random from Table 1, since our copy of the paper lacks its own example.'],
  );

export const figure13: Section = async (study) => {
  const plan = examplePlan(study);
  const estimates: Float64Array[] = [];
  for (const { predict } of await trainedFolds(study, 'DNN'))
    estimates.push((await predict(featuresOf([plan]))).values);
  const { samples } = study.size.freshPlans;
  const truth = magnitudesOf(simulatePlan(new Float64Array(samples), plan, { seed: study.data.seed, index: 0 }));

  const volts = Array.from({ length: CURVE_POINTS + 1 }, (_, at) => (truth.largest * at) / CURVE_POINTS);
  const simulated = volts.map(truth.cdf);
  const curves = estimates.map(distributionOf).map((own) => volts.map((v) => (own ? generalizedGamma.cdf(own, v) : 0)));
  const gaps = curves.map((curve) => Math.max(...curve.map((share, at) => Math.abs(share - simulated[at]))));
  const seriesOf = (view: (share: number) => number): Series[] => [
    { name: 'Simulated', style: 'curve', x: volts, y: simulated.map(view) },
    { name: 'DNN', style: 'dashes', x: volts, y: curves[0].map(view) },
  ];
  const x = { label: 'Magnitude, V' };
  const panels = [
    { x, y: { label: 'CDF' }, series: seriesOf((share) => share) },
    { x, y: { label: 'Share above', log: true, range: [1e-5, 1] as const }, series: seriesOf((share) => 1 - share) },
  ];

  const levels = CLIP_PROBABILITIES.map((wanted) => {
    const level = estimatedLevel(estimates[0], 1 - wanted);
    return { wanted, level, gain: 1 / level, trueLevel: truth.quantile(1 - wanted), clipped: 1 - truth.cdf(level) };
  });
  const title = 'Figure 13: the worked example, estimated and simulated';
  const columns = {
    wanted: { heading: 'Share to clip', decimals: 2 },
    level: { heading: "DNN's level, V", decimals: 3 },
    gain: { heading: 'Gain for a 1 V range', decimals: 3 },
    trueLevel: { heading: 'True level, V', decimals: 3 },
    clipped: { heading: 'Share clipped', decimals: 4 },
  };
  const notes = [`The first fold's DNN against ${withCommas(samples)} simulated samples.`];
  const claim = "The example's estimated CDF follows the truth: the widest gap is under 0.02";
  return {
    records: volts.map((v, at) => ({ volts: v, simulatedCdf: simulated[at], estimatedCdf: curves[0][at] })),
    shown: recordTable(title, levels, columns, notes).shown,
    figure: { title, panels },
    claims: [claimOver(claim, 'close', gaps, (gap) => gap < 0.02)],
  };
};
