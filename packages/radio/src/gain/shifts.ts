// With many weak carriers, the worst start is for every dial to be at its own worst at once. That may not hold where
// the samples visit few positions, or where one carrier is strong enough to give the tail its shape.
import { randomStream } from '@radiograd/core';
import type { Dial, Starts } from './dials.ts';
import { type Gear, periodOfAll } from './locks.ts';
import { powerOf, type Source } from './plan.ts';
import { CELLS } from './waveform.ts';

export interface Shift {
  readonly dials: readonly Dial[];
  readonly cycles: number;
}

/** Every cell but 0, coarse ones first: 1/2, 1/4, 3/4, 1/8 and so on. */
const ALL_CYCLES: number[] = [];
for (let parts = 2; parts <= CELLS; parts *= 2) {
  for (let odd = 1; odd < parts; odd += 2) ALL_CYCLES.push(odd / parts);
}

const STRONG_SHARE = 0.15;
const SHORT_PERIOD = 256;
const RESTARTS = 32;
/** Restarts keep to quarters of a cycle, so that many can be afforded. */
const QUARTERS = 4;

export const isCoarseShift = ({ cycles }: Shift): boolean => Number.isInteger(QUARTERS * cycles);

/** With few moments to average over, the harm is a rugged function of the starts. */
const isRugged = (gears: readonly Gear[]): boolean => gears.length > 1 && periodOfAll(gears) <= SHORT_PERIOD;

/** Other starts to climb from. They are the same in every run. */
export function restartsToTry(gears: readonly Gear[]): Starts[] {
  if (!isRugged(gears)) return [];
  const random = randomStream(0, 'gain restarts');
  const dials = gears.flatMap((gear) => gear.dials);
  return Array.from(
    { length: RESTARTS },
    () => new Map(dials.map((dial) => [dial, random.integer(QUARTERS) / QUARTERS])),
  );
}

/** Shifts that may give a worse start, the likeliest first. */
export function shiftsToTry(sources: readonly Source[], gears: readonly Gear[]): Shift[] {
  const strongPower = STRONG_SHARE * powerOf(sources);
  const isAlone = gears.length === 1;
  const visitsFew = isRugged(gears);
  const sets = gears.flatMap(({ dials, period }) => {
    const isCoarse = visitsFew || period < CELLS;
    const strong = dials.filter((dial) => visitsFew || sources[dial.carrier].rmsVolts ** 2 >= strongPower);
    // A carrier's variance is largest on a symbol and its peak half-way to the next, so that shift is always tried.
    const triesOf = (some: readonly Dial[]): number => {
      if (isCoarse) return ALL_CYCLES.length;
      return some.some((dial) => dial.kind === 'phase' && strong.includes(dial)) ? 3 : 1;
    };
    // Shifting a lone gear that visits every cell changes nothing.
    const whole = isCoarse || !isAlone ? [dials] : [];
    const parts = dials.length > 1 ? strong.map((dial) => [dial]) : [];
    return [...whole, ...parts].map((some) => ({ dials: some, tries: triesOf(some) }));
  });
  return ALL_CYCLES.flatMap((cycles, at) => sets.flatMap(({ dials, tries }) => (at < tries ? { dials, cycles } : [])));
}
