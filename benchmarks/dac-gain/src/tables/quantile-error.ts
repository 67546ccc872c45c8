// How far each method's level lies from a long simulation's. This, not R², is what a converter's gain rests on.
import { rowOf } from '@radiograd/core';
import { type PlannedCarrier, SAMPLE_RATE_HZ, toCarrier } from '@radiograd/datasets';
import { mean } from '@radiograd/experiment';
import { adviseGain } from '@radiograd/radio/gain';
import { recordTable, type Series } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import { PROBABILITIES } from '../jobs/levels.ts';
import { networkNames } from '../networks.ts';
import { type Section, trainedNetwork } from '../section.ts';
import { estimatedLevel, featuresOf, freshPlan } from '../signals.ts';

/** A method's level in volts for a plan, by its number, at a probability. */
type Method = (plan: number, probability: number) => number;

/** The magnitude of a Gaussian signal is a generalized gamma with k = 1/2 and b = 2. */
function gaussianLabels(plan: readonly PlannedCarrier[]): Float64Array {
  const variance = plan.reduce((sum, carrier) => sum + 10 ** (toCarrier(carrier).powerDb / 10), 0);
  return Float64Array.of(0.5, 2, Math.sqrt(2 * variance));
}

type ErrorSummary = Record<'biasDb' | 'medianDb' | 'percentile95Db' | 'worstDb' | 'invalid', number | null>;

/** An estimate that is no distribution counts as the worst of errors. */
export function summarizeErrors(errorsDb: readonly number[]): ErrorSummary {
  const valid = errorsDb.filter(Number.isFinite);
  const sizes = valid.map(Math.abs).sort((a, b) => a - b);
  const percentile = (share: number): number | null => sizes[Math.ceil(share * errorsDb.length) - 1] ?? null;
  return {
    biasDb: valid.length > 0 ? mean(valid) : null,
    medianDb: percentile(0.5),
    percentile95Db: percentile(0.95),
    worstDb: percentile(1),
    invalid: errorsDb.length - valid.length,
  };
}

export const quantileError: Section = async (study) => {
  const { count, samples } = study.size.freshPlans;
  const plans = Array.from({ length: count }, (_, plan) => freshPlan(study.data.recipe, 'levels', plan));
  const [networks, simulated] = await Promise.all([
    Promise.all(networkNames.map((name) => trainedNetwork(study, name))),
    Promise.all(plans.map((_, plan) => study.run({ kind: 'levels', plan, samples }))),
  ]);

  const methods: Record<string, Method> = {
    'Gaussian rule': (plan, probability) => estimatedLevel(gaussianLabels(plans[plan]), probability),
    'Perfect generalized gamma': (plan, probability) => estimatedLevel(simulated[plan].labels, probability),
  };
  for (const [at, { predict }] of networks.entries()) {
    const labels = await predict(featuresOf(plans));
    methods[networkNames[at]] = (plan, probability) => estimatedLevel(rowOf(labels, plan), probability);
  }
  methods.Analytic = (plan, probability) =>
    adviseGain(plans[plan].map(toCarrier), { clipProbability: 1 - probability, sampleRateHz: SAMPLE_RATE_HZ })
      .peakVolts;

  const records = Object.entries(methods).flatMap(([method, levelOf]) =>
    PROBABILITIES.map((probability, at) => {
      const errorsDb = simulated.map(({ levels }, plan) => 20 * Math.log10(levelOf(plan, probability) / levels[at]));
      return { method, probability, ...summarizeErrors(errorsDb) };
    }),
  );
  const series = Object.keys(methods).map(
    (name): Series => ({
      name,
      style: 'line',
      x: PROBABILITIES.map((probability) => 1 - probability),
      y: records.filter(({ method }) => method === name).map(({ percentile95Db }) => percentile95Db ?? Number.NaN),
    }),
  );
  const title = `Error of each method's level, in dB, on ${count} fresh plans`;
  const columns = {
    method: 'Method',
    probability: { heading: 'Quantile', decimals: 4 },
    biasDb: { heading: 'Mean, signed', decimals: 3 },
    medianDb: { heading: 'Median', decimals: 3 },
    percentile95Db: { heading: '95th percentile', decimals: 3 },
    worstDb: { heading: 'Worst', decimals: 3 },
    invalid: 'Invalid',
  };
  const axes = {
    x: { label: 'Clip probability', log: true },
    y: { label: '95th percentile of the error, dB', log: true },
  };
  return {
    ...recordTable(title, records, columns, [
      `Against ${withCommas(samples)} simulated samples of each plan, whose own noise is in every row. A level that is too high wastes range; one too low clips more.`,
      "The perfect generalized gamma is fitted to that simulation. The networks are the first fold's. The analytic method is that of radiograd gain.",
      'An estimate is invalid if k, b or s is not above 0. It ranks as the largest error.',
    ]),
    figure: { title, panels: [{ ...axes, series }] },
  };
};
