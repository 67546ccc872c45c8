/** Models of every kind, each with rows to predict and what `predict` gives for them. */
import { fileURLToPath } from 'node:url';
import { matrixFromRows, randomStream } from '@radiograd/core';
import { readBytes, readTable } from '@radiograd/files';
import { createPredictor, forward, initialize } from '@radiograd/nn';
import { fitTable, loadModel, predictTable, saveModel } from '@radiograd/regressors';
import { generate, jsBackend } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';

export const context = { backend: wasmBackend({ threads: 1 }), threads: 1, seed: 0 };

/** `rowAt` gives a row as an object. Its texts are strings, or null if missing. */
function tableOf(rows, rowAt) {
  const random = randomStream(rows);
  const cells = Array.from({ length: rows }, (_, row) => rowAt(random, row));
  const columns = Object.keys(cells[0]).map((name) => {
    const values = cells.map((row) => row[name]);
    if (typeof values[0] === 'number')
      return { name, kind: 'number', isDate: name === 'date', values: Float64Array.from(values) };
    const levels = [...new Set(values)].filter((text) => text !== null);
    return { name, kind: 'text', levels, codes: Int32Array.from(values, (text) => levels.indexOf(text)) };
  });
  return { rows, columns };
}

async function caseOf(model, table) {
  const columns = model.encoding.map(({ name }) => table.columns.find((column) => column.name === name));
  const rowsOf = (kind, cell) =>
    Array.from({ length: table.rows }, (_, row) =>
      columns.filter((column) => column.kind === kind).map((column) => cell(column, row)),
    );
  const inputs = {
    numbers: rowsOf('number', ({ values }, row) => values[row]),
    texts: rowsOf('text', ({ levels, codes }, row) => levels[codes[row]] ?? null),
  };
  return { model, inputs, expected: (await predictTable(model, table, context)).predictions };
}

/** Fits on 120 rows and predicts 21 others. The columns whose names start with "y" are the targets. */
export async function fitted(name, settings, rowAt, testRowAt = rowAt) {
  const table = tableOf(120, rowAt);
  const names = table.columns.map((column) => column.name);
  const targets = names.filter((column) => column.startsWith('y'));
  const features = names.filter((column) => !targets.includes(column));
  const selection = { table, features, targets, rows: Int32Array.from({ length: 120 }, (_, row) => row) };
  const all = name === 'mlp' ? { hidden: [12, 7], epochs: 15, learningRate: 0.02, ...settings } : settings;
  return caseOf(loadModel(saveModel(await fitTable(name, all, selection, context))), tableOf(21, testRowAt));
}

export async function stored(name) {
  const path = (file) => fileURLToPath(new URL(`../../regressors/test/fixtures/version1/${file}`, import.meta.url));
  const model = loadModel(await readBytes(path(`${name}.safetensors`)));
  return caseOf(model, (await readTable(path('table.csv'), { expected: model.expected })).table);
}

/** A network with all its weights moved from their first values, so that no bias is 0 and no variance is 1. */
export async function built(network, features, cell = (random) => random.normal()) {
  const random = randomStream(features);
  const moved = (named) =>
    Object.fromEntries(
      Object.entries(named).map(([name, x]) => [name, x.add(generate(x.shape, () => 0.2 * random.uniform() - 0.1))]),
    );
  const { parameters, statistics } = initialize(network, features, 1);
  const weights = { parameters: moved(parameters), statistics: moved(statistics) };
  const numbers = Array.from({ length: 7 }, () => Array.from({ length: features }, (_, at) => cell(random, at)));
  const { predict } = createPredictor((x) => forward(network, weights, x).output, jsBackend());
  const expected = await predict(matrixFromRows(numbers));
  return { model: { network, weights, features }, inputs: { numbers, texts: numbers.map(() => []) }, expected };
}
