import { checkFinite, type Recording } from '@radiograd/core';
import { createSignal, type Signal } from '../frame/complex.ts';

/** The samples that are searched at once: a power of two, and four times the preamble's length. */
export const STRETCH_SAMPLES = 16_384;

/** I, Q, I, Q... from sample `start` on, relative to full scale, and zero beyond the recording's ends. */
export async function readStretch(recording: Recording, start: number): Promise<Float64Array> {
  const values = new Float64Array(2 * STRETCH_SAMPLES);
  const [from, to] = [Math.max(0, start), Math.min(recording.samples, start + STRETCH_SAMPLES)];
  const inside = values.subarray(2 * (from - start), 2 * (to - start));
  await recording.read(from, inside);
  checkFinite(recording, from, inside);
  const scale = 1 / recording.fullScale;
  for (let at = 0; at < inside.length; at++) inside[at] *= scale;
  return values;
}

export function signalOf(values: Float64Array): Signal {
  const { re, im } = createSignal(values.length / 2);
  return { re: re.map((_, at) => values[2 * at]), im: im.map((_, at) => values[2 * at + 1]) };
}

/** Writes the signal at the start of `into`, as I, Q, I, Q... */
export function interleave({ re, im }: Signal, into: Float64Array): Float64Array {
  for (let at = 0; at < re.length; at++) {
    into[2 * at] = re[at];
    into[2 * at + 1] = im[at];
  }
  return into;
}

/** The signal times exp(j (phase + 2π cyclesPerSample n)). */
export function rotated({ re, im }: Signal, cyclesPerSample: number, phase: number): Signal {
  const output = createSignal(re.length);
  for (let at = 0; at < re.length; at++) {
    const angle = phase + 2 * Math.PI * cyclesPerSample * at;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    output.re[at] = re[at] * cos - im[at] * sin;
    output.im[at] = re[at] * sin + im[at] * cos;
  }
  return output;
}
