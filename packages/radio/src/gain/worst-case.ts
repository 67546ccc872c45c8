// A plan gives no phases or timings. Where they matter, this finds the worst.
import { compositeOf, extentOf, type Moments, momentsOf, peakOf, type Starts, toneVolts } from './composite.ts';
import { addCosines, multiplyBy } from './cosines.ts';
import { type Dial, dialsOf } from './dials.ts';
import { type Distribution, levelExceeded, sumSeries } from './distribution.ts';
import { type Gear, lockedGears } from './locks.ts';
import { isTone, type Source } from './plan.ts';
import { CELLS, sumOf } from './waveform.ts';

/**
 * - `independent`: no phase or timing matters.
 * - `exact`: some do, and this is the distribution at the worst that were found.
 * - `bound`: some do, and this errs high for the worst.
 */
export type Treatment = 'independent' | 'exact' | 'bound';

export interface Case {
  readonly distribution: Distribution;
  readonly treatment: Treatment;
  readonly starts: Starts;
}

/** What makes one distribution worse than another. */
export type Harm = (distribution: Distribution) => number;

/** The locks that are ignored may raise the level by this share, 0.03 dB. */
const IGNORED_RISE = 0.0035;
/** The most that the tail's slope is taken to be. At a hard peak it has no limit. */
const STEEPEST_TAIL = 150;
/** The multiplications that the search for worse starts may spend. */
const SEARCH_WORK = 1e8;
/** The most terms of all the locked carriers together, which bounds time and memory. */
const MOST_LOCKED_TERMS = 2 ** 17;

/** Every cell but 0, coarse ones first: 1/2, 1/4, 3/4, 1/8 and so on. */
const SHIFTS: number[] = [];
for (let parts = 2; parts <= CELLS; parts *= 2) for (let odd = 1; odd < parts; odd += 2) SHIFTS.push(odd / parts);

const powerOf = (sources: readonly Source[]): number => sumOf(sources, (source) => source.rmsVolts ** 2);

function independentCase(sources: readonly Source[], probability: number): Case {
  const extent = extentOf(sources, [], probability);
  const composite = compositeOf(sources, [], momentsOf([], false), extent);
  const starts: Starts = new Map();
  const distribution = sumSeries(extent, probability, (count) => composite(count, starts));
  return { distribution, treatment: 'independent', starts };
}

/**
 * The sets of dials that are worth shifting. With many weak carriers, the worst is for all to peak at once. That may
 * not hold for a gear that visits few positions, or for a carrier strong enough to give the tail its shape.
 */
function shiftableDials(sources: readonly Source[], gears: readonly Gear[]): (readonly Dial[])[] {
  const isStrong = ({ carrier }: Dial): boolean => sources[carrier].rmsVolts ** 2 >= 0.15 * power;
  const power = powerOf(sources);
  const coarse = gears.filter((gear) => gear.period < CELLS).sort((a, b) => b.swing - a.swing);
  const dials = gears.flatMap((gear) => (gear.dials.length === 1 && coarse.includes(gear) ? [] : gear.dials));
  return [...coarse.map((gear) => gear.dials), ...dials.filter(isStrong).map((dial) => [dial])];
}

/**
 * Tones that start in phase make the highest peak, but also the shortest. Other phases spread it into a lower burst
 * that lasts longer. No phases give larger even moments than equal ones do, so by Markov's inequality a burst of t
 * volts fills at most E x^k / t^k of the time. Above 0.65 of the peak (2 / pi: two equal peaks), none lasts longer
 * than the peak itself.
 */
function possibleBursts(tones: readonly Source[], inPhase: Float64Array, { weights }: Moments): [number, number][] {
  const peak = peakOf(tones);
  const moments = [2, 4, 6, 8, 12, 16].map((k) => ({
    k,
    mean: inPhase.reduce((sum, volts, at) => sum + weights[at] * (volts / peak) ** k, 0),
  }));
  const bursts: [volts: number, share: number][] = [];
  for (let height = 0.65; height ** 2 > moments[0].mean; height *= 0.96) {
    bursts.push([height * peak, Math.min(...moments.map(({ k, mean }) => mean / height ** k))]);
  }
  return bursts;
}

/** The worst that the locked gears can do. It starts with every dial at its own worst, and then shifts some. */
function lockedCase(sources: readonly Source[], gears: readonly Gear[], probability: number, harm: Harm): Case {
  const dials = gears.flatMap((gear) => gear.dials);
  const tones = dials.map((dial) => sources[dial.carrier]).filter(isTone);
  const moments = momentsOf(gears, tones.length > 0);
  const extent = extentOf(sources, tones, probability);
  const composite = compositeOf(sources, dials, moments, extent);
  const modulated = new Set(dials.map((dial) => dial.carrier)).size - tones.length;

  let work = 0;
  let worst: (Case & { harm: number }) | undefined;
  function consider(starts: Starts, treatment: Treatment, termsUpTo: (count: number) => Float64Array): Case {
    const distribution = sumSeries(extent, probability, termsUpTo, MOST_LOCKED_TERMS / modulated);
    const candidate = { distribution, treatment, starts, harm: harm(distribution) };
    if (!worst || candidate.harm > worst.harm) worst = candidate;
    return worst;
  }
  function considerStarts(starts: Starts): Case {
    const volts = tones.length > 0 ? toneVolts(sources, starts, moments) : undefined;
    return consider(starts, moments.isExact ? 'exact' : 'bound', (count) => {
      work += moments.times.length * ((modulated + 4) * count + 16 * tones.length);
      return composite(count, starts, volts);
    });
  }

  const aligned: Starts = new Map(dials.map((dial) => [dial, dial.worst]));
  let found = considerStarts(aligned);
  const shiftable = shiftableDials(sources, gears);
  for (const shift of SHIFTS) {
    for (const shifted of shiftable) {
      if (work > SEARCH_WORK) break;
      const starts = new Map(found.starts);
      for (const dial of shifted) starts.set(dial, dial.worst + shift);
      found = considerStarts(starts);
    }
  }

  if (tones.length < 3) return found;
  const withoutTones: Float64Array[] = [];
  for (const [volts, share] of possibleBursts(tones, toneVolts(sources, aligned, moments), moments)) {
    found = consider(aligned, 'bound', (count) => {
      withoutTones[count] ??= composite(count, aligned);
      const terms = new Float64Array(count).fill(1 - share);
      addCosines(terms, (Math.PI * volts) / extent.reachVolts, share);
      multiplyBy(terms, withoutTones[count]);
      return terms;
    });
  }
  return found;
}

/** The most harmful distribution that the plan can have, accurate down to about the probability. */
export function worstCase(sources: readonly Source[], probability: number, harm: Harm): Case {
  const independent = independentCase(sources, probability);
  const level = levelExceeded(independent.distribution, probability);
  // How fast the tail falls here, as d ln(probability) / d ln(level).
  const rise = levelExceeded(independent.distribution, probability / Math.E) / level - 1;
  const slope = Math.min(1 / rise, STEEPEST_TAIL);
  const gears = lockedGears(dialsOf(sources, slope / level), probability, IGNORED_RISE * slope);
  if (gears.length === 0) return independent;

  const locked = lockedCase(sources, gears, probability, harm);
  // Independence is the mean over all starts, so the worst of them cannot be milder.
  if (harm(locked.distribution) >= harm(independent.distribution)) return locked;
  return { ...independent, treatment: 'bound', starts: locked.starts };
}
