import { z } from 'zod';
import { checkSettings, oneOf, range, seed, wholeNumber } from '../settings.ts';
import { SAMPLE_RATE_HZ, STUDY_RANGES } from './plan.ts';

const orders: z.ZodType<readonly number[], readonly number[]> = z
  .array(z.literal(STUDY_RANGES.orders))
  .min(1)
  .describe(`a list of one or more of ${STUDY_RANGES.orders.join(', ')}`);

const schema = z.object({
  rows: wholeNumber(1, 2_000_000).default(100_000),
  /** For each row's labels. */
  samples: wholeNumber(1024, 2 ** 24).default(262_144),
  seed,
  carriers: range('whole numbers', ...STUDY_RANGES.carriers).default(STUDY_RANGES.carriers),
  orders: orders.default(STUDY_RANGES.orders),
  dataRateBps: range('numbers', 1000, SAMPLE_RATE_HZ).default(STUDY_RANGES.dataRateBps),
  levelDb: range('numbers', -120, 60).default(STUDY_RANGES.levelDb),
  frequencyKhz: range('whole numbers', 0, SAMPLE_RATE_HZ / 2000).default(STUDY_RANGES.frequencyKhz),
  /** The order in which a plan's carriers fill the slots of its features. The labels do not depend on it. */
  sortBy: oneOf('draw', 'power', 'frequency').default('draw'),
});

export type DacGainSettings = Readonly<z.output<typeof schema>>;

/** Checks the settings and fills in the study's values for those left out. */
export function dacGainSettings(given: Partial<DacGainSettings> = {}): DacGainSettings {
  return checkSettings('dac-gain', schema, given);
}
