/** From the coarse peak to the timing and carrier offset at which least squares explains the most. */
import {
  type Complex,
  complex,
  createSignal,
  PREAMBLE_SYMBOLS,
  receivedPreamble,
  rotated,
  type Signal,
  WINDOW_SAMPLES,
} from '../frame/index.ts';
import { energyOf } from './fits.ts';
import { STRETCH_SAMPLES } from './stretch.ts';

/** The energy of the part of a received preamble that a model explains. */
export type Explain = (z: Signal) => number;

export interface Alignment {
  readonly start: number;
  readonly cyclesPerSample: number;
}

export interface Refined extends Alignment {
  /** The samples without their carrier offset. The phase at the preamble's centre is as it was. */
  readonly received: Signal;
  readonly isReceiverDcRemoved: boolean;
}

function derotated(samples: Signal, { start, cyclesPerSample }: Alignment): Signal {
  const centre = start + WINDOW_SAMPLES / 2 - 2;
  return rotated(samples, -cyclesPerSample, 2 * Math.PI * cyclesPerSample * centre);
}

const preambleAt = (samples: Signal, alignment: Alignment): Signal =>
  receivedPreamble(derotated(samples, alignment), alignment.start);

/** One step to the top of the parabola through three points, and two spacings at most. */
function climb(height: (x: number) => number, x: number, spacing: number): number {
  const [before, here, after] = [-1, 0, 1].map((side) => height(x + side * spacing));
  const curvature = before - 2 * here + after;
  return curvature < 0 ? x + spacing * Math.min(2, Math.max(-2, (before - after) / (2 * curvature))) : x;
}

/** The receiver's DC is told from the transmitter's only if the model leaves this share of it unexplained. */
const LEAST_SEPARATION = 0.8;

/**
 * The transmitter's DC offset turns with the carrier, and the receiver's does not. This is the constant whose removal
 * leaves the least residual. The residual is a paraboloid in it, which four values fix.
 */
function receiverDc(samples: Signal, alignment: Alignment, explain: Explain): Complex | undefined {
  const z = preambleAt(samples, alignment);
  const level = Math.sqrt(energyOf(z) / PREAMBLE_SYMBOLS);
  const { re, im } = createSignal(samples.re.length);
  const tone = preambleAt({ re: re.fill(level), im }, alignment);
  const residual = (signal: Signal): number => energyOf(signal) - explain(signal);
  const curvature = residual(tone);
  if (!(curvature > LEAST_SEPARATION * energyOf(tone))) return undefined;
  const alongRe = { re: z.re.map((x, k) => x - tone.re[k]), im: z.im.map((y, k) => y - tone.im[k]) };
  const alongIm = { re: z.re.map((x, k) => x + tone.im[k]), im: z.im.map((y, k) => y - tone.re[k]) };
  const [dcRe, dcIm] = [alongRe, alongIm].map((less) => (residual(z) + curvature - residual(less)) / (2 * curvature));
  return complex(level * dcRe, level * dcIm);
}

/** A model with free echoes fits at any timing, so the timing has a model of its own. */
export function refine(samples: Signal, coarse: Alignment, explain: Explain, explainTiming: Explain): Refined {
  let { start, cyclesPerSample } = coarse;
  let cleaned = samples;
  function removeDc(): void {
    const dc = receiverDc(samples, { start, cyclesPerSample }, explain);
    cleaned = dc ? { re: samples.re.map((x) => x - dc.re), im: samples.im.map((y) => y - dc.im) } : samples;
  }
  for (const scale of [1, 1 / 2, 1 / 4]) {
    removeDc();
    cyclesPerSample = climb(
      (trial) => explain(preambleAt(cleaned, { start, cyclesPerSample: trial })),
      cyclesPerSample,
      scale / STRETCH_SAMPLES,
    );
    const steady = derotated(cleaned, { start, cyclesPerSample });
    start = climb((trial) => explainTiming(receivedPreamble(steady, trial)), start, scale / 2);
  }
  removeDc();
  const alignment = { start, cyclesPerSample };
  return { ...alignment, received: derotated(cleaned, alignment), isReceiverDcRemoved: cleaned !== samples };
}
