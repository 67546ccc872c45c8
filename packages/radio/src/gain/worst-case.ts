// A plan gives no phases or timings. Where they matter, this finds the worst.
import { possibleBursts } from './bursts.ts';
import { compositeOf, extentOf, momentsOf, toneVolts } from './composite.ts';
import { addCosines, multiplyBy } from './cosines.ts';
import { dialsOf, type Starts } from './dials.ts';
import { type Distribution, levelExceeded, sumSeries, TERM_COUNTS } from './distribution.ts';
import { type Gear, lockedGears } from './locks.ts';
import { isTone, type Source } from './plan.ts';
import { isCoarseShift, restartsToTry, type Shift, shiftsToTry } from './shifts.ts';
import { CELLS } from './waveform.ts';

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

type Candidate = Case & { readonly harm: number };

const worseOf = (a: Candidate, b: Candidate): Candidate => (b.harm > a.harm ? b : a);

/** The locks that are ignored may raise the level by this share, 0.03 dB. */
const IGNORED_RISE = 0.0035;
/** The most that the tail's slope is taken to be. At a hard peak it has no limit. */
const STEEPEST_TAIL = 150;
/** Locks also make the body of a distribution lumpy, which a gentler slope than this would not show. */
const GENTLEST_TAIL = 10;
/** The multiplications that the search for worse starts may spend, and its restarts as many again. */
const SEARCH_WORK = 8e7;
/** It ends sooner if a round of shifts raises the harm by less than this share. */
const NO_GAIN = 1e-3;
/** The most terms of all the locked carriers together, which bounds time and memory. */
const MOST_LOCKED_TERMS = 2 ** 17;

function independentCase(sources: readonly Source[], probability: number): Case {
  const extent = extentOf(sources, [], probability);
  const composite = compositeOf(sources, [], momentsOf([], false), extent);
  const starts: Starts = new Map();
  const distribution = sumSeries(extent, probability, (count) => composite(count, starts));
  return { distribution, treatment: 'independent', starts };
}

/** The worst that the locked gears can do. It starts with every dial at its own worst, and then shifts some. */
function lockedCase(sources: readonly Source[], gears: readonly Gear[], probability: number, harm: Harm): Case {
  const dials = gears.flatMap((gear) => gear.dials);
  const tones = dials.map((dial) => sources[dial.carrier]).filter(isTone);
  const moments = momentsOf(gears, tones.length > 0);
  const extent = extentOf(sources, tones, probability);
  const composite = compositeOf(sources, dials, moments, extent);
  const modulated = new Set(dials.map((dial) => dial.carrier)).size - tones.length;

  let counts = TERM_COUNTS.filter((count) => count * modulated <= MOST_LOCKED_TERMS);
  let work = 0;
  function candidate(starts: Starts, treatment: Treatment, termsUpTo: (count: number) => Float64Array): Candidate {
    const distribution = sumSeries(extent, probability, termsUpTo, counts);
    // The next candidate is unlikely to need fewer terms.
    counts = counts.filter((count) => count >= distribution.terms.length);
    return { distribution, treatment, starts, harm: harm(distribution) };
  }
  function startingAt(starts: Starts): Candidate {
    const volts = tones.length > 0 ? toneVolts(sources, starts, moments) : undefined;
    return candidate(starts, moments.isExact ? 'exact' : 'bound', (count) => {
      work += (moments.times.length + CELLS) * ((modulated + 4) * count + 16 * tones.length);
      return composite(count, starts, volts);
    });
  }

  function climb(from: Candidate, shifts: readonly Shift[], workLimit: number): Candidate {
    let top = from;
    for (let previous = 0; top.harm > previous * (1 + NO_GAIN); ) {
      previous = top.harm;
      for (const { dials: shifted, cycles } of shifts) {
        if (work > workLimit) return top;
        const starts = new Map(top.starts);
        for (const dial of shifted) starts.set(dial, (starts.get(dial) as number) + cycles);
        top = worseOf(top, startingAt(starts));
      }
    }
    return top;
  }

  const aligned: Starts = new Map(dials.map((dial) => [dial, dial.worst]));
  const shifts = shiftsToTry(sources, gears);
  const coarseShifts = shifts.filter(isCoarseShift);
  let worst = climb(startingAt(aligned), shifts, SEARCH_WORK);
  for (const starts of restartsToTry(gears)) {
    if (work > 2 * SEARCH_WORK) break;
    const rival = climb(startingAt(starts), coarseShifts, 2 * SEARCH_WORK);
    if (rival.harm > worst.harm) worst = climb(rival, shifts, 2 * SEARCH_WORK);
  }

  // Two frequencies can only beat, whatever their phases.
  if (gears.filter((gear) => gear.dials.some((dial) => isTone(sources[dial.carrier]))).length < 3) return worst;
  const withoutTones: Float64Array[] = [];
  for (const { volts, share } of possibleBursts(toneVolts(sources, aligned, moments), moments.weights)) {
    const burst = candidate(aligned, 'bound', (count) => {
      withoutTones[count] ??= composite(count, aligned);
      const terms = new Float64Array(count).fill(1 - share);
      addCosines(terms, (Math.PI * volts) / extent.reachVolts, share);
      multiplyBy(terms, withoutTones[count]);
      return terms;
    });
    worst = worseOf(worst, burst);
  }
  return worst;
}

/** The most harmful distribution that the plan can have, accurate down to about the probability. */
export function worstCase(sources: readonly Source[], probability: number, harm: Harm): Case {
  const independent = independentCase(sources, probability);
  const level = levelExceeded(independent.distribution, probability);
  // How fast the tail falls here, as d ln(probability) / d ln(level).
  const rise = levelExceeded(independent.distribution, probability / Math.E) / level - 1;
  const slope = Math.min(1 / rise, STEEPEST_TAIL);
  const gears = lockedGears(
    dialsOf(sources, Math.max(slope, GENTLEST_TAIL) / level),
    probability,
    IGNORED_RISE * slope,
  );
  if (gears.length === 0) return independent;

  const locked = lockedCase(sources, gears, probability, harm);
  // Independence is the mean over all starts, so the worst of them cannot be milder.
  if (harm(locked.distribution) >= harm(independent.distribution)) return locked;
  return { ...independent, treatment: 'bound', starts: locked.starts };
}
