/**
 * Trying every start and carrier offset is too slow for a long recording. But the preamble's two halves are alike
 * whatever the offset and the channel, and that takes one running sum to see.
 */
import { type Recording, trackProgress, type Watch, yieldToEvents } from '@radiograd/core';
import FFT from 'fft.js';
import { PREAMBLE_SYMBOLS, SAMPLES_PER_SYMBOL, WINDOW_SAMPLES } from '../frame/index.ts';
import { readStretch, STRETCH_SAMPLES } from './stretch.ts';

const SYMBOLS = STRETCH_SAMPLES / SAMPLES_PER_SYMBOL;
const PERIOD = PREAMBLE_SYMBOLS / 2;
/** Stretches overlap by the preamble's length, so that one of them holds it whole. */
const HOP_SAMPLES = STRETCH_SAMPLES - WINDOW_SAMPLES;
/** A bin with this many times the median's power holds a tone. */
const TONE_POWER = 30;

/** Holds each tone down to the level of the rest, since a steady tone or a DC offset resembles itself too. */
function limitTones(spectrum: Float64Array): void {
  const powerAt = (bin: number): number => spectrum[2 * bin] ** 2 + spectrum[2 * bin + 1] ** 2;
  // A sample of the bins gives the median well enough. Its step is odd, to miss the pattern of the preamble's lines.
  const sample = new Float64Array(63).map((_, at) => powerAt(65 * at)).sort();
  const limit = TONE_POWER * sample[31];
  for (let bin = 0; bin < SYMBOLS; bin++) {
    if (powerAt(bin) <= limit) continue;
    const scale = Math.sqrt(limit / powerAt(bin));
    spectrum[2 * bin] *= scale;
    spectrum[2 * bin + 1] *= scale;
  }
}

/** The greatest correlation coefficient between one period of symbols and the next. */
function repetition(z: Float64Array): number {
  // Without a floor, the rounding noise of digital silence could score anything.
  let energy = 0;
  for (let at = 0; at < z.length; at++) energy += 1e-6 * z[at] * z[at];
  let [re, im, best] = [0, 0, 0];
  for (let last = 0; last < SYMBOLS - PERIOD; last++) {
    // The newest pair of symbols joins the sums, and the oldest leaves them.
    for (let sign = 1, at = 2 * last; sign >= -1 && at >= 0; sign -= 2, at -= 2 * PERIOD) {
      const later = at + 2 * PERIOD;
      re += sign * (z[at] * z[later] + z[at + 1] * z[later + 1]);
      im += sign * (z[at] * z[later + 1] - z[at + 1] * z[later]);
      energy += (sign * (z[at] ** 2 + z[at + 1] ** 2 + z[later] ** 2 + z[later + 1] ** 2)) / 2;
    }
    if (last >= PERIOD - 1 && re * re + im * im > best * energy * energy)
      best = (re * re + im * im) / (energy * energy);
  }
  return Math.sqrt(best);
}

/** Sums each symbol's samples, which stands in for the matched filter. */
function sumSymbols(values: Float64Array, symbols: Float64Array): void {
  for (let at = 0; at < symbols.length; at++) {
    const first = (at >> 1) * 2 * SAMPLES_PER_SYMBOL + (at & 1);
    let sum = 0;
    for (let sample = 0; sample < SAMPLES_PER_SYMBOL; sample++) sum += values[first + 2 * sample];
    symbols[at] = sum;
  }
}

/** The start of every stretch of the recording, with those most likely to hold the preamble first. */
export async function rankStretches(recording: Recording, { signal, onProgress }: Watch): Promise<number[]> {
  const fft = new FFT(SYMBOLS);
  const [symbols, spectrum] = [new Float64Array(2 * SYMBOLS), new Float64Array(2 * SYMBOLS)];
  const advance = trackProgress('looking for the preamble', recording.samples, onProgress);
  const scored: { start: number; score: number }[] = [];
  for (let start = 0; start + WINDOW_SAMPLES <= recording.samples; start += HOP_SAMPLES) {
    await yieldToEvents();
    signal?.throwIfAborted();
    sumSymbols(await readStretch(recording, start), symbols);
    fft.transform(spectrum, symbols);
    limitTones(spectrum);
    fft.inverseTransform(symbols, spectrum);
    scored.push({ start, score: repetition(symbols) });
    advance(start + WINDOW_SAMPLES);
  }
  return scored.sort((x, y) => y.score - x.score).map(({ start }) => start);
}
