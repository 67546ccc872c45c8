import assert from 'node:assert';
import { writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { decodeSafetensors, encodeSafetensors } from '@radiograd/files';
import { modelNames } from '@radiograd/regressors';
import { command, fixture, fixturePath } from './command.ts';
import { mutateArray, mutateBytes, mutateJson, mutateJsonFile, pick } from './mutate.ts';

const STORED = 'regressors/test/fixtures/version1';
const TABLE = fixturePath(`${STORED}/table.csv`);

/** A stored model's file with its description's text or its arrays changed, and a checksum that agrees with them. */
export function editedModel(name, edit) {
  const { tensors, metadata } = decodeSafetensors(fixture(`${STORED}/${name}.safetensors`), name);
  const arrays = Object.fromEntries(Object.entries(tensors).map(([key, { values }]) => [key, values]));
  const description = JSON.parse(metadata.model);
  const model = edit(description, arrays) ?? JSON.stringify(description);
  const keys = Object.keys(arrays).sort();
  const summed = [model, ...keys.flatMap((key) => [key, arrays[key].buffer])].map((part) => Buffer.from(part));
  return encodeSafetensors({
    tensors: Object.fromEntries(keys.map((key) => [key, { shape: [arrays[key].length], values: arrays[key] }])),
    metadata: { ...metadata, model, crc32: crc32(Buffer.concat(summed)).toString(16).padStart(8, '0') },
  });
}

function withHeader(random, bytes) {
  const end = 8 + bytes.readUInt32LE(0);
  const header = Buffer.from(mutateJson(random, JSON.parse(bytes.toString('utf8', 8, end))));
  return Buffer.concat([Buffer.from(Uint32Array.of(header.length, 0).buffer), header, bytes.subarray(end)]);
}

/** Damage to the bytes stops at the checksum, so most of the files get a new one. */
function damagedModel(random, name) {
  const original = fixture(`${STORED}/${name}.safetensors`);
  const inPart = (key) => (description) =>
    JSON.stringify({ ...description, [key]: '?' }).replace('"?"', mutateJson(random, description[key]) || 'null');
  function inArray(_, arrays) {
    const key = pick(random, Object.keys(arrays));
    if (random.integer(10) === 0) delete arrays[key];
    else arrays[key] = mutateArray(random, arrays[key]);
  }
  const edits = [inArray, inArray, inPart('details'), inPart('encoding'), (all) => mutateJson(random, all)];
  if (random.integer(6) > 0) return editedModel(name, pick(random, edits));
  return pick(random, [mutateBytes, withHeader])(random, original);
}

async function useModel(random, name) {
  writeFileSync('model', damagedModel(random, name));
  const flags = { backend: pick(random, ['wasm', 'js']), rows: 1 };
  const { predictions } = await command('predict', ['model', TABLE], flags);
  for (const column of Object.values(predictions)) assert(column.length === 24 && column.every(Number.isFinite));
  await command(pick(random, ['evaluate', 'explain']), ['model', TABLE], flags);
  if (name === 'mlp') await command('export', ['model'], { to: pick(random, ['c', 'onnx']), out: 'exported.c' });
}

const BASELINES = modelNames.filter((name) => name !== 'mlp');

export const baselines = (random) => useModel(random, pick(random, BASELINES));
export const networks = (random) => useModel(random, 'mlp');

export async function groups(random) {
  writeFileSync('groups', mutateJsonFile(random, { shape: ['size', 2], years: 'age' }));
  await command('explain', [fixturePath(`${STORED}/linear.safetensors`), TABLE], { groups: 'groups', rows: 1 });
}
