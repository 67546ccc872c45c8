import { checkFinite, type Recording } from '@radiograd/core';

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
