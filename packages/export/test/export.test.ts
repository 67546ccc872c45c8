import { columnMoments, fitScaler, matrixFromRows } from '@radiograd/core';
import { batchNorm, dense, heads, initialize, layer, sequential } from '@radiograd/nn';
import { fitModel, predictModel } from '@radiograd/regressors';
import * as ops from '@radiograd/tensor';
import protobuf from 'onnx-proto';
import { describe, expect, test } from 'vitest';
import { exportC, exportOnnx } from '../src/index.ts';
import { built, context, fitted, stored } from './models.ts';
import { hasCommand, runC, runOnnx } from './runtimes.ts';

const { concat, relu, silu, tensor } = ops;
const [hasCc, hasCxx] = ['cc', 'c++'].map(hasCommand);

function plain(random) {
  const [a, b, c] = [random.normal(), random.normal(), random.normal()];
  return { a: 50 + 3 * a, b: b / 1000, c: 1e6 * c, y1: 20 + a * b, y2: c - a, y3: 1e-4 * b };
}
const withGaps = (random, row) => ({
  ...plain(random),
  ...(row % 4 === 0 && { a: NaN }),
  ...(row === 3 && { c: NaN }),
});

function farFromZero(random) {
  const [a, b, c] = [random.normal(), random.normal(), random.normal()];
  return { big: 1e9 + a, date: 19800 + b / 24, ms: 1.7e12 + 5e3 * c, y1: 1e9 + a - b, y2: c };
}

const NAMES = ['a */ b', '/* c', 'd??/', 'e\\\n#error f', 'größe 電圧 📡', '"%s\\', 'g\u202e\u0000\r', '*??/\n/'];
const awkward = (random, row) => ({
  ...Object.fromEntries(NAMES.map((name) => [name, random.normal()])),
  'kind */': NAMES[row % NAMES.length].replace('\0', ''),
  'y */ ??)': row % NAMES.length,
});

const mixed = (cities, sides) => (random, row) => {
  const [city, side] = [cities[row % cities.length], sides[row % sides.length]];
  const { a, b, c, y1 } = withGaps(random, row);
  return { city, a, b, side, c, y: y1 + (city?.length ?? 0) + (side === 'mW' ? 2 : 0) };
};
const trainedTexts = mixed(['Paris', 'New York', 'Köln'], ['mW', 'MW', null, 'kW']);
const otherTexts = mixed(['Paris', 'PARIS', 'new york', 'KÖLN', 'Rome', null, 'Köln'], ['mW', 'MW', 'mw', null, 'kW']);

/** The form of the DAC gain study's: one network reads each slot that is in use, and another reads their sum. */
const setNetwork = (x, scope) => {
  const [rows] = x.shape;
  const slots = x.slice(1, 0, 128).reshape([rows * 16, 8]);
  const found = slots.slice(1, 7, 8).where(0, sequential(dense(32), silu, dense(32), silu)(slots, scope));
  return sequential(dense(64), silu, dense(3))(found.reshape([rows, 16, -1]).sum(1).div(3), scope);
};

const headOf = (outputs) => sequential(dense(6), relu, dense(4), relu, dense(outputs));
const sideBySide = (...functions) => heads(...functions.map((fn) => (x) => fn(x)));

const leaky = layer('leaky */ 2', (x, scope) => x.greater(0).where(x, x.mul(scope.parameter('slope', [5], 0.1))));
const layerNorm = (x) => {
  const centred = x.sub(x.mean(1, { keepAxes: true }));
  return centred.div(centred.square().mean(1, { keepAxes: true }).add(1e-5).sqrt());
};
const residual = (inner) => (x, scope) => x.add(inner(x, scope));

const attention = (x, scope) => {
  const tokens = batchNorm()(x.reshape([x.shape[0], 3, 4]), scope);
  const [query, key, value] = [5, 5, 2].map((units) => dense(units)(tokens, scope));
  return ops.softmax(query.matmul(key.transpose())).matmul(value).max(1);
};

/** Its first input is a whole number from 0 to 3. */
const indexing = layer('indexing', (x, scope) => {
  const [rows] = x.shape;
  const embedded = scope.parameter('table', [4, 3], 0).gather(x.slice(1, 0, 1).reshape([rows]));
  const binned = x
    .transpose()
    .scatterAdd(tensor([2, 0, 2, 1, 0]), 4)
    .transpose();
  return concat([embedded, binned, x.gather(tensor([4, 1, 1]), 1), ops.ones([rows, 2]).mul(tensor([1, 2]))], 1);
});

/** Runs one layer on two views of each row, stacked as twice the rows. */
const siamese = (x, scope) => {
  const [rows] = x.shape;
  const both = dense(3)(concat([x.slice(1, 0, 2), x.slice(1, 2)]), scope);
  return both.slice(0, 0, rows).sub(both.slice(0, rows));
};

