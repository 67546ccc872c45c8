import { InputError } from '@radiograd/core';
import { expect, test } from 'vitest';
import { parseSettings, searchSpace } from '../src/index.ts';

test('defaults fill in what is left out', () => {
  expect(parseSettings('knn', { neighbors: 3 })).toEqual({ neighbors: 3, weights: 'uniform', standardize: true });
});

test.each([
  ['knn', 'neighbors', ' 7', 7],
  ['knn', 'weights', 'Distance', 'distance'],
  ['knn', 'standardize', 'False', false],
  ['linear', 'ridge', '1e-3', 0.001],
  ['svr', 'gamma', '.5', 0.5],
  ['svr', 'gamma', 'none', undefined],
  ['mlp', 'hidden', '64, 32', [64, 32]],
  ['mlp', 'hidden', '[64,32]', [64, 32]],
  ['mlp', 'hidden', '64', [64]],
  ['mlp', 'hidden', 'none', []],
])('%s reads %s=%s', (name, key, text, value) => {
  expect(parseSettings(name, { [key]: text })[key]).toEqual(value);
});

test.each([
  ['lineer', {}, 'There is no model "lineer". Did you mean "linear"?'],
  ['constructor', {}, 'There is no model "constructor". The models are mean, '],
  ['knn', { neighbours: 3 }, 'no setting "neighbours". Did you mean "neighbors"?'],
  ['svr', { C: 3 }, 'Did you mean "c"?'],
  ['mean', JSON.parse('{"__proto__": 1}'), 'It takes no settings.'],
  ['knn', { neighbors: '2.5' }, 'neighbors is "2.5", but it must be a whole number from 1 to 10000.'],
  ['knn', { neighbors: '' }, 'neighbors is ""'],
  ['knn', { neighbors: 'none' }, 'neighbors is "none"'],
  ['knn', { weights: 'near' }, 'must be uniform or distance.'],
  ['linear', { ridge: '0,5' }, 'ridge is "0,5", but it must be a number, at least 0.'],
  ['mlp', { hidden: '64,,32' }, 'hidden is "64,,32", but it must be a list'],
  ['linear', { ridge: Infinity }, 'ridge is Infinity'],
  ['linear', { intercept: 'no' }, 'must be true or false.'],
])('%s with %j is refused', (name, raw, message) => {
  expect(() => parseSettings(name, raw)).toThrow(InputError);
  expect(() => parseSettings(name, raw)).toThrow(message);
});

test('the search space has the tuned settings only', () => {
  expect(searchSpace('linear')).toEqual({ ridge: { low: 1e-4, high: 1e4, log: true } });
});
