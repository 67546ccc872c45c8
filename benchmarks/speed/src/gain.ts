import { type Random, randomStream } from '@radiograd/core';
import { adviseGain, type GainOptions, type PlanCarrier } from '@radiograd/radio/gain';
import type { SpeedCase } from './case.ts';

const PLANS = 200;
const CARRIERS = 10;
const WARMING_ROUNDS = 3;

/** Like the study's plans, with a whole number of kilohertz for each frequency. */
function scatteredPlan({ integer, uniform }: Random): PlanCarrier[] {
  return Array.from({ length: CARRIERS }, () => ({
    order: 4 << integer(8),
    symbolRateHz: 10_000 + 90_000 * uniform(),
    powerDb: -30 + 20 * uniform(),
    frequencyHz: 1000 * (100 + integer(801)),
  }));
}

/** Channels on an even grid with one symbol clock, whose timing must be taken at its worst. */
function channelPlan(random: Random): PlanCarrier[] {
  return scatteredPlan(random).map((carrier, channel) => ({
    ...carrier,
    symbolRateHz: 50_000,
    frequencyHz: 100_000 + 75_000 * channel,
  }));
}

/** The hardest kind: every channel's phase is locked to the others'. */
const BPSK_GRID: PlanCarrier[] = Array.from({ length: 1000 }, (_, channel) => ({
  order: 2,
  symbolRateHz: 600,
  powerDb: -30,
  frequencyHz: 100_000 + 800 * channel,
}));

/** The milliseconds that each plan takes once the tables exist, in rising order. */
function timeCalls(plans: readonly PlanCarrier[][], options: GainOptions): number[] {
  for (let round = 0; round < WARMING_ROUNDS; round++) for (const plan of plans) adviseGain(plan, options);
  const times = plans.map((plan) => {
    const start = performance.now();
    adviseGain(plan, options);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b);
}

/** The median time of `adviseGain` over plans of ten carriers. */
export const gainAdvice: SpeedCase = {
  isDefault: false,
  async run({ seed }) {
    const random = randomStream(seed, 'gain plans');
    const [scattered, channels] = [scatteredPlan, channelPlan].map((draw) =>
      Array.from({ length: PLANS }, () => draw(random)),
    );
    const times = timeCalls(scattered, {});
    const median = (sorted: number[]): number => sorted[PLANS / 2];
    return {
      ms: median(times),
      figures: {
        percentile95Ms: times[0.95 * PLANS],
        oneInAMillionMs: median(timeCalls(scattered, { clipProbability: 1e-6 })),
        oneClockMs: median(timeCalls(channels, {})),
        thousandBpskMs: timeCalls([BPSK_GRID], {})[0],
      },
    };
  },
};
