import { join } from 'node:path';
import { readTable } from '@radiograd/files';
import { decodeSafetensors, encodeSafetensors } from '@radiograd/files/safetensors';
import { blobSource, parseTable } from '@radiograd/files/tables';
import { describe, expect, test } from 'vitest';
import {
  encodeRows,
  featureGroups,
  featureNames,
  fitEncoding,
  fitTable,
  loadModel,
  predictTable,
  saveModel,
  selectColumns,
  selectForModel,
  targetRows,
} from '../src/index.ts';

// Linear regression runs in float64 and needs no back end.
const context = { seed: 1, threads: 1 };
const parse = async (text, options = {}) => (await parseTable(blobSource('t.csv', new Blob([text])), options)).table;
const select = async (text, choice = {}) => selectColumns(await parse(text), { targets: ['last'], ...choice });
const lines = (count, line) => Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('');

// y = 2 x, plus 10 for code A and 20 for code B.
const rows = 'u,1,A,12\nv,2,B,24\nu,3,01,6\nv,4,A,18\nu,5,B,30\nv,7,B,34\n';
const training = `note,x,code,y\n${rows}`;
const fit = async (text = training) => fitTable('linear', {}, await select(text, { ignore: ['1'] }), context);
async function predict(model, text) {
  const { predictions } = await predictTable(model, await parse(text, { expected: model.expected }), context);
  return Array.from(predictions.values, (value) => Number(value.toFixed(9)));
}

describe('selection', () => {
  test('takes headers in any case, positions and last', async () => {
    const { targets, features } = await select('Age Days,b,c,d\n1,2,3,4\n', {
      targets: [' age_days', 'last'],
      ignore: ['2'],
    });
    expect([targets, features]).toEqual([['Age Days', 'd'], ['c']]);
  });

  test.each([
    ['price,b\n1,2\n', { targets: ['prize'] }, /no column "prize"\. Did you mean "price"/],
    ['ab,AB\n1,2\n', { targets: ['Ab'] }, /no column "Ab"/],
    ['a,b\n1,2\n', { targets: ['3'] }, /position from 1 to 2/],
    ['a,b\n1,2\n', { targets: ['b', '2'] }, /named twice/],
    ['a,b\n1,2\n', { ignore: ['b'] }, /both a target and ignored/],
    ['a,b\n1,2\n', { ignore: ['a'] }, /no column left/],
    ['a,b\n1,x\n', {}, /target "b" holds text/],
    ['a,b\n1,\n', {}, /every row has a missing target/],
    ['a,b\n1,2\n\ninf,3\n', {}, /line 4, column "a": the value is infinite/],
    ['a,b\n1,2\n1O,3\n4,5\n', {}, /line 3, column "a": "1O" is not a number/],
  ])('refuses %j with %j', (text, choice, message) => expect(select(text, choice)).rejects.toThrow(message));

  test('an ignored column may hold anything', async () => {
    expect((await select('a,b,y\n1,1,2\n1O,2,3\ninf,3,5\n', { ignore: ['a'] })).features).toEqual(['b']);
  });

  test('leaves out IDs, row numbers and empty columns, and says so', async () => {
    const { features, notes } = await select(`,name,blank,x,y\n${lines(12, (row) => `${row},n${row},,${row},${row}`)}`);
    expect(features).toEqual(['x']);
    expect(notes.join('\n')).toMatch(
      /"column1": it numbers the rows.*\n.*"name".*looks like an ID.*\n.*"blank": it is empty/,
    );
  });

  test.each([
    ['', (row) => row % 20, false],
    ['Unnamed: 0.1', (row) => row, false],
    ['customer_id', (row) => 1000 + 7 * row, false],
    ['PassengerId', (row) => row + 1, false],
    ['store_id', (row) => row % 4, true],
    ['lipid', (row) => row, true],
    ['', (row) => `${1980 + row}-01-01`, true],
    ['maker', (row) => (row < 15 ? 'Acme' : `m${row}`), true],
  ])('%#: tells whether %j names the rows', async (name, cell, isFeature) => {
    const { features } = await select(`${name},x,y\n${lines(40, (row) => `${cell(row)},${row},${row}`)}`);
    expect(features).toHaveLength(isFeature ? 2 : 1);
  });

  test('keeps a column that looks like an ID if asked', async () => {
    const text = `name,y\n${lines(12, (row) => `n${row},${row}`)}`;
    expect((await select(text, { keep: ['name'] })).features).toEqual(['name']);
  });

  test('drops rows without a target, and those without a feature only if asked', async () => {
    const text = 'x,y\n1,2\n,3\n4,\n5,6\n';
    const filled = await select(text);
    expect([...filled.rows]).toEqual([0, 1, 3]);
    expect(filled.notes).toEqual([
      'Dropped 1 row with a missing target ("y").',
      'Filled 1 missing cell from the training rows ("x").',
    ]);
    expect([...targetRows(await select(text, { missing: 'drop' })).values]).toEqual([2, 6]);
  });
});

