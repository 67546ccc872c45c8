// The distribution of the sum of the carriers: the mean, over the moments that the locked dials pass through, of the
// product of the carriers' characteristic functions.
import { type Characteristic, characteristicOf } from './characteristic.ts';
import { addCosines, addScaled, multiplyBy } from './cosines.ts';
import type { Dial } from './dials.ts';
import { type Extent, NEGLIGIBLE_SHARE } from './distribution.ts';
import { type Gear, periodOfAll } from './locks.ts';
import { isTone, type Source } from './plan.ts';
import { ANY_CELL, CELLS, cellAt, sumOf } from './waveform.ts';

/** Times in samples, and the share of the long run that each stands for. */
export interface Moments {
  readonly times: Float64Array;
  readonly weights: Float64Array;
  /** If not, they give the start more weight than it has in the long run, which errs high. */
  readonly isExact: boolean;
}

/** Where each locked dial stands at time 0. */
export type Starts = ReadonlyMap<Dial, number>;

const MOST_MOMENTS = 8192;
/** A prime, so that it shares no factor with a round period. It spreads the moments over 4 million samples. */
const STRIDE = 509;

function evenMoments(count: number, spacing: number): Moments {
  const times = new Float64Array(count).map((_, place) => place * spacing);
  return { times, weights: new Float64Array(count).fill(1 / count), isExact: true };
}

export function momentsOf(gears: readonly Gear[], hasTones: boolean): Moments {
  const period = periodOfAll(gears);
  // One gear with a long period visits all its cells equally. Tones need finer steps than cells.
  const moving = gears.filter((gear) => gear.period > 1);
  if (moving.length === 1 && period > 2 * CELLS && !hasTones) return evenMoments(CELLS, 1 / (CELLS * moving[0].step));
  if (period <= MOST_MOMENTS) return evenMoments(period, 1);
  // The long run is a mean of stretches like this one, so it is no worse than the worst of them. A triangular window
  // has no negative side lobes, which keeps the worst stretch the one around the worst start.
  const half = MOST_MOMENTS / 2;
  const places = new Float64Array(MOST_MOMENTS - 1).map((_, place) => place + 1 - half);
  return {
    times: places.map((place) => place * STRIDE),
    weights: places.map((place) => (half - Math.abs(place)) / half ** 2),
    isExact: false,
  };
}

const peakOf = (sources: readonly Source[]): number =>
  sumOf(sources, (source) => source.rmsVolts * source.waveform.peak);

/** By Chernoff's bound, with every carrier at its largest variance. Locked tones can all peak at once. */
export function extentOf(sources: readonly Source[], lockedTones: readonly Source[], probability: number): Extent {
  const variance = (some: readonly Source[]): number =>
    sumOf(some, (source) => source.rmsVolts ** 2 * source.waveform.peakVariance);
  const randomVariance = Math.max(variance(sources) - variance(lockedTones), 0);
  const bound = peakOf(lockedTones) + Math.sqrt(-2 * randomVariance * Math.log(NEGLIGIBLE_SHARE * probability));
  const maxVolts = peakOf(sources);
  // The margin holds the noise that tapering the series adds.
  return { reachVolts: 1.02 * Math.min(bound, maxVolts), maxVolts };
}

/** The sum of the locked tones at each moment. It is not random. */
export function toneVolts(sources: readonly Source[], starts: Starts, { times }: Moments): Float64Array {
  const volts = new Float64Array(times.length);
  for (const [{ carrier, step }, start] of starts) {
    if (!isTone(sources[carrier])) continue;
    const amplitude = Math.SQRT2 * sources[carrier].rmsVolts;
    for (let at = 0; at < volts.length; at++)
      volts[at] += amplitude * Math.cos(2 * Math.PI * (start + step * times[at]));
  }
  return volts;
}

function cellsOf(dial: Dial | undefined, starts: Starts, times: Float64Array): Uint8Array {
  const cells = new Uint8Array(times.length);
  if (!dial) return cells.fill(ANY_CELL);
  const start = starts.get(dial) as number;
  for (let at = 0; at < times.length; at++) cells[at] = cellAt(start + dial.step * times[at]);
  return cells;
}

/** The series' first `count` terms, given the dials' starts and, unless they are left out, the locked tones. */
export type Composite = (count: number, starts: Starts, tones?: Float64Array) => Float64Array;

export function compositeOf(
  sources: readonly Source[],
  locked: readonly Dial[],
  { times, weights }: Moments,
  { reachVolts }: Extent,
): Composite {
  const step = Math.PI / reachVolts;
  const carriers = sources.map((source) => ({ source }) as { source: Source; timing?: Dial; phase?: Dial });
  for (const dial of locked) carriers[dial.carrier][dial.kind] = dial;
  const free = carriers.filter(({ timing, phase }) => !timing && !phase);
  const followed = carriers.filter(({ source, timing, phase }) => (timing || phase) && !isTone(source));

  /** What does not depend on the starts. */
  function prepare(count: number): { freeTerms: Float64Array; characteristics: Characteristic[] } {
    const characteristic = ({ source }: { source: Source }): Characteristic =>
      characteristicOf(source.waveform, step * source.rmsVolts, count);
    const freeTerms = new Float64Array(count).fill(1);
    for (const carrier of free) multiplyBy(freeTerms, characteristic(carrier)(ANY_CELL, ANY_CELL));
    return { freeTerms, characteristics: followed.map(characteristic) };
  }
  let prepared: ReturnType<typeof prepare> | undefined;

  return (count, starts, tones) => {
    if (prepared?.freeTerms.length !== count) prepared = prepare(count);
    const { freeTerms, characteristics } = prepared;
    const terms = new Float64Array(count);
    const product = new Float64Array(count);
    const timingCells = followed.map(({ timing }) => cellsOf(timing, starts, times));
    const phaseCells = followed.map(({ phase }) => cellsOf(phase, starts, times));
    for (let moment = 0; moment < times.length; moment++) {
      // The rest is as likely negative as positive, so only the real part of the tones' e^(i u x) counts.
      if (tones) addCosines(product.fill(0), step * tones[moment], 1);
      else product.fill(1);
      for (let at = 0; at < followed.length; at++) {
        multiplyBy(product, characteristics[at](timingCells[at][moment], phaseCells[at][moment]));
      }
      addScaled(terms, product, weights[moment]);
    }
    multiplyBy(terms, freeTerms);
    return terms;
  };
}
