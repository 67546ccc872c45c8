import { InputError, quote } from '@radiograd/core';
import { FIRST_ISSUE_ONLY } from '@radiograd/files/json';
import { decodeSafetensors, encodeSafetensors } from '@radiograd/files/safetensors';
import crc32 from 'crc-32';
import { z } from 'zod';
import type { Fitted } from '../contract.ts';
import type { Model } from '../model.ts';
import { type ModelName, modelNames, regressors } from '../registry.ts';
import { featureNames } from './encoding.ts';
import { storedKinds } from './stored-fit.ts';
import type { TableModel } from './table-model.ts';

const FORMAT = 'radiograd-model';
const VERSION = 1;

const columnEncoding = z.union([
  z.object({ name: z.string(), type: z.enum(['number', 'date']), fill: z.number() }),
  z
    .object({
      name: z.string(),
      type: z.literal('text'),
      levels: z.array(z.string()),
      shares: z.array(z.number()).min(1),
    })
    .refine(({ levels, shares }) => [0, 1].includes(shares.length - levels.length)),
]);

const expectedColumn = z.object({
  name: z.string(),
  type: z.enum(['number', 'date', 'text']),
  role: z.enum(['feature', 'target', 'unused']),
});

/** Everything but the arrays. */
const descriptionSchema = z.object({
  name: z.string(),
  settings: z.record(z.string(), z.unknown()),
  details: z.unknown(),
  encoding: z.array(columnEncoding).min(1),
  targets: z.array(z.string()).min(1),
  expected: z.object({ hasHeader: z.boolean(), columns: z.array(expectedColumn) }),
});

/** A safetensors file: see docs/model-files.md. */
export function saveModel({ model, encoding, targets, expected }: TableModel): Uint8Array {
  if (!model?.fitted) {
    throw new InputError(
      'saveModel takes what fitTable or nameColumns gave. Pass a model from fitModel or networkModel through nameColumns.',
    );
  }
  const { details, arrays }: Fitted = model.fitted;
  const description = JSON.stringify({
    name: model.name,
    settings: model.settings,
    details,
    encoding,
    targets,
    expected,
  });
  return encodeSafetensors({
    tensors: Object.fromEntries(
      Object.entries(arrays).map(([name, values]) => [name, { shape: [values.length], values }]),
    ),
    metadata: { format: FORMAT, version: String(VERSION), model: description, crc32: checksum(description, arrays) },
  });
}

/** `fileName` is for messages. */
export function loadModel(bytes: Uint8Array, fileName: string = 'The model file'): TableModel {
  if (typeof bytes === 'string')
    throw new InputError("loadModel takes a file's bytes, not its name. Read the file first.");
  const { tensors, metadata } = decodeSafetensors(bytes, fileName);
  if (metadata.format !== FORMAT) {
    throw new InputError(
      `${fileName} holds tensors, but not a radiograd model. Use a file that "radiograd fit" wrote.`,
    );
  }
  if (Number(metadata.version) > VERSION) {
    throw new InputError(
      `${fileName} has format version ${Number(metadata.version)}, and this radiograd reads up to ${VERSION}. Update radiograd.`,
    );
  }
  const damaged = (cause: string): InputError =>
    new InputError(`${fileName} is damaged: ${cause}. Copy it again, or fit the model again.`);
  if (metadata.version !== String(VERSION)) throw damaged('it has no valid format version');
  const arrays = Object.fromEntries(Object.entries(tensors).map(([name, { values }]) => [name, values]));
  if (metadata.crc32 !== checksum(metadata.model ?? '', arrays))
    throw damaged('its contents do not match its checksum');

  function parsed<Value>(schema: z.ZodType<Value>, value: unknown, place: string): Value {
    const { data, error } = schema.safeParse(value, FIRST_ISSUE_ONLY);
    if (error) throw damaged(`${[place, ...error.issues[0].path].join('.')} is not valid`);
    return data;
  }
  const description = parsed(descriptionSchema, parseJson(metadata.model), 'model');
  const { encoding, targets, expected } = description;
  const name = description.name as ModelName;
  if (!modelNames.includes(name)) {
    throw new InputError(`${fileName} holds a ${quote(name)} model, unknown to this radiograd. Update radiograd.`);
  }
  const sizes = { features: featureNames(encoding).length, targets: targets.length };
  // A setting that a later version adds is passed over, since predicting needs none.
  const settings = parsed(z.object(regressors[name].settings.shape), description.settings, 'model.settings');
  const { details, check } = storedKinds[name];
  const fitted = { details: parsed(details, description.details, 'model.details'), arrays } as Fitted;
  try {
    check(fitted, sizes);
  } catch (error) {
    throw error instanceof InputError ? damaged(error.message) : error;
  }
  return { model: { name, settings, fitted, ...sizes } as Model, encoding, targets, expected };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Without it, one changed byte in a weight would give wrong predictions and no error. */
function checksum(description: string, arrays: Fitted['arrays']): string {
  let sum = crc32.buf(new TextEncoder().encode(description));
  for (const name of Object.keys(arrays).sort()) {
    const { buffer, byteOffset, byteLength } = arrays[name];
    sum = crc32.buf(new Uint8Array(buffer, byteOffset, byteLength), crc32.str(name, sum));
  }
  return (sum >>> 0).toString(16).padStart(8, '0');
}