describe('encoding', () => {
  test('learns from the given rows alone', async () => {
    const selection = await select('x,c,y\n1,b,0\n2,a,0\n6,b,0\n3,b,0\n1000,new,0\n,,0\n');
    const encoding = fitEncoding(selection, [0, 1, 2, 3]);
    expect(JSON.parse(JSON.stringify(encoding))).toEqual(encoding);
    expect(featureNames(encoding)).toEqual(['x', 'c=a', 'c=b']);
    expect(featureGroups(encoding)).toEqual([
      { name: 'x', features: [0] },
      { name: 'c', features: [1, 2] },
    ]);
    expect([...encodeRows(encoding, selection.table, [5, 4, 1]).values]).toEqual([
      3, 0.25, 0.75, 1000, 0.25, 0.75, 2, 1, 0,
    ]);
  });

  test('gives no feature to a long tail of texts seen once', async () => {
    const selection = await select(`c,y\n${lines(300, (row) => `${row < 100 ? 'common' : `c${row}`},1`)}`);
    expect(featureNames(fitEncoding(selection))).toEqual(['c=common', 'c=(other)']);
  });

  test('keeps the 100 commonest levels, and one feature for the rest', async () => {
    const selection = await select(`c,y\n${lines(900, (row) => `c${row % 300},1`)}${lines(5, () => 'zz,1')}`);
    const encoding = fitEncoding(selection);
    const names = featureNames(encoding);
    expect([names.length, ...names.slice(-2)]).toEqual([101, 'c=zz', 'c=(other)']);
    expect(encodeRows(encoding, selection.table, selection.rows).values.reduce((sum, value) => sum + value)).toBe(905);
  });
});

describe('prediction', () => {
  test.each([
    ['another order, case and extra columns', 'CODE,junk,X\nA,1,10\n01,oops,1\nB,2,0\n', [30, 2, 20]],
    ['a category that looks like a number', 'x,code\n1,01\n', [2]],
    ['a broken or empty target', 'x,code,y\n1,A,\n2,A,1O\n3,A,4\n', [12, 14, 16]],
    ['no header, every column', 'u,1,A,0\n', [12]],
    ['no header, an empty target', 'u,1,A,\n', [12]],
    ['no header, no target', 'u,1,A\n', [12]],
    ['no header, features only', '1,01\n', [2]],
    ['JSON Lines', '{"code":"B","x":1}\n', [22]],
    ['nothing known: the mean', 'x,code\nNA,Z\n?,\n', [20.666666667, 20.666666667]],
  ])('%s', async (_, text, expected) => expect(await predict(await fit(), text)).toEqual(expected));

  test('a model trained without a header takes columns by position', async () => {
    const model = await fit(rows);
    expect(await predict(model, 'u,1,A\n')).toEqual([12]);
    expect(await predict(model, 'p,q,r\nu,1,A\n')).toEqual([12]);
  });

  test.each([
    ['x,cod\n1,A\n', /lacks "code".*Did you mean "cod"/],
    ['1,2,3,4,5\n', /5 columns.*by position/],
    ['x,code\nabc,A\n', /line 2, column "x": "abc" is not a number/],
    ['x,code\n1,A\n-inf,A\n', /line 3.*infinite/],
  ])('refuses %j', async (text, message) => expect(predict(await fit(), text)).rejects.toThrow(message));

  test('does not take x for a missing X, or a number for a date', async () => {
    const fitAll = async (text) => fitTable('linear', {}, await select(text), context);
    await expect(predict(await fitAll('x,X,y\n1,2,3\n'), 'x\n1\n')).rejects.toThrow(/lacks "X"/);
    await expect(predict(await fitAll('d,y\n2024-01-01,3\n'), 'd\n45306\n')).rejects.toThrow(/"45306" is not a date/);
  });

  test('keeps the rows in order across blocks', async () => {
    const text = (count) => `c,x,y\n${lines(count, (row) => `c${row % 100},${row},${2 * row + (row % 100)}`)}`;
    const model = await fitTable('linear', {}, await select(text(300)), context);
    const selection = selectForModel(model, await parse(text(90_000)));
    const { predictions } = await predictTable(model, selection.table, context, selection.rows);
    expect(targetRows(selection).values.every((y, row) => Math.abs(y - predictions.values[row]) < 1e-6)).toBe(true);
  });
});

