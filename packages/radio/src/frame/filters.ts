/** The frame's pulse, at the transmitter and at the receiver. Both filters are centred, so neither delays. */
import { rootRaisedCosine } from '../pulse.ts';
import { createSignal, type Signal } from './complex.ts';

export const FRAME_SAMPLE_RATE_HZ = 4e6;
export const SAMPLES_PER_SYMBOL = 4;
const ROLLOFF = 0.3;
/** The taps on each side of the centre: a span of 12 symbols. */
export const HALF_SPAN_SAMPLES = 24;

const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);

const unscaledTaps = (delaySamples: number): Float64Array =>
  Float64Array.from({ length: 2 * HALF_SPAN_SAMPLES + 1 }, (_, tap) =>
    rootRaisedCosine((tap - HALF_SPAN_SAMPLES - delaySamples) / SAMPLES_PER_SYMBOL, ROLLOFF),
  );

const UNIT_POWER_SCALE = Math.sqrt(SAMPLES_PER_SYMBOL / sum(unscaledTaps(0).map((tap) => tap * tap)));

/** The pulse that keeps symbols at unit power, with its peak a fraction of a sample after the middle tap. */
export const shapingTaps = (delaySamples: number = 0): Float64Array =>
  unscaledTaps(delaySamples).map((tap) => tap * UNIT_POWER_SCALE);

/** The receiver's filter, which gives symbols back at gain 1. */
export const matchedTaps = (delaySamples: number = 0): Float64Array =>
  shapingTaps(delaySamples).map((tap) => tap / SAMPLES_PER_SYMBOL);

/** What the matched filter does to a constant: a little over 1. */
export const MATCHED_DC_GAIN: number = sum(matchedTaps());

/** Symbol k becomes a pulse that peaks at sample 4k + `delaySamples`, a fraction. Tails past either end are cut. */
export function shapePulses(symbols: Signal, delaySamples: number = 0): Signal {
  const taps = shapingTaps(delaySamples);
  const length = SAMPLES_PER_SYMBOL * symbols.re.length;
  const shaped = createSignal(length);
  for (let symbol = 0; symbol < symbols.re.length; symbol++) {
    const first = SAMPLES_PER_SYMBOL * symbol - HALF_SPAN_SAMPLES;
    for (let tap = Math.max(0, -first); tap < Math.min(taps.length, length - first); tap++) {
      shaped.re[first + tap] += taps[tap] * symbols.re[symbol];
      shaped.im[first + tap] += taps[tap] * symbols.im[symbol];
    }
  }
  return shaped;
}

/**
 * The matched filter's output at `count` times, `step` samples apart, from `start`, which may fall between
 * samples. The signal is zero beyond its ends.
 */
export function matchedFilter(signal: Signal, start: number, count: number, step: number = 1): Signal {
  const nearest = Math.round(start);
  const taps = matchedTaps(start - nearest);
  const output = createSignal(count);
  for (let index = 0; index < count; index++) {
    const first = nearest + index * step - HALF_SPAN_SAMPLES;
    const end = Math.min(taps.length, signal.re.length - first);
    let re = 0;
    let im = 0;
    for (let tap = Math.max(0, -first); tap < end; tap++) {
      re += taps[tap] * signal.re[first + tap];
      im += taps[tap] * signal.im[first + tap];
    }
    output.re[index] = re;
    output.im[index] = im;
  }
  return output;
}
