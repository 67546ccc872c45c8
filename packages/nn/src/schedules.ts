import { InputError } from '@radiograd/core';

/** How much training is done. A step is one batch, and an epoch is one pass over the rows. */
export interface Clock {
  readonly steps: number;
  readonly epochs: number;
}

/** The learning rate for the next step. It is plain JavaScript, and is never traced. */
export type Schedule = (done: Clock) => number;

export interface DecaySettings {
  readonly initial: number;
  /** The rate is multiplied by `factor` over every `every` of `unit`. */
  readonly factor: number;
  readonly every: number;
  readonly unit: keyof Clock;
  /** Holds the rate through each period and then drops it at once. */
  readonly stepped?: boolean;
}

export function exponentialDecay({ initial, factor, every, unit, stepped }: DecaySettings): Schedule {
  return (done) => {
    const periods = done[unit] / every;
    return initial * factor ** (stepped ? Math.floor(periods) : periods);
  };
}

export function rateAt(schedule: number | Schedule, done: Clock): number {
  const rate = typeof schedule === 'function' ? schedule(done) : schedule;
  if (Number.isFinite(rate) && rate >= 0) return rate;
  throw new InputError(`The learning rate must be a number from 0, but it is ${rate} after ${done.steps} steps.`);
}
