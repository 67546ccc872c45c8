// Which dials are locked, to each other or to the sample clock, tightly enough to change the answer.
//
// Dials are independent in the long run unless whole multiples of their steps add up to whole cycles. Round numbers
// always have such relations, so each is weighed. A dial scales the chance of clipping by about e^(swing cos), whose
// k-th harmonic is I_k(swing) / I_0(swing), and a relation adds the product of the harmonics in it to that chance.
import type { Dial } from './dials.ts';
import { sumOf } from './waveform.ts';

/** A relation holds if it slips by less than this many cycles per sample: one in 16 s, at 2 MHz. */
const SLIP = 2 ** -25;
const LONGEST_PERIOD = 2 ** 30;
/** Past this, a period's samples are too many to be lumpy at any probability that is not already near the peak. */
const LONGEST_LUMPY = 2 ** 17;
const HARMONICS = 8;
/** Beats are sought among this many harmonics at most, of the strongest gears, and among none weaker than these. */
const MOST_BEATING = 1000;
const WEAKEST_BEATING = 1e-3;
const WEAKEST_BEATING_OVERTONE = 0.05;

/** The dials that share a step. */
export interface Gear {
  readonly step: number;
  /** The samples after which it is back where it began. Infinity if there is no such number. */
  readonly period: number;
  readonly swing: number;
  readonly dials: readonly Dial[];
}

/** The same for steps that the samples cannot tell apart. */
const binOf = (step: number): number => Math.round(Math.abs(step - Math.round(step)) / SLIP);

