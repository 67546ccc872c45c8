import { expect, test } from 'vitest';
import { adviseGain, convert, signalOfPlan } from '../src/gain/index.ts';

const carrier = { order: 16, symbolRateHz: 51_234, powerDb: -20, frequencyHz: 201_789 };
const plan = [carrier, { order: 'qpsk', symbolRateHz: 33_333, powerDb: -23, frequencyHz: 454_321 }];
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
const timesUpTo = (count) => Float64Array.from({ length: count }, (_, time) => time);

test.each([7, 8])("a trace has its carrier's power, all within its band, with a span of %d", (spanSymbols) => {
  const volts = signalOfPlan([{ ...carrier, spanSymbols }]).trace(timesUpTo(2 ** 17));
  expect(10 * Math.log10(meanOf(volts.map((value) => value ** 2)))).toBeCloseTo(-20, 0);
  // x[n - 1] - 2 cos(w) x[n] + x[n + 1] cancels the frequency w. A break between symbols would get through.
  const twiceCosine = (hz) => 2 * Math.cos((2 * Math.PI * hz) / 2_048_000);
  const notch = twiceCosine(carrier.frequencyHz);
  const rest = volts.subarray(2).map((value, at) => value - notch * volts[at + 1] + volts[at]);
  const gainAtBandEdge = notch - twiceCosine(carrier.frequencyHz + (1.35 * carrier.symbolRateHz) / 2);
  expect(Math.sqrt(meanOf(rest.map((value) => value ** 2)))).toBeLessThan(0.1 * gainAtBandEdge);
});

test('the clipping and SQNR at any level are those of the trace through a converter', () => {
  const signal = signalOfPlan(plan, { bits: 6 });
  expect(signal.advice).toEqual(adviseGain(plan, { bits: 6 }));
  const volts = signal.trace(timesUpTo(2 ** 18));
  for (const level of [0.15, 0.25, 0.8]) {
    const shares = volts.map((value) => value / level);
    expect(meanOf(shares.map((share) => +(Math.abs(share) > 1)))).toBeCloseTo(signal.clipProbabilityAt(level), 2);
    const noise = meanOf(shares.map((share) => (share - convert(share, 6)) ** 2));
    const sqnrDb = 10 * Math.log10(meanOf(shares.map((share) => share ** 2)) / noise);
    expect(sqnrDb).toBeCloseTo(signal.sqnrDbAt(level, 6), 0);
  }
});