const cases = {
  'a plain MLP': () => fitted('mlp', { dropout: 0.1 }, plain, withGaps),
  'batch norm': () => fitted('mlp', { batchNorm: true }, withGaps),
  heads: () => fitted('mlp', { heads: [2, 1], headHidden: [5], batchNorm: true }, plain),
  'constant columns': () =>
    fitted(
      'mlp',
      { batchNorm: true },
      (random) => ({ ...plain(random), same: 7, none: NaN, y4: 0.1, y5: 0 }),
      (random) => ({ ...plain(random), same: 1e6 * random.normal(), none: 3 }),
    ),
  'columns far from zero': () => fitted('mlp', {}, farFromZero),
  'columns as far from zero as float32 may take': () =>
    fitted('mlp', {}, (random) => {
      const [a, b] = [random.normal(), random.normal()];
      return { a: 200.3 + a, b: -2e-3 + 1e-5 * b, y: 100 + a - b };
    }),
  'batch norm on unscaled columns far from zero': () =>
    fitted('mlp', { standardize: false, batchNorm: true }, (random) => {
      const a = random.normal();
      return { a: 1e5 + a, y: a };
    }),
  'sizes beyond float32': () =>
    fitted('mlp', {}, (random) => {
      const [a, b] = [random.normal(), random.normal()];
      return { a: 1e60 * a, b: 1e-60 * b, y: 1e50 * (a + b) };
    }),
  'texts, also unseen, missing and in other cases': () => fitted('mlp', {}, trainedTexts, otherTexts),
  'texts with other endings and Unicode forms': () =>
    fitted(
      'linear',
      {},
      mixed(['Köln', 'baden-baden', 'Acme Inc.', 'Rome'], ['1', '2.0', '-3', '1.5']),
      mixed(['Ko\u0308ln', 'Baden-Baden', 'ACME INC', 'Rome.', 'Rome.0'], ['1.0', '2', '-3,00', '1.5.0']),
    ),
  'texts beside columns far from zero': () =>
    fitted('mlp', {}, (random, row) => ({ ...farFromZero(random), side: 'abc'[row % 3] })),
  'texts alone, one with no category that repeats': () =>
    fitted('mlp', {}, (_, row) => ({ side: 'abc'[row % 3], id: `id${row}`, y: row % 3 })),
  'names that mean something in C': () => fitted('mlp', {}, awkward),
  'a linear model': () => fitted('linear', {}, trainedTexts, otherTexts),
  'a linear model far from zero': () => fitted('linear', {}, farFromZero),
  'the mlp of model format 1': () => stored('mlp'),
  'the linear model of format 1': () => stored('linear'),
  'a set network': () => built(setNetwork, 129, (random, at) => (at % 8 === 7 ? random.integer(2) : random.uniform())),
  'heads on 8,176 inputs': () => built(sequential(dense(16), relu, heads(...[2, 1, 1, 2].map(headOf))), 8176),
  'layers one unit wide': () => built(sequential(dense(1), ops.tanh, dense(1), batchNorm(), silu, dense(1)), 1),
  'custom layers': () => built(sequential(dense(5), leaky, layerNorm, residual(dense(5)), batchNorm(), dense(2)), 3),
  'every scalar op': () =>
    built(
      sideBySide(
        ops.tanh,
        ops.softplus,
        ops.sigmoid,
        ops.logSoftmax,
        (x) => ops.clip(x, -0.5, 0.5),
        (x) => x.sin().add(x.cos()).sub(x.floor()).mul(x.sign()).add(x.floor().equal(0)).maximum(-Infinity),
        (x) =>
          x
            .like(2)
            .sub(x)
            .matmul(tensor([1, 2, 3], [3, 1])),
      ),
      3,
    ),
  attention: () => built(attention, 12),
  'gathering and scattering': () =>
    built(indexing, 5, (random, at) => (at === 0 ? random.integer(4) : random.normal())),
  'a siamese network': () => built(siamese, 4),
  'an output that is a comparison': () => built((x) => x.sum(1).less(0), 2),
};

const made = new Map();
const caseNamed = (name) => made.get(name) ?? made.set(name, cases[name]()).get(name);

/** Each prediction must lie within 1e-4 of the spread of its target's predictions, and a constant one be exact. */
function expectMatch(found, expected) {
  const { deviations } = columnMoments(expected);
  expect(deviations.some((deviation) => deviation > 0)).toBe(true);
  expect(found).toHaveLength(expected.values.length);
  const misses = [...expected.values].flatMap((value, at) =>
    Math.abs(found[at] - value) <= 1e-4 * deviations[at % expected.columns] ? [] : { at, value, found: found[at] },
  );
  expect(misses).toEqual([]);
}

test.each(Object.keys(cases))('ONNX matches predict for %s', async (name) => {
  const { model, inputs, expected } = await caseNamed(name);
  expectMatch(await runOnnx(model, inputs), expected);
});

describe.skipIf(!hasCc)('C (needs cc)', () => {
  test.each(Object.keys(cases))('matches predict for %s', async (name) => {
    const { model, inputs, expected } = await caseNamed(name);
    expectMatch(await runC(model, inputs), expected);
  });

  test.each(['a plain MLP', 'texts beside columns far from zero'])('matches under -ffast-math for %s', async (name) => {
    const { model, inputs, expected } = await caseNamed(name);
    expectMatch(await runC(model, inputs, { compileNet: ['cc', '-std=c99', '-O2', '-ffast-math'] }), expected);
  });
});