/** The denominator of the first convergent of the step's continued fraction that is close enough. */
function periodOf(step: number): number {
  let [earlier, period, rest] = [0, 1, step];
  while (Math.abs(period * step - Math.round(period * step)) > SLIP) {
    rest = 1 / (rest % 1);
    [earlier, period] = [period, Math.floor(rest) * period + earlier];
    if (!(period <= LONGEST_PERIOD)) return Number.POSITIVE_INFINITY;
  }
  return period;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

function commonPeriod(a: number, b: number): number {
  return Math.max(a, b) > LONGEST_PERIOD ? Number.POSITIVE_INFINITY : (a / greatestDivisor(a, b)) * b;
}

export const periodOfAll = (gears: readonly Gear[]): number =>
  gears.reduce((common, gear) => commonPeriod(common, gear.period), 1);

function gearsOf(dials: readonly Dial[]): Gear[] {
  const groups: Dial[][] = [];
  for (const dial of [...dials].sort((a, b) => a.step - b.step)) {
    const group = groups.at(-1);
    if (group && dial.step - group[0].step <= SLIP) group.push(dial);
    else groups.push([dial]);
  }
  return groups.map((group) => {
    const { step } = group[0];
    return { step, period: periodOf(step), swing: sumOf(group, (dial) => dial.swing), dials: group };
  });
}

/** About I_k(x) / I_(k-1)(x), by Amos's bound. */
const besselRatio = (k: number, x: number): number => x / (k - 0.5 + Math.sqrt(x * x + (k + 0.5) ** 2));

/** What a gear's own dials add by reaching their worst together. */
function sharingRisk({ dials, swing }: Gear): number {
  return sumOf(dials, (dial) => besselRatio(1, dial.swing) * besselRatio(1, swing - dial.swing));
}

type LineVisitor = (bin: number, strength: number, first: number, second: number) => void;

interface Harmonic extends Pick<Gear, 'step' | 'period'> {
  readonly strength: number;
  /** Its gear's place. */
  readonly gear: number;
}

/**
 * Visits each gear's harmonics, and the sum and difference of each pair of strong ones. Overtones must beat too: a
 * BPSK dial turns twice in a turn of its carrier, so on an even grid it meets a tone's second harmonic.
 */
function visitLines(gears: readonly Gear[], visit: LineVisitor): void {
  const beating: Harmonic[] = [];
  gears.forEach(({ step, swing, period }, gear) => {
    let strength = 1;
    for (let k = 1; k <= Math.min(HARMONICS, period); k++) {
      strength *= besselRatio(k, swing);
      visit(binOf(k * step), strength, gear, gear);
      if (strength < (k === 1 ? WEAKEST_BEATING : WEAKEST_BEATING_OVERTONE) || beating.length === MOST_BEATING)
        continue;
      // A harmonic that stands still has no beats.
      if (k < period) beating.push({ step: k * step, period: period / k, strength, gear });
    }
  });
  for (const one of beating) {
    for (let before = 0; beating[before].gear < one.gear; before++) {
      const other = beating[before];
      const beat = one.strength * other.strength;
      visit(binOf(one.step + other.step), beat, one.gear, other.gear);
      // One that alternates has a sum that is also its difference.
      if (one.period !== 2 && other.period !== 2) visit(binOf(one.step - other.step), beat, one.gear, other.gear);
    }
  }
}

/** The lines at one step: the sum of their strengths, and of the products of each with the others. */
interface Bin {
  strength: number;
  risk: number;
}

/**
 * Among very many lines, weak ones meet here and there. All those meetings add up only at the moments when every gear
 * is at its worst, and those are about as rare as it is for two lines to meet, beyond the chance of sharing a bin.
 */
function weakMeetingShare(bins: Iterable<Bin>, weakRisk: number): number {
  let [risk, strength] = [0, 0];
  for (const bin of bins) {
    strength += bin.strength;
    if (bin.risk < weakRisk) risk += bin.risk;
  }
  return risk / strength ** 2 - 4 * SLIP;
}

/** For each gear, what it adds through lines that fall on each other: harmonics, mirror images and even grids. */
function relationRisks(gears: readonly Gear[], probability: number, tolerance: number): number[] {
  // The sample clock itself is a line at 0.
  const bins = new Map<number, Bin>([[0, { strength: 2, risk: 0 }]]);
  visitLines(gears, (at, strength) => {
    const bin = bins.get(at);
    if (!bin) return void bins.set(at, { strength, risk: 0 });
    bin.risk += 2 * strength * bin.strength;
    bin.strength += strength;
  });
  const weakRisk = tolerance / 4;
  const leastRisk = weakMeetingShare(bins.values(), weakRisk) > tolerance * probability ? 0 : weakRisk;
  const risks = gears.map(() => 0);
  visitLines(gears, (at, strength, first, second) => {
    const bin = bins.get(at) as Bin;
    if (bin.risk < leastRisk) return;
    const risk = strength * (bin.strength - strength);
    risks[first] += risk / 2;
    risks[second] += risk / 2;
  });
  return risks;
}

/** Gears with a short common period, in which one sample can find them all at their worst. */
function periodicGears(gears: readonly Gear[], probability: number, tolerance: number): Gear[] {
  const members: Gear[] = [];
  let [period, boost, count] = [1, 1, 0];
  for (const gear of gears.filter((gear) => gear.period <= LONGEST_PERIOD).sort((a, b) => a.period - b.period)) {
    period = commonPeriod(period, gear.period);
    // About e^x / I_0(x). No sample is more than certain to clip.
    boost = Math.min(boost * Math.min(Math.exp(gear.swing), Math.sqrt(1 + 2 * Math.PI * gear.swing)), 1 / probability);
    members.push(gear);
    if ((boost - 1) / period > tolerance) count = members.length;
  }
  return members.slice(0, count);
}

/**
 * Tones repeat exactly, so if a period has only n samples that clip, the worst start has about twice the root of n
 * more. That matters from about 0.1 dB, which is three times the tolerance. One or two tones spread evenly.
 */
function lumpyGears(gears: readonly Gear[], probability: number, tolerance: number): Gear[] {
  const steady = gears.filter((gear) => gear.dials.some((dial) => dial.isSteady));
  const period = periodOfAll(steady);
  if (steady.length < 3 || period > LONGEST_LUMPY) return [];
  return 2 / Math.sqrt(probability * period) > 3 * tolerance ? steady : [];
}

/** The strongest first, less those that together swing so little that no relation can make them matter. */
function withoutFaintest(gears: readonly Gear[], mostSwing: number): Gear[] {
  const sorted = gears.toSorted((a, b) => b.swing - a.swing);
  let swing = 0;
  const weakestKept = sorted.findLastIndex((gear) => {
    swing += gear.swing;
    return swing > mostSwing;
  });
  return sorted.slice(0, weakestKept + 1);
}

/**
 * The gears to follow, the strongest first. Taking the others as independent understates the clip probability by a
 * share of about `tolerance` at most.
 */
export function lockedGears(dials: readonly Dial[], probability: number, tolerance: number): Gear[] {
  const gears = withoutFaintest(gearsOf(dials), tolerance / 8);
  const locked = new Set([periodicGears, lumpyGears].flatMap((find) => find(gears, probability, tolerance)));
  const risks = relationRisks(gears, probability, tolerance).map((risk, at) => ({
    risk: risk + sharingRisk(gears[at]),
    at,
  }));
  let ignored = 0;
  let least = Number.POSITIVE_INFINITY;
  for (const { risk } of risks.sort((a, b) => a.risk - b.risk)) {
    ignored += risk;
    if (ignored > tolerance) least = Math.min(least, risk);
  }
  // A relation is followed only if all of its gears are, so those of nearly the same risk come along.
  for (const { risk, at } of risks) if (risk >= least / 4) locked.add(gears[at]);
  return gears.filter((gear) => locked.has(gear));
}
