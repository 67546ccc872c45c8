// A plan's signal, sample after sample, straight from its definition. It shares no code with the gain module.
import { randomStream } from '@radiograd/core';
import { qamConstellation } from '../src/constellation.ts';
import { rootRaisedCosine } from '../src/pulse.ts';

const TIMINGS = 128;
const circle = (count) =>
  Array.from({ length: count }, (_, at) => [
    Math.cos((2 * Math.PI * at) / count),
    Math.sin((2 * Math.PI * at) / count),
  ]);

export function constellationOf(order) {
  if (typeof order === 'string') return circle({ tone: 1, bpsk: 2, '8psk': 8 }[order]);
  const { points, meanEnergy } = qamConstellation(order);
  return points.map((point) => point.map((value) => value / Math.sqrt(meanEnergy)));
}

function pulseOf({ order, rolloff = 0.35, spanSymbols: span = 8 }) {
  if (order === 'tone') return { span: 1, taps: new Float64Array(TIMINGS).fill(1) };
  const taps = new Float64Array(TIMINGS * span).map((_, at) =>
    rootRaisedCosine(Math.floor(at / span) / TIMINGS + span / 2 - 1 - (at % span), rolloff),
  );
  const rms = Math.sqrt(taps.reduce((sum, tap) => sum + tap * tap, 0) / TIMINGS);
  return { span, taps: taps.map((tap) => tap / rms) };
}

function addCarrier(rail, carrier, [timing, turns], { sampleRateHz, stride, iq }, random) {
  const { span, taps } = pulseOf(carrier);
  const points = new Float64Array(constellationOf(carrier.order).flat());
  const symbolStep = (stride * (carrier.symbolRateHz ?? 0)) / sampleRateHz;
  const symbols = new Uint16Array(Math.ceil(rail.length * symbolStep) + span + 2);
  for (let at = 0; at < symbols.length; at++) symbols[at] = 2 * random.integer(points.length / 2);
  const volts = 10 ** (carrier.powerDb / 20) * (iq ? 1 : Math.SQRT2);
  const angle = (2 * Math.PI * stride * carrier.frequencyHz) / sampleRateHz;
  const [stepCos, stepSin] = Float64Array.of(Math.cos(angle), Math.sin(angle));
  let cos = volts * Math.cos(2 * Math.PI * turns);
  let sin = volts * Math.sin(2 * Math.PI * turns);
  for (let n = 0; n < rail.length; n++) {
    const tick = Math.round((timing + n * symbolStep) * TIMINGS);
    const first = Math.floor(tick / TIMINGS);
    const row = (tick - first * TIMINGS) * span;
    let i = 0;
    let q = 0;
    for (let j = 0; j < span; j++) {
      i += taps[row + j] * points[symbols[first + j]];
      q += taps[row + j] * points[symbols[first + j] + 1];
    }
    rail[n] += i * cos - q * sin;
    const nextCos = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = nextCos;
  }
}

/** The real output, or the I rail. `startOf` gives a carrier's timing in symbols and its phase in turns. */
export function signalOf(plan, { samples, startOf, seed = 0, sampleRateHz = 2_048_000, stride = 7, iq = false }) {
  const random = randomStream(seed, 'gain signal');
  const rail = new Float64Array(samples);
  for (const [index, carrier] of plan.entries()) {
    const start = startOf?.(index) ?? [random.uniform(), random.uniform()];
    addCarrier(rail, carrier, start, { sampleRateHz, stride, iq }, random);
  }
  return rail;
}

/** The levels that the magnitude exceeds with these probabilities. */
export function levelsOf(signal, probabilities) {
  const counts = new Uint32Array(2 ** 15);
  let largest = 0;
  for (let n = 0; n < signal.length; n++) largest = Math.max(largest, Math.abs(signal[n]));
  const binVolts = largest / (counts.length - 1) || 1e-30;
  for (let n = 0; n < signal.length; n++) counts[Math.floor(Math.abs(signal[n]) / binVolts)]++;
  return probabilities.map((probability) => {
    let [bin, above] = [counts.length, 0];
    while (above <= probability * signal.length) above += counts[--bin];
    return (bin + 0.5) * binVolts;
  });
}

export const decibels = (ratio) => 20 * Math.log10(ratio);
export const unrelatedHz = (at) => 203_117 + 61_313.7 * at + 9_770 * Math.sin(at * at);
export const unrelatedRate = (at) => 61_234.5 + 7_177.31 * Math.sqrt(at);

/** Carriers of 0 dB whose frequencies and clocks have no simple relation, but for what `changesAt` gives. */
export const carriers = (count, order, changesAt = () => ({})) =>
  Array.from({ length: count }, (_, at) => ({
    order,
    symbolRateHz: unrelatedRate(at),
    powerDb: 0,
    frequencyHz: unrelatedHz(at),
    ...changesAt(at),
  }));
