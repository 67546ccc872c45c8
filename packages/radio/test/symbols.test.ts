import { expect, test } from 'vitest';
import { QAM_ORDERS } from '../src/constellation.ts';
import { qamConstellation } from '../src/index.ts';
import { readSymbols } from './textbook.ts';

/** How many standard deviations Pearson's statistic lies from its mean, for outcomes that should be equally likely. */
function unevenness(outcomes, cells) {
  const counts = new Int32Array(cells);
  for (const outcome of outcomes) counts[outcome]++;
  const expected = outcomes.length / cells;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(statistic - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

/** The place of each symbol in its constellation. */
function drawPlaces(order, key, count) {
  const places = new Map(qamConstellation(order).points.map(([i, q], place) => [1000 * i + q, place]));
  return readSymbols({ order, key }, count).map(([i, q]) => places.get(1000 * i + q));
}

test('the constellations have the known sizes and mean energies', () => {
  const constellations = QAM_ORDERS.map(qamConstellation);
  expect(constellations.map(({ points }) => new Set(points.map(String)).size)).toEqual(QAM_ORDERS);
  expect(constellations.map(({ meanEnergy }) => meanEnergy)).toEqual([2, 6, 10, 20, 42, 82, 170, 330, 682, 1322, 2730]);
});

test.each([2, 12, 8192, Number.NaN])('order %d is refused', (order) => {
  expect(() => qamConstellation(order)).toThrow(`no QAM constellation of order ${order}. Use one of 4, 8, 16`);
});

test.each(QAM_ORDERS)('symbols of order %d are points of the constellation, all equally likely', (order) => {
  const places = drawPlaces(order, 12345 + order, 100_000);
  expect(places).not.toContain(undefined);
  expect(unevenness(places, order)).toBeLessThan(4);
});

test.each([4, 8, 32, 128])('symbols of order %d are independent of earlier ones and of other streams', (order) => {
  const count = 200_000;
  const places = drawPlaces(order, 0, count + 32);
  const others = [1, 2, 7, 8, 16, 32].map((lag) => places.slice(lag));
  for (const other of [...others, drawPlaces(order, 1, count)]) {
    const pairs = places.slice(0, count).map((place, at) => place * order + other[at]);
    expect(unevenness(pairs, order ** 2)).toBeLessThan(4);
  }
});