test.skipIf(!hasCc || !hasCxx).each(['cc', 'c++'])(
  'C++ calls the file as %s compiles it (needs c++)',
  async (compiler) => {
    const { model, inputs, expected } = await caseNamed('names that mean something in C');
    const options = { compileNet: [compiler, '-O2'], compileMain: ['c++', '-std=c++11'] };
    expectMatch(await runC(model, inputs, options), expected);
  },
);

const decode = async (model) => protobuf.onnx.ModelProto.decode(await exportOnnx(model));
const operatorsOf = async (model) => (await decode(model)).graph.node.map(({ opType }) => opType).join(' ');

describe('folding', () => {
  test('leaves only Gemm and Relu after the filling of gaps', async () => {
    expect(await operatorsOf((await caseNamed('batch norm')).model)).toBe('IsNaN Where Gemm Relu Gemm Relu Gemm');
    expect(await operatorsOf((await caseNamed('heads')).model)).toMatch(/^IsNaN Where (Gemm |Relu )+Concat$/);
  });

  test('leaves nothing else for a model of matrices', async () => {
    const { model, inputs } = await caseNamed('heads');
    expect(await operatorsOf(model.model)).toMatch(/^(Gemm |Relu )+Concat$/);
    expectMatch(
      await runOnnx(model.model, inputs),
      await predictModel(model.model, matrixFromRows(inputs.numbers), context),
    );
  });

  test('takes in the scalers of a network that was trained by hand', async () => {
    const { model, inputs, expected } = await built(sequential(dense(4), batchNorm(), relu, dense(1)), 2);
    const [x, y] = [
      [
        [8, 0],
        [12, 1],
      ],
      [[-1], [5]],
    ].map((rows) => fitScaler(matrixFromRows(rows)));
    const scaled = { ...model, scalers: { x, y } };
    expect(await operatorsOf(scaled)).toBe('Gemm Relu Gemm');
    const numbers = inputs.numbers.map(([a, b]) => [10 + 2 * a, 0.5 + b / 2]);
    expectMatch(await runOnnx(scaled, { numbers }), {
      ...expected,
      values: expected.values.map((value) => 2 + 3 * value),
    });
  });
});

describe('the description', () => {
  test('in ONNX gives each column as the model has it', async () => {
    const { model } = await caseNamed('names that mean something in C');
    const { metadataProps, docString } = await decode(model);
    const { version, numbers, texts, targets } = JSON.parse(metadataProps.find(({ key }) => key === 'columns').value);
    expect([version, [...numbers, ...texts], targets]).toEqual([1, model.encoding, model.targets]);
    expect(docString).toContain('[4] "größe 電圧 📡"; if missing');
  });

  test('in C holds every name, and says the types and units', async () => {
    const [comment] = exportC((await caseNamed('names that mean something in C')).model).split('*/');
    const names = [...comment.matchAll(/^ \* {3}\[\d\] ("(?:\\.|[^"])*")/gm)].map(([, name]) => JSON.parse(name));
    expect(names).toEqual(['y */ ??)', 'kind */', ...NAMES]);
    expect(exportC((await caseNamed('columns far from zero')).model)).toMatch(/numbers \(float64\).*"date", in days/s);
  });
});

describe('the C file', () => {
  test.each([
    ['out/dac-gain.v2.c', 'dac_gain_v2'],
    ['C:\\fw\\Größe.h', 'Gro_e'],
    ['2 tone.c', 'model_2_tone'],
    ['電圧.c', 'model'],
  ])('named %s has symbols that start with %s', async (file, prefix) => {
    expect(exportC((await caseNamed('heads')).model, file)).toContain(`\nvoid ${prefix}_predict(`);
  });

  test('needs room for two layers, and none for a copy of its input', async () => {
    const code = exportC((await caseNamed('batch norm')).model);
    expect(code).toContain(`works in ${4 * (12 + 7)} bytes`);
    expect(code).toContain(`float floats[${12 + 7}];`);
    expect(code).not.toMatch(/double|math\.h/);
  });
});

describe('a refusal', () => {
  test('names a model that is no network', async () => {
    const x = matrixFromRows([[1], [2]]);
    await expect(exportOnnx(await fitModel('tree', {}, x, x, context))).rejects.toThrow(/this model is tree/);
    expect(() => exportC('model.safetensors')).toThrow(/no model to export/);
  });

  test.each([
    ['mixes the rows', (x) => x.sub(x.max(0))],
    ['draws random numbers', (x, scope) => x.add(scope.uniform(x.shape))],
  ])('names a layer that %s', (fault, body) => {
    const network = sequential(dense(2), layer('odd', body));
    const model = { network, weights: initialize(network, 2, 0), features: 2 };
    expect(() => exportC(model)).toThrow(`its layer "odd1" ${fault}`);
  });

  test('names a category that is too long for C', async () => {
    const { model } = await fitted('linear', {}, (_, row) => ({ side: row % 2 ? 'a' : 'b'.repeat(5000), y: row % 2 }));
    expect(() => exportC(model)).toThrow(/has 5000 bytes/);
  });
});
