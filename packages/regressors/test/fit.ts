import { matrixFromRows } from '@radiograd/core';
import { wasmBackend } from '@radiograd/wasm';
import { expect } from 'vitest';
import { fitModel, predictModel } from '../src/index.ts';

export const context = { backend: wasmBackend({ threads: 1 }), threads: 1, seed: 1 };

/** Takes a matrix, a list of rows, or a list of numbers as one column. */
export const toMatrix = (table) => (Array.isArray(table) ? matrixFromRows(table.map((row) => [row].flat())) : table);

export const fit = (name, settings, x, y) => fitModel(name, settings, toMatrix(x), toMatrix(y), context);

/** The predictions as one flat list, row by row. */
export const predict = async (model, x) => [...(await predictModel(model, toMatrix(x), context)).values];

export const fitAndPredict = async (name, settings, x, y, queries = x) =>
  predict(await fit(name, settings, x, y), queries);

export const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
