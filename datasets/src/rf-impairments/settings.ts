import { IMPAIRMENT_RANGES } from '@radiograd/radio/frame';
import { z } from 'zod';
import { checkSettings, oneOf, range, seed, wholeNumber } from '../settings.ts';

export const STUDY_SNRS_DB: readonly number[] = [0, 5, 10, 15, 20];

const snrs: z.ZodType<readonly number[], readonly number[]> = z
  .array(z.number().min(-40).max(200))
  .min(1)
  .describe('a list of one or more numbers from -40 to 200');

const schema = z.object({
  rows: wholeNumber(1, 2_000_000).default(30_000),
  seed,
  /** Each split of a seed has frames of its own. */
  split: oneOf('training', 'validation', 'test').default('training'),
  /** `rayleigh` is drawn anew for each frame, and `fixed` is one such draw. */
  channel: oneOf('fixed', 'rayleigh', 'flat').default('fixed'),
  /** The rows take these in turn. */
  snrDb: snrs.default(STUDY_SNRS_DB),
  Ig: range('numbers', 0, 10).default(IMPAIRMENT_RANGES.Ig),
  Qg: range('numbers', 0, 10).default(IMPAIRMENT_RANGES.Qg),
  psi: range('numbers', -7, 7).default(IMPAIRMENT_RANGES.psi),
  phi: range('numbers', -7, 7).default(IMPAIRMENT_RANGES.phi),
  Io: range('numbers', -10, 10).default(IMPAIRMENT_RANGES.Io),
  Qo: range('numbers', -10, 10).default(IMPAIRMENT_RANGES.Qo),
});

export type RfImpairmentSettings = Readonly<z.output<typeof schema>>;

/** Checks the settings and fills in the study's values for those left out. */
export function rfImpairmentSettings(given: Partial<RfImpairmentSettings> = {}): RfImpairmentSettings {
  return checkSettings('rf-impairments', schema, given);
}
