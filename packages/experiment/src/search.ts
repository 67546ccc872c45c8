// The tree-structured Parzen estimator (Bergstra et al., "Algorithms for Hyper-Parameter Optimization", 2011):
// fit one density to the best settings so far and one to the rest, and try next where their ratio is highest.

import { type Random, randomStream } from '@radiograd/core';
import {
  type Axis,
  axesOf,
  type Candidate,
  candidateAt,
  type Point,
  pointOf,
  type SearchSpace,
} from './search-space.ts';

export interface Attempt {
  readonly candidate: Candidate;
  /** Lower is better. A candidate that failed has Infinity. */
  readonly loss: number;
}

export interface SearchOptions {
  /** The most candidates to try. A small space may run out sooner. */
  readonly budget: number;
  readonly seed: number;
  /** The candidate to try first. It may lie outside the space. */
  readonly start: Candidate;
}

/** The first round is the start and random candidates. */
const FIRST_ROUND = 6;
/** The candidates tried at once after that. It is fixed, so that the thread count cannot change the result. */
export const ROUND = 2;
const GOOD_SHARE = 0.15;
const DRAWS = 32;

/** An even mixture of one bump around each centre. A bump is flat along the axes where its centre is NaN. */
interface Mixture {
  readonly centres: readonly Point[];
  /** On a scale, a bump's standard deviation. Among choices, half its chance of choosing afresh. */
  readonly width: number;
}

function bumpDensity(choices: Axis, centre: number, coordinate: number, width: number): number {
  if (Number.isNaN(centre) || Number.isNaN(coordinate)) return 1;
  if (choices > 0) return 2 * width + (coordinate === centre ? (1 - 2 * width) * choices : 0);
  // What would spill past an end is reflected back in.
  const images = [centre, -centre, 2 - centre];
  const height = images.reduce((sum, image) => sum + Math.exp(-0.5 * ((coordinate - image) / width) ** 2), 0);
  return height / (width * Math.sqrt(2 * Math.PI));
}

function drawFromBump(choices: Axis, centre: number, width: number, random: Random): number {
  if (Number.isNaN(centre)) return random.uniform();
  if (choices > 0) return random.uniform() < 2 * width ? random.uniform() : centre;
  const coordinate = Math.abs(centre + width * random.normal());
  return Math.min(coordinate, Math.abs(2 - coordinate));
}

function density(axes: readonly Axis[], { centres, width }: Mixture, point: Point): number {
  const heightOf = (centre: Point): number =>
    axes.reduce((product, axis, at) => product * bumpDensity(axis, centre[at], point[at], width), 1);
  return centres.reduce((sum, centre) => sum + heightOf(centre), 0) / centres.length;
}

/** Candidates to try next, the most promising first. `pending` are chosen already but have no loss yet. */
function propose(
  space: SearchSpace,
  done: readonly Attempt[],
  pending: readonly Candidate[],
  random: Random,
): Candidate[] {
  const axes = axesOf(space);
  const flat = axes.map(() => Number.NaN);
  const ranked = done.toSorted((a, b) => a.loss - b.loss).map(({ candidate }) => candidate);
  // Counting the pending candidates as bad keeps those of one round apart.
  const points = [...ranked, ...pending].map((candidate) => pointOf(space, candidate));
  const goodCount = Math.ceil(GOOD_SHARE * done.length);
  // Bumps narrow as evidence grows. A flat one in each mixture keeps every region in reach.
  const width = 0.45 / Math.sqrt(done.length + 1);
  const good = { centres: [flat, ...points.slice(0, goodCount)], width };
  const bad = { centres: [flat, ...points.slice(goodCount)], width };

  const drawn = Array.from({ length: DRAWS }, () => {
    const centre = good.centres[random.integer(good.centres.length)];
    const draw = axes.map((axis, at) => drawFromBump(axis, centre[at], width, random));
    const candidate = candidateAt(space, draw);
    const point = pointOf(space, candidate);
    return { candidate, promise: done.length === 0 ? 0 : density(axes, good, point) / density(axes, bad, point) };
  });
  return drawn.sort((a, b) => b.promise - a.promise).map(({ candidate }) => candidate);
}

/** Looks for the candidate with the lowest loss, and returns every attempt in the order it was chosen. */
export async function search(
  space: SearchSpace,
  lossOf: (candidate: Candidate) => Promise<number>,
  { budget, seed, start }: SearchOptions,
): Promise<Attempt[]> {
  const random = randomStream(seed, 'search');
  const keyOf = (candidate: Candidate): string => JSON.stringify(Object.keys(space).map((name) => candidate[name]));
  const seen = new Set([keyOf(start)]);
  const done: Attempt[] = [];
  for (let round = [start]; ; round = []) {
    const size = Math.min(done.length === 0 ? FIRST_ROUND : ROUND, budget - done.length);
    while (round.length < size) {
      const fresh = propose(space, done, round, random).find((candidate) => !seen.has(keyOf(candidate)));
      if (!fresh) break;
      seen.add(keyOf(fresh));
      round.push(fresh);
    }
    if (round.length === 0) return done;
    done.push(...(await Promise.all(round.map(async (candidate) => ({ candidate, loss: await lossOf(candidate) })))));
  }
}