describe('model files', () => {
  const withMetadata = (bytes, changes) => {
    const { tensors, metadata } = decodeSafetensors(bytes, 'm');
    return encodeSafetensors({ tensors, metadata: { ...metadata, ...changes } });
  };

  test('load as they were saved', async () => {
    const model = await fit();
    expect(loadModel(saveModel(model))).toEqual(model);
  });

  test('that are newer, foreign or not models are refused by name', async () => {
    const bytes = saveModel(await fit());
    expect(() => loadModel(withMetadata(bytes, { version: '2' }), 'm')).toThrow(/m has format version 2.*Update/);
    expect(() => loadModel(withMetadata(bytes, { format: 'pt' }), 'm')).toThrow(/not a radiograd model/);
    expect(() => loadModel(Buffer.from(training), 'm')).toThrow(/not a safetensors file/);
  });

  test('with any one bit changed are refused', async () => {
    const bytes = saveModel(await fit());
    for (const [at, byte] of bytes.entries()) {
      expect(() => loadModel(bytes.with(at, byte ^ 1)), `byte ${at}`).toThrow(
        expect.objectContaining({ name: 'InputError' }),
      );
    }
  });
});

const samples = process.env.RADIOGRAD_SAMPLES;
test.skipIf(!samples).each([
  ['Concrete_data.csv', { targets: ['last'] }, 1030, 0.61552],
  ['ENB2012_data.csv', { targets: ['Y1'], ignore: ['Y2'] }, 768, 0.916202],
  ['ENB2012_data.csv', { targets: ['Y2'], ignore: ['Y1'] }, 768, 0.887804],
  ['airfoil_self_noise.dat', { targets: ['last'] }, 1503, 0.51571],
  ['winequality-red.csv', { targets: ['quality'] }, 1599, 0.360552],
  ['auto-mpg.data', { targets: ['1'], missing: 'drop' }, 392, 0.821478],
  ['auto-mpg.data', { targets: ['1'], missing: 'drop', categorical: ['8'] }, 392, 0.824199],
  ['abalone.data', { targets: ['last'] }, 4177, 0.537884],
])('least squares on %s with %j', async (name, choice, count, r2) => {
  const { table } = await readTable(join(samples, 'uci', name), { categorical: choice.categorical });
  const selection = selectColumns(table, choice);
  const model = await fitTable('linear', {}, selection, context);
  const { predictions } = await predictTable(model, table, context, selection.rows);
  const y = targetRows(selection).values;
  const mean = y.reduce((sum, value) => sum + value) / y.length;
  const squares = (guess) => y.reduce((sum, value, row) => sum + (value - guess(row)) ** 2, 0);
  expect(y.length).toBe(count);
  expect(1 - squares((row) => predictions.values[row]) / squares(() => mean)).toBeCloseTo(r2, 6);
});
