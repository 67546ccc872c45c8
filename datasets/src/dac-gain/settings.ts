import { didYouMean, InputError } from '@radiograd/core';
import { z } from 'zod';
import { type Range, SAMPLE_RATE_HZ, STUDY_RANGES } from './plan.ts';

function wholeNumber(least: number, most: number): z.ZodType<number, number> {
  return z.int().min(least).max(most).describe(`a whole number from ${least} to ${most}`);
}

function range(kind: 'numbers' | 'whole numbers', least: number, most: number): z.ZodType<Range, Range> {
  const end = (kind === 'numbers' ? z.number() : z.int()).min(least).max(most);
  return z
    .tuple([end, end])
    .refine(([lowest, highest]) => lowest <= highest)
    .describe(`two ${kind} from ${least} to ${most}, the lower first`);
}

const orders: z.ZodType<readonly number[], readonly number[]> = z
  .array(z.literal(STUDY_RANGES.orders))
  .min(1)
  .describe(`a list of one or more of ${STUDY_RANGES.orders.join(', ')}`);

const schema = z.object({
  rows: wholeNumber(1, 2_000_000).default(100_000),
  /** For each row's labels. */
  samples: wholeNumber(1024, 2 ** 24).default(262_144),
  seed: z.int().describe('a whole number').default(0),
  carriers: range('whole numbers', ...STUDY_RANGES.carriers).default(STUDY_RANGES.carriers),
  orders: orders.default(STUDY_RANGES.orders),
  dataRateBps: range('numbers', 1000, SAMPLE_RATE_HZ).default(STUDY_RANGES.dataRateBps),
  levelDb: range('numbers', -120, 60).default(STUDY_RANGES.levelDb),
  frequencyKhz: range('whole numbers', 0, SAMPLE_RATE_HZ / 2000).default(STUDY_RANGES.frequencyKhz),
});

export type DacGainSettings = Readonly<z.output<typeof schema>>;

/** Checks the settings and fills in the study's values for those left out. */
export function dacGainSettings(given: Partial<DacGainSettings> = {}): DacGainSettings {
  const names = Object.keys(schema.shape);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const advice = `${didYouMean(unknown, names)} Its settings are ${names.join(', ')}.`;
    throw new InputError(`The dac-gain dataset has no setting ${JSON.stringify(unknown)}.${advice}`);
  }

  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const name = result.error.issues[0].path[0] as keyof DacGainSettings;
  const shown = typeof given[name] === 'number' ? given[name] : JSON.stringify(given[name]);
  const rule = schema.shape[name].unwrap().description;
  throw new InputError(`The dac-gain setting ${name} is ${shown}, but it must be ${rule}.`);
}
