import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rootRaisedCosine } from '../src/index.ts';
import { pulseEnergy, pulseTaps } from '../src/pulse.ts';
import { textbookPulse } from './textbook.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);

test('the pulse is the textbook quotient wherever that is well conditioned', () => {
  const real = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(real(0.001, 40), real(0, 1), (time, rolloff) => {
      fc.pre(Math.abs(4 * rolloff * time - 1) > 0.01);
      expect(rootRaisedCosine(time, rolloff)).toBeCloseTo(textbookPulse(time, rolloff), 11);
      expect(rootRaisedCosine(-time, rolloff)).toBeCloseTo(textbookPulse(time, rolloff), 11);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([0.05, 0.14, 0.25, 0.35, 1])('roll-off %d gives the limits at and near the 0/0 points', (rolloff) => {
  const angle = Math.PI / (4 * rolloff);
  const limit = (rolloff / Math.SQRT2) * ((1 + 2 / Math.PI) * Math.sin(angle) + (1 - 2 / Math.PI) * Math.cos(angle));
  for (const miss of [0, 1e-300, 1e-16, -1e-15, 1e-13, -1e-11, 1e-9, -1e-7]) {
    const allowed = 1e-14 + 4 * Math.abs(miss);
    expect(Math.abs(rootRaisedCosine(1 / (4 * rolloff) + miss, rolloff) - limit)).toBeLessThan(allowed);
    expect(Math.abs(rootRaisedCosine(miss, rolloff) - (1 - rolloff + (4 * rolloff) / Math.PI))).toBeLessThan(allowed);
  }
});

test('a tap that rounding puts just beside a 0/0 point is right', () => {
  expect(rootRaisedCosine(25 / 14, 0.14)).toBeCloseTo(-0.0728913311, 10);
});

test('the gain does not double at a roll-off of 1', () => {
  expect(rootRaisedCosine(0, 1)).toBeCloseTo(4 / Math.PI, 14);
  expect(rootRaisedCosine(1 / 4, 1)).toBeCloseTo(1, 14);
  expect(rootRaisedCosine(-1 / 4, 1)).toBeCloseTo(1, 14);
  const taps = Array.from({ length: 1601 }, (_, tap) => rootRaisedCosine((tap - 800) / 8, 1) / 8);
  expect(sum(taps)).toBeCloseTo(1, 5);
});

test.each([-0.1, 35, Number.NaN])('a roll-off of %d is refused', (rolloff) => {
  expect(() => rootRaisedCosine(0, rolloff)).toThrow(`The roll-off is ${rolloff}, but it must be from 0 to 1.`);
});

test("the simulator's taps match values computed independently", () => {
  const first = [-0.025409, 0.057462, -0.086258, 1.095625, -0.083111, 0.056772, -0.025497, 0.002156];
  expect(pulseTaps[0]).toEqual(first.map((tap) => expect.closeTo(tap, 6)));
  expect(pulseEnergy).toBeCloseTo(0.99970753, 8);
  expect(Math.max(...pulseTaps.map((taps) => sum(taps.map(Math.abs))))).toBeCloseTo(1.55624248, 8);
});
