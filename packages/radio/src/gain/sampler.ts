// Samples of a plan's signal in the time domain, with no use of characteristic functions.
import type { Random } from '@radiograd/core';
import { randomBits } from '../symbols.ts';
import { cyclesPerTurn, type Starts } from './dials.ts';
import { pointsOf } from './modulation.ts';
import { isTone, type Source } from './plan.ts';
import { tapsAt, type Waveform } from './waveform.ts';

const TIMINGS = 256;
const ANGLES = 16_384;
/** Samples are drawn from this many, with the start in their middle. */
const HORIZON = 2 ** 24;

interface Tables {
  /** `[timing * span + symbol]`. */
  readonly taps: Float64Array;
  /** I and Q in turn. */
  readonly points: Float64Array;
}

function tablesOf(source: Source): Tables {
  if (isTone(source)) return { taps: new Float64Array(TIMINGS).fill(1), points: Float64Array.of(1, 0) };
  const { pulse, modulation } = source.waveform;
  const timings = Array.from({ length: TIMINGS }, (_, place) => place / TIMINGS);
  return {
    taps: new Float64Array(tapsAt(timings, pulse).flat()),
    points: new Float64Array(pointsOf(modulation).flat()),
  };
}

interface Wave extends Tables, Source {
  /** At time 0, in symbols and in turns. */
  readonly timing: number;
  readonly phase: number;
}

/** The nearest of `count` places around a circle. `count` is a power of 2. */
const placeAt = (cycles: number, count: number): number => ((cycles - Math.floor(cycles)) * count + 0.5) & (count - 1);

/** The number of the first symbol under a sample's pulse, given the symbol clock. Equal numbers are equal symbols. */
type FirstSymbol = (sample: number, clock: number, span: number) => number;

const ownSymbols: FirstSymbol = (sample, _, span) => sample * span;

/** The first tap meets the latest symbol, so the numbers fall as the clock goes on. */
const runningSymbols: FirstSymbol = (_, clock, span) => -Math.floor(Math.round(clock * TIMINGS) / TIMINGS + span / 2);

interface Draw {
  readonly times: Float64Array;
  readonly firstSymbol: FirstSymbol;
}

function addWave(volts: Float64Array, draw: Draw, wave: Wave, cosines: Float64Array, key: number): void {
  const { times, firstSymbol } = draw;
  const { taps, points, timing, phase, symbolsPerSample, cyclesPerSample } = wave;
  const span = (taps.length / TIMINGS) | 0;
  const pointMask = (points.length - 2) | 0;
  const amplitude = Math.SQRT2 * wave.rmsVolts;
  for (let sample = 0; sample < volts.length; sample++) {
    const clock = timing + symbolsPerSample * times[sample];
    const firstTap = placeAt(clock, TIMINGS) * span;
    const first = firstSymbol(sample, clock, span);
    let i = 0;
    let q = 0;
    for (let symbol = 0; symbol < span; symbol++) {
      const point = randomBits(key, first + symbol) & pointMask;
      i += taps[firstTap + symbol] * points[point];
      q += taps[firstTap + symbol] * points[point + 1];
    }
    const angle = placeAt(phase + cyclesPerSample * times[sample], ANGLES);
    volts[sample] += amplitude * (i * cosines[angle] - q * cosines[(angle - ANGLES / 4) & (ANGLES - 1)]);
  }
}

export interface Sampler {
  /**
   * Fills the array with samples. Each is at a random time and has symbols of its own, so they are independent and a
   * count of them has a known error.
   */
  draw(volts: Float64Array): void;
  /** One unbroken stretch of the signal, at times that are counted in samples and may fall between them. */
  trace(times: Float64Array): Float64Array;
}

/** Dials with no given start get a random one. */
export function samplerOf(sources: readonly Source[], starts: Starts, random: Random): Sampler {
  const positions = sources.map(() => ({ timing: random.uniform(), phase: random.uniform() }));
  for (const [{ carrier, kind, direction }, start] of starts) {
    positions[carrier][kind] = (direction * start) / (kind === 'phase' ? cyclesPerTurn(sources[carrier]) : 1);
  }
  const tables = new Map<Waveform, Tables>();
  const waves = sources.map((source, carrier): Wave => {
    if (!tables.has(source.waveform)) tables.set(source.waveform, tablesOf(source));
    return { ...source, ...(tables.get(source.waveform) as Tables), ...positions[carrier] };
  });
  const cosines = new Float64Array(ANGLES).map((_, place) => Math.cos((2 * Math.PI * place) / ANGLES));

  function sumWaves(volts: Float64Array, draw: Draw): Float64Array {
    for (const wave of waves) addWave(volts, draw, wave, cosines, random.integer(2 ** 32) | 0);
    return volts;
  }
  return {
    draw(volts: Float64Array): void {
      const times = volts.map(() => random.integer(HORIZON) - HORIZON / 2);
      sumWaves(volts.fill(0), { times, firstSymbol: ownSymbols });
    },
    trace: (times) => sumWaves(new Float64Array(times.length), { times, firstSymbol: runningSymbols }),
  };
}
