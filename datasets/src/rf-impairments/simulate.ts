/**
 * A frame's window without the walk through the link. Every step there is linear, so with I and Q the two rails
 * after both filters, the window is  Σ h[l] (a I + j b Q + c G0), each echo l symbols late, plus filtered noise.
 */
import {
  coefficientsOf,
  complex,
  DATA_START,
  FIXED_CHANNEL,
  frameSymbols,
  HALF_SPAN_SAMPLES,
  MATCHED_DC_GAIN,
  matchedFilter,
  matchedTaps,
  noisePowerAt,
  SAMPLES_PER_SYMBOL,
  type Signal,
  shapePulses,
  sumOf,
  times,
  WINDOW_SAMPLES,
  WINDOW_START,
} from '@radiograd/radio/frame';
import { drawFrame, drawWhiteNoise, type FramePlan } from './draw.ts';
import { createMixer, type Term } from './mixer.ts';
import type { RfImpairmentSettings } from './settings.ts';

/** Writes a row's features into `out` from `start` on, and says what was drawn for it. */
export type Simulator = (row: number, out: Float32Array | Float64Array, start: number) => FramePlan;

const PARTS = ['re', 'im'] as const;
const J = complex(0, 1);

/** The rails begin this long before the window, for the latest echo. */
const LEAD_SAMPLES = SAMPLES_PER_SYMBOL * (FIXED_CHANNEL.length - 1);
const RAIL_SAMPLES = LEAD_SAMPLES + WINDOW_SAMPLES;
/** Data symbols reach only the rails' tails. */
const TAIL_START = RAIL_SAMPLES - 2 * HALF_SPAN_SAMPLES;
/** The noise behind one part of the window, real or imaginary. */
export const NOISE_SAMPLES: number = WINDOW_SAMPLES + 2 * HALF_SPAN_SAMPLES;

const railsOf = (symbols: Signal): Signal =>
  matchedFilter(shapePulses(symbols), WINDOW_START - LEAD_SAMPLES, RAIL_SAMPLES);

/** What a first data symbol of 1 adds to a rail's tail. */
function leakOfOneSymbol(preambleRail: Float64Array): Float64Array {
  const symbols = frameSymbols();
  symbols.re[DATA_START] = 1;
  return railsOf(symbols)
    .re.map((value, at) => value - preambleRail[at])
    .slice(TAIL_START);
}

export function createSimulator(settings: RfImpairmentSettings): Simulator {
  const { arrays, mix } = createMixer(WINDOW_SAMPLES, [RAIL_SAMPLES, RAIL_SAMPLES, WINDOW_SAMPLES, 2 * NOISE_SAMPLES]);
  const [railI, railQ, constant, noise] = arrays;
  const preamble = railsOf(frameSymbols());
  const leak = leakOfOneSymbol(preamble.re);
  const taps = Array.from(matchedTaps());
  railI.set(preamble.re);
  railQ.set(preamble.im);
  constant.fill(MATCHED_DC_GAIN);

  function writeTail(rail: Float32Array, withoutData: Float64Array, data: readonly number[]): void {
    for (let at = 0; at < leak.length; at++) {
      let value = withoutData[TAIL_START + at];
      for (let symbol = 0; symbol * SAMPLES_PER_SYMBOL <= at; symbol++) {
        value += data[symbol] * leak[at - symbol * SAMPLES_PER_SYMBOL];
      }
      rail[TAIL_START + at] = value;
    }
  }

  return (row, out, start) => {
    const plan = drawFrame(settings, row);
    const { a, b, c } = coefficientsOf(plan.impairments);
    const deviation = Math.sqrt(noisePowerAt(plan.snrDb) / 2);
    writeTail(railI, preamble.re, plan.data.re);
    writeTail(railQ, preamble.im, plan.data.im);
    drawWhiteNoise(settings, row, noise);

    PARTS.forEach((part, index) => {
      const terms: Term[] = taps.map((tap, at) => ({
        array: noise,
        start: index * NOISE_SAMPLES + at,
        weight: deviation * tap,
      }));
      plan.channel.forEach((echo, delay) => {
        const late = LEAD_SAMPLES - delay * SAMPLES_PER_SYMBOL;
        terms.push({ array: railI, start: late, weight: times(echo, a)[part] });
        terms.push({ array: railQ, start: late, weight: times(echo, times(J, b))[part] });
      });
      terms.push({ array: constant, start: 0, weight: times(sumOf(plan.channel), c)[part] });
      out.set(mix(terms), start + index * WINDOW_SAMPLES);
    });
    return plan;
  };
}
