// The distribution of the sum of the carriers: the mean, over the moments that the locked dials pass through, of the
// product of the carriers' characteristic functions.
import { CELL_PAIRS, type Characteristic, characteristicOf } from './characteristic.ts';
import { addCosines } from './cosines.ts';
import type { Dial, Starts } from './dials.ts';
import { type Extent, NEGLIGIBLE_SHARE } from './distribution.ts';
import { type Gear, periodOfAll } from './locks.ts';
import { isTone, type Source } from './plan.ts';
import { type Carrier, listSeries, teamsOf } from './teams.ts';
import { ANY_CELL, CELLS, sumOf } from './waveform.ts';
import { openWorkspace, type Workspace } from './workspace.ts';

/** Times in samples, and the share of the long run that each stands for. */
export interface Moments {
  readonly times: Float64Array;
  readonly weights: Float64Array;
  /** If not, they give the start more weight than it has in the long run, which errs high. */
  readonly isExact: boolean;
}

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

/** What does not depend on the starts. */
interface Prepared {
  readonly space: Workspace;
  /** Where the rest of the workspace starts. */
  readonly top: number;
  /** The address of the product of the free carriers' series. */
  readonly freeProduct: number;
  readonly characteristics: readonly Characteristic[];
}

/** A team is taken through this many moments at a time, while it is in the cache. */
const BLOCK = 64;
/** Room for a few single series, and for a list of all the free carriers. */
const SPARE_SERIES = 64;

/** The series' first `count` terms, given the dials' starts and, unless they are left out, the locked tones. */
export type Composite = (count: number, starts: Starts, tones?: Float64Array) => Float64Array;

/** Composites share their memory, so one must not be used again once another has been. */
export function compositeOf(
  sources: readonly Source[],
  locked: readonly Dial[],
  { times, weights }: Moments,
  { reachVolts }: Extent,
): Composite {
  const step = Math.PI / reachVolts;
  const carriers = sources.map((source): Carrier => ({ source }));
  for (const dial of locked) carriers[dial.carrier][dial.kind] = dial;
  const free = carriers.filter(({ timing, phase }) => !timing && !phase);
  const followed = carriers.filter(({ source, timing, phase }) => (timing || phase) && !isTone(source));

  function prepare(count: number): Prepared {
    // The teams and their lists take no more room than their members.
    const space = openWorkspace(count, free.length + 2 * CELL_PAIRS * followed.length + SPARE_SERIES);
    const characteristic = ({ source }: Carrier, pairs: number): Characteristic =>
      characteristicOf(source.waveform, step * source.rmsVolts, space, pairs);
    const freeProduct = space.take(1);
    const freeFactors = space.takeList(free.length);
    for (const [at, carrier] of free.entries()) freeFactors[at] = characteristic(carrier, 1)(ANY_CELL, ANY_CELL);
    space.termsAt(freeProduct).fill(free.length > 0 ? 0 : 1);
    if (free.length > 0) space.addProduct(freeProduct, freeFactors, 0, free.length, 1);
    // The channels of a grid often differ only in frequency.
    const characteristics: Characteristic[] = [];
    for (const carrier of followed) {
      const { waveform, rmsVolts } = carrier.source;
      const twin = followed.findIndex(({ source }) => source.waveform === waveform && source.rmsVolts === rmsVolts);
      characteristics.push(characteristics[twin] ?? characteristic(carrier, CELL_PAIRS));
    }
    return { space, top: space.top, freeProduct, characteristics };
  }
  let prepared: Prepared | undefined;

  return (count, starts, tones) => {
    if (prepared?.space.count !== count) prepared = prepare(count);
    const { space, freeProduct, characteristics } = prepared;
    space.top = prepared.top;
    const teams = teamsOf(followed, characteristics, starts, space);
    const [terms, toneTerms] = [0, 0].map(() => space.termsAt(space.take(1)).fill(0));
    const steady = tones ? [freeProduct, toneTerms.byteOffset] : [freeProduct];
    // Each moment of a block has a list of its factors.
    const width = teams.length + steady.length;
    const lists = space.takeList(BLOCK * width);
    for (let at = 0; at < Math.min(BLOCK, times.length); at++) lists.set(steady, at * width + teams.length);
    for (let first = 0; first < times.length; first += BLOCK) {
      const block = times.subarray(first, first + BLOCK);
      for (let team = 0; team < teams.length; team++) listSeries(teams[team], block, lists, team, width);
      for (let at = 0; at < block.length; at++) {
        // The rest is as likely negative as positive, so only the real part of the tones' e^(i u x) counts.
        if (tones) addCosines(toneTerms.fill(0), step * tones[first + at], 1);
        space.addProduct(terms.byteOffset, lists, at * width, width, weights[first + at]);
      }
    }
    return terms.slice();
  };
}
