// A carrier has two dials, which turn at steady rates as the samples go by: its symbol timing and its phase.
// Given where all the dials stand, the carriers are independent, since their symbols are.
import { isTone, powerOf, type Source } from './plan.ts';
import { CELLS, sumOf, type Waveform } from './waveform.ts';

/** Positions are in cycles: a symbol, or the turn that takes the constellation onto itself. */
export interface Dial {
  /** The carrier's place in the plan. */
  readonly carrier: number;
  readonly kind: 'timing' | 'phase';
  /** Cycles per sample, from 0 to 1/2. A dial that turns backwards looks the same, since waveforms are even. */
  readonly step: number;
  /** -1 if it does turn backwards. */
  readonly direction: number;
  /** The position at which the carrier is likeliest to cause clipping. */
  readonly worst: number;
  /** Over a cycle, the chance of clipping goes up and down by a factor of about e^swing. */
  readonly swing: number;
  /** Whether it is a tone's, in a plan with too little modulated power to blur the tones' samples. */
  readonly isSteady: boolean;
}

/** Where each locked dial stands at time 0. */
export type Starts = ReadonlyMap<Dial, number>;

type Sensitivity = Record<Dial['kind'], Pick<Dial, 'worst' | 'swing'>>;

/** ln E e^(tilt x), for a carrier of unit power. */
function logMoment({ taps, projections }: Waveform, timing: number, phase: number, tilt: number): number {
  return sumOf(taps[timing] ?? taps[0], (tap) =>
    sumOf(projections[phase], (part) => {
      const scale = Math.abs(tilt * tap);
      const top = scale * Math.max(...part);
      const sum = sumOf(part, (value) => Math.exp(scale * value - top) + Math.exp(-scale * value - top));
      return top + Math.log(sum / (2 * part.length));
    }),
  );
}

const PROBED_CELLS = [0, 1, 2, 3, 4].map((eighths) => (eighths * CELLS) / 8);

function measureSensitivity(waveform: Waveform, tilt: number): Sensitivity {
  const probes = PROBED_CELLS.flatMap((timing) =>
    PROBED_CELLS.map((phase) => ({ timing, phase, value: logMoment(waveform, timing, phase, tilt) })),
  );
  const worst = probes.reduce((best, probe) => (probe.value > best.value ? probe : best));
  const along = (kind: Dial['kind'], fixed: Dial['kind']): Sensitivity['phase'] => {
    const values = probes.filter((probe) => probe[fixed] === worst[fixed]).map((probe) => probe.value);
    return { worst: worst[kind] / CELLS, swing: (worst.value - Math.min(...values)) / 2 };
  };
  return { timing: along('timing', 'phase'), phase: along('phase', 'timing') };
}

const TILTS_PER_OCTAVE = 4;
const sensitivities = new WeakMap<Waveform, Map<number, Sensitivity>>();

function sensitivityOf(waveform: Waveform, tilt: number): Sensitivity {
  const known = sensitivities.get(waveform) ?? new Map<number, Sensitivity>();
  sensitivities.set(waveform, known);
  const rung = Math.round(TILTS_PER_OCTAVE * Math.log2(tilt));
  const sensitivity = known.get(rung) ?? measureSensitivity(waveform, 2 ** (rung / TILTS_PER_OCTAVE));
  known.set(rung, sensitivity);
  return sensitivity;
}

/** The cycles that a dial makes in one turn of the carrier wave. A tone's sign counts, unlike that of a symbol. */
export const cyclesPerTurn = (source: Source): number => (isTone(source) ? 1 : source.waveform.modulation.symmetry);

const STEADY_SHARE = 0.95;

/**
 * The plan's dials. Near the clipping level the tail falls as e^(-tilt * volts), so a carrier multiplies the chance
 * of clipping by about its E e^(tilt x). That is rough, and only decides which dials to follow and where to start.
 */
export function dialsOf(sources: readonly Source[], tiltPerVolt: number): Dial[] {
  const dials: Dial[] = [];
  const isMostlyTones = powerOf(sources.filter(isTone)) > STEADY_SHARE * powerOf(sources);
  for (const [carrier, source] of sources.entries()) {
    const isSteady = isMostlyTones && isTone(source);
    const add = (kind: Dial['kind'], cycles: number, { worst, swing }: Sensitivity['phase']): void => {
      const step = cycles - Math.round(cycles);
      dials.push({ carrier, kind, step: Math.abs(step), direction: step < 0 ? -1 : 1, worst, swing, isSteady });
    };
    const tilt = tiltPerVolt * source.rmsVolts;
    const phaseCycles = cyclesPerTurn(source) * source.cyclesPerSample;
    if (isTone(source)) {
      add('phase', phaseCycles, { worst: 0, swing: Math.SQRT2 * tilt });
    } else {
      const { timing, phase } = sensitivityOf(source.waveform, tilt);
      add('timing', source.symbolsPerSample, timing);
      add('phase', phaseCycles, phase);
    }
  }
  return dials;
}
