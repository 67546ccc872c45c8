/** The coarse search of one stretch: correlation with each rail of the preamble, at every start and carrier offset. */
import FFT from 'fft.js';
import { type Channel, interleave, preambleColumns, shapePulses, WINDOW_SAMPLES } from '../frame/index.ts';
import { STRETCH_SAMPLES } from './stretch.ts';

/** The signal fills under half of the band, so transforming only that half back gives every second start. */
const START_STEP = 2;
const KEPT_BINS = STRETCH_SAMPLES / START_STEP;

export interface Peak {
  /** The sample of the stretch at which the first preamble symbol peaks. */
  readonly start: number;
  /** The carrier offset, in bins of the stretch's spectrum. */
  readonly shift: number;
}

/** Tries the shifts from `centre - reach` to `centre + reach`, two bins (488 Hz) apart. */
export type Search = (stretch: Float64Array, centre: number, reach: number) => Peak;

/** The middle of `spectrum`, moved down by `shift` bins, times the conjugate of `template`. */
function multiply(spectrum: Float64Array, shift: number, template: Float64Array, product: Float64Array): void {
  for (let bin = -KEPT_BINS / 2; bin < KEPT_BINS / 2; bin++) {
    const x = 2 * ((bin + shift) & (STRETCH_SAMPLES - 1));
    const t = 2 * (bin & (STRETCH_SAMPLES - 1));
    const at = 2 * (bin & (KEPT_BINS - 1));
    product[at] = spectrum[x] * template[t] + spectrum[x + 1] * template[t + 1];
    product[at + 1] = spectrum[x + 1] * template[t] - spectrum[x] * template[t + 1];
  }
}

export function preambleSearch(channel: Channel): Search {
  const [whole, half] = [new FFT(STRETCH_SAMPLES), new FFT(KEPT_BINS)];
  function spectrumOf(values: Float64Array): Float64Array {
    const spectrum = new Float64Array(values.length);
    whole.transform(spectrum, values);
    return spectrum;
  }
  const templates = preambleColumns(channel)
    .slice(0, 2)
    .map((rail) => spectrumOf(interleave(shapePulses(rail), new Float64Array(2 * STRETCH_SAMPLES))));
  const [product, ofI, ofQ] = [0, 1, 2].map(() => new Float64Array(2 * KEPT_BINS));

  return (stretch, centre, reach) => {
    const spectrum = spectrumOf(stretch);
    let [peak, highest] = [{ start: 0, shift: centre }, 0];
    for (let shift = centre - reach; shift <= centre + reach; shift += 2) {
      for (const [rail, correlation] of [ofI, ofQ].entries()) {
        multiply(spectrum, shift, templates[rail], product);
        half.inverseTransform(correlation, product);
      }
      for (let start = 0; start <= STRETCH_SAMPLES - WINDOW_SAMPLES; start += START_STEP) {
        const at = (2 * start) / START_STEP;
        const power = ofI[at] ** 2 + ofI[at + 1] ** 2 + ofQ[at] ** 2 + ofQ[at + 1] ** 2;
        if (power > highest) [peak, highest] = [{ start, shift }, power];
      }
    }
    return peak;
  };
}
