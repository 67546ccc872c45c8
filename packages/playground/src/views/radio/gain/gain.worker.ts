import { convert, type GainAdvice, type PlanSignal, signalOfPlan } from '@radiograd/radio/gain';
import { expose } from 'comlink';
import { rememberLast } from '../../../remember-last.ts';
import { amplitudeOf, type Carrier, RANGES, type State } from './state.ts';

interface Curve {
  readonly x: readonly number[];
  readonly y: readonly number[];
}

/** A quantity from the plan's characteristic function, and measured on samples of its signal. */
export type Curves = Readonly<Record<'analytic' | 'simulated', Curve>>;

/** What does not depend on the gain. Volts are before it. */
export interface Study {
  readonly advice: GainAdvice;
  readonly samples: number;
  readonly waveform: { readonly microseconds: Float64Array; readonly volts: Float64Array };
  /** The probability density, by volts. */
  readonly density: Curves;
  /** The probability of a greater magnitude, by volts. */
  readonly tail: Curves;
  readonly sqnrDbByGainDb: Curves;
}

export interface GainScene extends Study {
  readonly gainDb: number;
  /** The waveform as it leaves the converter. */
  readonly output: Float64Array;
  readonly clipProbability: number;
  readonly sqnrDb: number;
}

const SAMPLES = 40_000;
const TRACE_SAMPLES = 160;
/** The waveform is drawn between its samples too. */
const POINTS_PER_SAMPLE = 8;
const BINS = 60;

const curveOf = (x: number[], valueAt: (x: number, place: number) => number): Curve => ({ x, y: x.map(valueAt) });

function gainsDb(step: number): number[] {
  const { min, max } = RANGES.gainDb;
  return Array.from({ length: (max - min) / step + 1 }, (_, place) => min + place * step);
}

function distributionOf(signal: PlanSignal, samples: Float64Array): Pick<Study, 'density' | 'tail'> {
  const binVolts = (1.25 * signal.advice.peakVolts) / BINS;
  // Bins of the magnitude. The last takes all that lie beyond the others.
  const shares = new Float64Array(BINS + 1);
  for (const volts of samples) shares[Math.min(Math.floor(Math.abs(volts) / binVolts), BINS)] += 1 / SAMPLES;
  const edges = Array.from({ length: BINS }, (_, bin) => bin * binVolts);
  const above = signal.clipProbabilityAt;
  const middles = edges.map((edge) => edge + binVolts / 2);
  return {
    density: {
      analytic: curveOf(middles, (volts) => (above(volts - binVolts / 2) - above(volts + binVolts / 2)) / binVolts),
      simulated: curveOf(middles, (_, bin) => shares[bin] / binVolts),
    },
    tail: {
      analytic: curveOf(edges, above),
      simulated: curveOf(edges, (_, bin) => shares.subarray(bin).reduce((sum, share) => sum + share)),
    },
  };
}

function measureSqnrDb(samples: Float64Array, gain: number, bits: number): number {
  let signalEnergy = 0;
  let noiseEnergy = 0;
  for (let at = 0; at < samples.length; at++) {
    const volts = gain * samples[at];
    signalEnergy += volts ** 2;
    noiseEnergy += (volts - convert(volts, bits)) ** 2;
  }
  return 10 * Math.log10(signalEnergy / noiseEnergy);
}

const studyPlan = rememberLast((carriers: readonly Carrier[], bits: number): { signal: PlanSignal; study: Study } => {
  const plan = carriers.map(({ order, powerDb, frequencyKhz, symbolRateKbd }) => ({
    order,
    powerDb,
    frequencyHz: 1e3 * frequencyKhz,
    symbolRateHz: 1e3 * symbolRateKbd,
  }));
  const signal = signalOfPlan(plan, { bits });
  const { advice } = signal;
  const times = Float64Array.from({ length: TRACE_SAMPLES * POINTS_PER_SAMPLE }, (_, at) => at / POINTS_PER_SAMPLE);
  const waveform = {
    microseconds: times.map((time) => (1e6 * time) / advice.sampleRateHz),
    volts: signal.trace(times),
  };
  const samples = new Float64Array(SAMPLES);
  signal.draw(samples);

  const sqnrDbByGainDb = {
    analytic: curveOf(gainsDb(0.25), (gainDb) => signal.sqnrDbAt(1 / amplitudeOf(gainDb), bits)),
    simulated: curveOf(gainsDb(2.5), (gainDb) => measureSqnrDb(samples, amplitudeOf(gainDb), bits)),
  };
  return { signal, study: { advice, samples: SAMPLES, waveform, sqnrDbByGainDb, ...distributionOf(signal, samples) } };
});

/** The converter spans ±1 V. */
function draw({ carriers, bits, gainDb }: State): GainScene {
  const { signal, study } = studyPlan(carriers, bits);
  const gain = amplitudeOf(gainDb);
  return {
    ...study,
    gainDb,
    output: study.waveform.volts.map((volts) => convert(gain * volts, bits)),
    clipProbability: signal.clipProbabilityAt(1 / gain),
    sqnrDb: signal.sqnrDbAt(1 / gain, bits),
  };
}

export type GainWorker = { draw: typeof draw };

expose({ draw });
