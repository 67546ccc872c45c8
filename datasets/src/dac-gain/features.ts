import type { Range } from '../settings.ts';
import { type PlannedCarrier, STUDY_RANGES } from './plan.ts';

const ORDERS: readonly number[] = STUDY_RANGES.orders;
const FEWEST_CARRIERS = STUDY_RANGES.carriers[0];
export const SLOTS = STUDY_RANGES.carriers[1];

export const SLOT_NAMES: readonly string[] = [
  ...ORDERS.map((order) => `qam${order}`),
  'unused',
  'dataRate',
  'level',
  'frequency',
];
const UNUSED = SLOT_NAMES.indexOf('unused');

export const FEATURE_NAMES: readonly string[] = [
  ...Array.from({ length: SLOTS }, (_, slot) => SLOT_NAMES.map((name) => `carrier${slot + 1}_${name}`)).flat(),
  ...Array.from({ length: SLOTS - FEWEST_CARRIERS + 1 }, (_, place) => `count${FEWEST_CARRIERS + place}`),
];

const placeInRange = (value: number, [lowest, highest]: Range): number => (value - lowest) / (highest - lowest);

/**
 * Writes a plan into a row of zeros. The scales are those of the study's ranges whatever ranges the plan was drawn
 * from, so that a feature means the same in every dataset.
 */
export function writeFeatures(row: Float64Array, plan: readonly PlannedCarrier[]): void {
  plan.forEach(({ order, dataRateBps, levelDb, frequencyKhz }, slot) => {
    const at = slot * SLOT_NAMES.length;
    row[at + ORDERS.indexOf(order)] = 1;
    row[at + UNUSED + 1] = placeInRange(dataRateBps, STUDY_RANGES.dataRateBps);
    row[at + UNUSED + 2] = placeInRange(levelDb, STUDY_RANGES.levelDb);
    row[at + UNUSED + 3] = placeInRange(frequencyKhz, STUDY_RANGES.frequencyKhz);
  });
  for (let slot = plan.length; slot < SLOTS; slot++) row[slot * SLOT_NAMES.length + UNUSED] = 1;
  row[SLOTS * SLOT_NAMES.length + plan.length - FEWEST_CARRIERS] = 1;
}
