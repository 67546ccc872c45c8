// Each kind of fault that fuzzing has found, by name.
import { writeFileSync } from 'node:fs';
import { readTable } from '@radiograd/files';
import { openRecording } from '@radiograd/files/recordings';
import { loadModel } from '@radiograd/regressors';
import { describe, expect, test } from 'vitest';
import { command, fixture, fixturePath } from './fuzz/command.ts';
import { editedModel } from './fuzz/models.ts';
import { workspace } from './radiograd.ts';

const { path } = workspace({ 'a.sigmf-data': Buffer.alloc(400) });
const DEEP = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
const LONG = 'x'.repeat(50_000);
const refusal = (cause) => ({ name: 'InputError', message: expect.stringMatching(cause) });

function saved(name, contents) {
  writeFileSync(path(name), contents);
  return path(name);
}

describe('a model whose checksum agrees is still refused for', () => {
  const arrayEdit = (key, edit) => (_, arrays) => void Object.assign(arrays, { [key]: edit(arrays[key]) });
  const field = (key, value) => (model) => void Object.assign(model, { [key]: value });
  const detail = (key, value) => (model) => void Object.assign(model.details, { [key]: value });
  const stepEdit = (at, fields) => (model) => void Object.assign(model.details.network.steps[at], fields);
  /** Each op takes the step before it. */
  function lastOps(...ops) {
    return ({ details: { network } }) => {
      for (const op of ops) network.steps.push({ op, inputs: [network.steps.length - 1], layer: '' });
    };
  }
  const rows = { perRow: 1 };
  const swelling = lastOps(
    { kind: 'broadcast', shape: [1e6, rows, 2] },
    { kind: 'reduce', name: 'sum', axes: [0] },
    { kind: 'reshape', shape: [rows, 2] },
  );

  test.each([
    ['a missing tensor', 'linear', (_, arrays) => void delete arrays.intercepts, /"intercepts" is missing/],
    ['a short tensor', 'linear', arrayEdit('coefficients', (values) => values.slice(1)), /does not fit/],
    ['a tensor of another type', 'svr', arrayEdit('points', (values) => Uint8Array.from(values)), /does not fit/],
    ['NaN', 'knn', arrayEdit('points', (values) => values.with(0, NaN)), /holds NaN/],
    ['more targets than it names', 'mean', (model) => void model.targets.pop(), /"means"/],
    ['trees for more targets than it names', 'forest', (model) => void model.targets.pop(), /"baselines"/],
    ['a cycle in a tree', 'gbrt', arrayEdit('children', (values) => values.with(1, -1)), /do not form trees/],
    ['a split on no feature', 'knn', arrayEdit('splitColumns', (values) => values.with(1, 5)), /not there/],
    ['points of no rows', 'knn', arrayEdit('counts', (values) => values.with(1, -3)), /no rows/],
    ['a negative count of neighbours', 'knn', detail('neighbors', -1), /details.neighbors/],
    ['a kernel of huge degree', 'svr', detail('degree', 1e9), /details.degree/],
    ['a setting of the wrong type', 'mlp', field('settings', { hidden: 'wide' }), /settings.hidden/],
    ['an unknown op', 'mlp', stepEdit(2, { op: { kind: 'map', name: 'constructor' } }), /steps.2/],
    ['an op with too many inputs', 'mlp', stepEdit(2, { inputs: [0, 1, 1] }), /steps.2/],
    ['a cycle in a network', 'mlp', stepEdit(2, { inputs: [0, 2] }), /do not fit together/],
    ['weights that are not there', 'mlp', stepEdit(1, { array: '__proto__' }), /lacks a tensor/],
    ['an output of another width', 'mlp', lastOps({ kind: 'slice', axis: 1, start: 0, end: 1 }), /each target/],
    ['a step that takes gigabytes', 'mlp', swelling, /far more numbers/],
    ['a long name, which is cut short', 'mean', field('name', LONG), /^.{0,200}$/],
  ])('%s', (_, name, edit, cause) => {
    expect(() => loadModel(editedModel(name, edit))).toThrow(expect.objectContaining(refusal(cause)));
  });

  test('a long list of bad items, without a complaint in memory for each', () => {
    const bytes = editedModel('mean', field('encoding', Array(500_000).fill({})));
    const peakKb = process.resourceUsage().maxRSS;
    expect(() => loadModel(bytes)).toThrow(/encoding.0 is not valid/);
    expect(process.resourceUsage().maxRSS - peakKb).toBeLessThan(200_000);
  });
});

