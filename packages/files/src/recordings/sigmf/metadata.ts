/** The `.sigmf-meta` file, by version 1.2 of the SigMF specification. Fields that we do not use are kept as they are. */
import { InputError } from '@radiograd/core';
import { z } from 'zod';
import { decodeJson, FIRST_ISSUE_ONLY } from '../../json.ts';
import type { ByteSource } from '../../tables/source.ts';
import { quote } from '../../tables/wording.ts';

const MOST_BYTES = 256 << 20;
/** Of a file, on any usual system. */
const LONGEST_NAME = 255;
const count = z.int().nonnegative();

const schema = z.looseObject({
  global: z.looseObject({
    'core:datatype': z.string(),
    'core:sample_rate': z.number().positive().nullish(),
    'core:num_channels': z.int().positive().nullish(),
    'core:dataset': z.string().max(LONGEST_NAME).nullish(),
    'core:metadata_only': z.boolean().nullish(),
    'core:offset': count.nullish(),
    'core:trailing_bytes': count.nullish(),
    'core:sha512': z.string().nullish(),
    'core:extensions': z.unknown().optional(),
  }),
  captures: z.array(z.looseObject({ 'core:sample_start': count, 'core:header_bytes': count.nullish() })).default([]),
  annotations: z
    .array(z.looseObject({ 'core:sample_start': z.unknown().optional(), 'core:sample_count': z.unknown().optional() }))
    .default([]),
});

export type Metadata = z.infer<typeof schema>;

/** The specification has a reader refuse a recording that needs an extension which it lacks. */
function checkExtensions({ global }: Metadata, file: string): void {
  const extensions = global['core:extensions'];
  // Before version 1.0 this was an object, and nothing in it was required.
  const needed = Array.isArray(extensions) ? extensions.find((extension) => extension?.optional === false) : undefined;
  if (!needed) return;
  throw new InputError(
    `${file} needs the SigMF extension ${quote(typeof needed.name === 'string' ? needed.name : '')}, which is not supported. ` +
      'If the samples can be read without it, set its "optional" to true.',
  );
}

export async function readMetadata({ name: file, size, read }: ByteSource): Promise<Metadata> {
  if (size > MOST_BYTES) {
    throw new InputError(`${file} is over ${MOST_BYTES >> 20} MB, too much for metadata. Remove its annotations.`);
  }
  const { data, error } = schema.safeParse(decodeJson(await read(0, size), file), FIRST_ISSUE_ONLY);
  if (error) {
    const [{ path, message }] = error.issues;
    throw new InputError(
      `${file}, ${path.join(' > ') || 'top level'}: ${message.replace('Invalid input: ', '')}. ` +
        'Correct it as the SigMF specification has it.',
    );
  }
  checkExtensions(data, file);
  return data;
}

/** Fields that describe the old dataset's bytes or identity, and would be false of a new one. */
const OF_THE_OLD_FILE = new Set(
  'dataset header_bytes trailing_bytes num_channels metadata_only collection data_doi meta_doi'
    .split(' ')
    .map((field) => `core:${field}`),
);

const stillTrue = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !OF_THE_OLD_FILE.has(key)));

/** The text of a new dataset's metadata: `fields`, over whatever still holds of the metadata it was made from. */
export function metadataText(fields: Metadata['global'], original?: Metadata): string {
  const metadata = {
    ...original,
    global: { ...stillTrue(original?.global ?? {}), 'core:version': '1.2.0', ...fields },
    captures: original?.captures.map(stillTrue) ?? [{ 'core:sample_start': 0 }],
    annotations: original?.annotations ?? [],
  };
  return `${JSON.stringify(metadata, undefined, 2)}\n`;
}
