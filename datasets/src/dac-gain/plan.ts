import { randomStream } from '@radiograd/core';
import { type Carrier, unscaledPowerDb } from '@radiograd/radio';
import type { Range } from '../settings.ts';
import type { DacGainSettings } from './settings.ts';

export const SAMPLE_RATE_HZ = 2_048_000;

/** Our reconstruction of the paper's Table 1. docs/dac-gain-dataset.md says how each range was chosen. */
export const STUDY_RANGES = {
  carriers: [2, 10],
  orders: [4, 8, 16, 32, 64, 128, 256, 512],
  dataRateBps: [50_000, 250_000],
  levelDb: [-40, -25],
  frequencyKhz: [100, 900],
} as const;

/** A carrier in the paper's terms. */
export interface PlannedCarrier {
  readonly order: number;
  readonly dataRateBps: number;
  /** The paper's "power". It scales a constellation of odd integers, so the true power also grows with the order. */
  readonly levelDb: number;
  readonly frequencyKhz: number;
}

/** What decides the plans and labels. How many there are does not: a smaller dataset is the start of a larger one. */
export type DacGainRecipe = Omit<DacGainSettings, 'rows' | 'sortBy'>;

/** The carriers of one row. */
export function drawPlan(recipe: DacGainRecipe, row: number): PlannedCarrier[] {
  const random = randomStream(recipe.seed, 'dac-gain plan', row);
  const real = ([lowest, highest]: Range): number => lowest + (highest - lowest) * random.uniform();
  const whole = ([lowest, highest]: Range): number => lowest + random.integer(highest - lowest + 1);
  return Array.from({ length: whole(recipe.carriers) }, () => ({
    order: recipe.orders[random.integer(recipe.orders.length)],
    dataRateBps: real(recipe.dataRateBps),
    levelDb: real(recipe.levelDb),
    frequencyKhz: whole(recipe.frequencyKhz),
  }));
}

const SORT_KEYS: Readonly<Record<DacGainSettings['sortBy'], (carrier: PlannedCarrier) => number>> = {
  draw: () => 0,
  power: (carrier) => -toCarrier(carrier).powerDb,
  frequency: (carrier) => carrier.frequencyKhz,
};

/** The carriers as drawn, from the strongest down, or from the lowest frequency up. */
export function sortPlan(plan: readonly PlannedCarrier[], sortBy: DacGainSettings['sortBy']): PlannedCarrier[] {
  return plan.toSorted((a, b) => SORT_KEYS[sortBy](a) - SORT_KEYS[sortBy](b));
}

export function fromCarrier({ order, symbolRateHz, powerDb, frequencyHz }: Carrier): PlannedCarrier {
  return {
    order,
    dataRateBps: symbolRateHz * Math.log2(order),
    levelDb: powerDb - unscaledPowerDb(order),
    frequencyKhz: frequencyHz / 1000,
  };
}

export function toCarrier({ order, dataRateBps, levelDb, frequencyKhz }: PlannedCarrier): Carrier {
  return {
    order,
    symbolRateHz: dataRateBps / Math.log2(order),
    powerDb: levelDb + unscaledPowerDb(order),
    frequencyHz: 1000 * frequencyKhz,
  };
}