describe('SigMF metadata', () => {
  const open = (global, annotations = '[]') =>
    openRecording(
      saved('a.sigmf-meta', `{"global": {"core:datatype": "cu8", ${global}}, "annotations": ${annotations}}`),
    );

  test.each([
    ['deep nesting', `"notes": ${DEEP}`, /more than 100 deep/],
    ['a dataset name too long for a file', `"core:dataset": "${LONG}"`, /^.{0,300}$/],
    [
      'an extension whose name is no text',
      '"core:extensions": [{"name": {"toString": 1}, "optional": false}]',
      /extension/,
    ],
  ])('with %s is refused', (_, global, cause) => expect(open(global)).rejects.toMatchObject(refusal(cause)));

  test('with an annotation that starts at no number is read', async () => {
    expect((await open('"a": 1', '[{"core:sample_start": {"toString": 1}}]')).samples).toBe(200);
  });
});

test('a Parquet schema that claims a billion columns is refused at once', async () => {
  const bytes = fixture('files/test/fixtures/snappy.parquet');
  const count = bytes.indexOf('schema\x15\x0e', 0, 'latin1') + 7;
  expect(count).toBeGreaterThan(7);
  const damaged = Buffer.concat([
    bytes.subarray(0, count),
    Buffer.from([254, 255, 255, 255, 7]),
    bytes.subarray(count + 1),
  ]);
  damaged.writeUInt32LE(bytes.readUInt32LE(bytes.length - 8) + 4, damaged.length - 8);
  await expect(readTable(saved('a.parquet', damaged))).rejects.toMatchObject(refusal(/damaged .* read\. Save/));
});

test.each([
  ['order', `order,powerDb,frequencyHz\n${LONG},0,1000\n`],
  ['header', `order,powerDb,frequencyHz,span${LONG}\ntone,0,1000,1\n`],
])("a plan's long %s is cut short in the message", (_, plan) =>
  expect(command('gain', [saved('plan.csv', plan)])).rejects.toMatchObject(refusal(/^.{100,400}$/)),
);

test.each([
  ['deep nesting', `"settings": ${DEEP}`, /nested more than/],
  ['an empty name in a list of columns', '"ignore": ["a", ""]', /ignore\[1\] must be a header/],
  ['an object for a choice', '"metric": {"toString": 1}', /metric must be .* not an object/],
])('a study with %s is refused', (_, fields, cause) =>
  expect(command('ablate', [saved('study.json', `{"data": "a.csv", "target": 1, ${fields}}`)])).rejects.toMatchObject(
    refusal(cause),
  ),
);

describe.each([
  ['UTF-16, as "Unicode text"', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252, as "CSV"', (text) => Buffer.from(text, 'latin1')],
])('the message names the encoding when Windows saved %s', (_, encode) => {
  const stored = (name) => fixturePath(`regressors/test/fixtures/version1/${name}`);
  test.each([
    ['a table', 'Größe\tPreis\n1\t2\n', readTable],
    ['a plan', 'name,order,powerDb,frequencyHz\nZürich,tone,0,1000\n', (file) => command('gain', [file])],
    ['a study', '{"data": "Größe.csv"}', (file) => command('ablate', [file])],
    [
      'groups',
      '{"Größe": ["size"]}',
      (groups) => command('explain', [stored('linear.safetensors'), stored('table.csv')], { groups }),
    ],
  ])('%s', (_, text, read) =>
    expect(read(saved('encoded', encode(text)))).rejects.toMatchObject(refusal(/is not UTF-8 text.*as UTF-8/)),
  );
});
