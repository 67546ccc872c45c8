import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { ablate, parseStudy, readStudy } from '../src/index.ts';
import { studyJsonSchema } from '../src/json-schema.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const SCHEMA = pathOf('../../../studies/study.schema.json');
const VERSION_1 = pathOf('./fixtures/version1/study.json');
const good = { data: 'a.csv', target: 'last', variants: { v: { settings: { dropout: 0.1 } } } };
const isValid = new Ajv2020({ strict: false }).compile(studyJsonSchema());

test('the published schema is current; run with --update to rewrite it', async () => {
  await expect(`${JSON.stringify(studyJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(SCHEMA);
});

test.for(['../../../studies/dac-gain.json', '../../../studies/rf-impairments.json', './fixtures/version1/study.json'])(
  '%s passes the reader and the schema',
  async (file) => {
    expect(Object.keys((await readStudy(pathOf(file))).variants).length).toBeGreaterThan(2);
    expect(isValid(JSON.parse(readFileSync(pathOf(file), 'utf8'))), JSON.stringify(isValid.errors)).toBe(true);
  },
);

test('a study of version 1 runs whole', async () => {
  const result = await ablate(await readStudy(VERSION_1), { threads: 1, cache: false });
  expect(result).toMatchObject({
    rows: 29,
    metric: 'mae',
    confidence: 0.9,
    splitBy: 'group',
    targets: ['rent'],
    comparisons: 6,
  });
  expect(result.features).toEqual(['floor', 'width', 'depth', 'north windows', 'south windows']);
  expect(result.trials.run).toBe(7 * 3 * 2);
  expect(result.ranking[0]).toBe('log-linear');
});

test('comments, trailing commas and Windows line ends change nothing', () => {
  const typed =
    '{\r\n// mine\r\n"data": "a.csv", "target": "last", /* one */ "variants": {"v": {"settings": {"dropout": 0.1,},},},\r\n}';
  expect(parseStudy(typed, 'study.json')).toEqual(good);
});

test('the reader and the schema take null for the same settings', () => {
  for (const [model, { properties }] of Object.entries(studyJsonSchema().$defs)) {
    for (const key of Object.keys(properties)) {
      const study = { ...good, model, variants: { v: { settings: { [key]: null } } } };
      const read = () => parseStudy(JSON.stringify(study), 'study.json');
      if (isValid(study)) expect(read()).toEqual(study);
      else expect(read, `${model}.${key}`).toThrow(`${key} is "null"`);
    }
  }
});

describe('the reader and the schema both refuse', () => {
  test.for([
    [{ fold: 3 }, /line \d+: A study has no key "fold"\. Did you mean "folds"\?/],
    [{ data: undefined, Data: 'a.csv' }, /no key "Data"\. Did you mean "data"\?/],
    [{ data: undefined }, /lacks "data"/],
    [{ variants: { 'no x': { setings: {} } } }, /variants\."no x" has no key "setings"\. Did you mean "settings"\?/],
    [
      { variants: { v: { dropout: 0 } } },
      /no key "dropout"\. If it is a setting of the model, put it inside "settings"/,
    ],
    [
      { variants: { v: { settings: { dropuot: 0 } } } },
      /In variants\.v: .* no setting "dropuot"\. Did you mean "dropout"\?/,
    ],
    [{ variants: { v: { model: 'knn', settings: { dropout: 0 } } } }, /The model knn has no setting "dropout"/],
    [{ variants: { v: { target: 'a' } } }, /no key "target"\. It goes at the top of the study/],
    [{ base: { model: 'knn' } }, /The base's model and settings go at the top/],
    [{ variants: { v: { settings: { decay: null } } } }, /decay is "null", but it must be a number/],
    [{ settings: { hiden: [3] } }, /Did you mean "hidden"\?/],
    [{ model: 'forrest' }, /Did you mean "forest"\?/],
    [{ metric: 'R2' }, /metric must be r2, mae or mse, not the text "R2"\. Did you mean "r2"\?/],
    [{ folds: '5' }, /folds must be a whole number from 2 to 10000, not the text "5"/],
    [{ variants: { v: { share: 50 } } }, /variants\.v\.share must be a number, above 0 and at most 1, not 50/],
    [{ variants: [{ share: 0.5 }] }, /variants must be an object, in braces, not a list/],
    [{ variants: { v: { ignore: [true] } } }, /variants\.v\.ignore must be a column or a list of columns/],
    [{ grid: { share: 0.5 } }, /grid\.share must be a list/],
    [
      { grid: { settings: { dropout: [] } } },
      /grid\.settings\.dropout must be a list of 1 to 1000 items, not an empty list/,
    ],
    [{ version: 2, somethingNew: 1 }, /version 2, which needs a newer radiograd/],
  ])('%o', ([change, message]) => {
    const text = JSON.stringify({ ...good, ...change }, null, 2);
    expect(() => parseStudy(text, 'study.json')).toThrow(message);
    expect(isValid(JSON.parse(text))).toBe(false);
  });
});

const hundred = Array.from({ length: 100 }, (_, at) => at + 1);

test.for([
  ['{"data": "a.csv",\n"variants": {"v": {},\n"v": {}}}', /study\.json, line 3: "v" stands twice/],
  ['{"data": "a.csv"\n"folds": 3}', /line 2, column 1: this is not JSON/],
  ['{“data”: 1}', /straight double quotes/],
  ['', /this is not JSON/],
  ['[]', /A study must be an object/],
  ['null', /A study must be an object/],
  ['['.repeat(1e6), /nested more than/],
  [`${'['.repeat(50)}${']'.repeat(50)}`, /nested more than/],
  ['{"data": "a.csv", "variants": {"__proto__": {}}}', /"__proto__" cannot be a name/],
  ['{"data": "a.csv"}', /nothing to compare/],
  [
    JSON.stringify({ ...good, grid: { settings: { epochs: hundred, patience: hundred } } }),
    /more than 1000 combinations/,
  ],
  [JSON.stringify({ ...good, folds: 100, seeds: 320 }), /The limits are/],
  [JSON.stringify({ ...good, grid: { settings: { dropout: [0.5, 2] } } }), /In grid\."dropout=2": .* dropout is 2/],
  [JSON.stringify({ ...good, dataSettings: { rows: 5 } }), /only for dac-gain and rf-impairments/],
  [JSON.stringify({ ...good, data: 'dac-gain', dataSettings: { row: 5 } }), /Did you mean "rows"/],
  [JSON.stringify({ data: 'dac-gain', variants: { v: { dataSettings: { rows: 5 } } } }), /Use share/],
  [
    JSON.stringify({ ...good, data: 'rf-impairments', dataSettings: { rows: 1e6 } }),
    /65000 rows of rf-impairments at most/,
  ],
])('the reader refuses case %#', ([text, message]) => {
  expect(() => parseStudy(text, 'study.json')).toThrow(message);
});
