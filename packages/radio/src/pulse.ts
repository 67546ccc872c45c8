import { InputError } from '@radiograd/core';

const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));

/**
 * The root-raised-cosine pulse of unit energy, at a time in symbols from its centre.
 *
 * The textbook quotient is 0/0 at t = 0 and at t = ±1/(4 rolloff), and loses its digits near them. This is the
 * same function written as the transform of the spectrum's flat part plus that of its sloping edges, which
 * needs no special cases.
 */
export function rootRaisedCosine(time: number, rolloff: number): number {
  if (!(rolloff >= 0 && rolloff <= 1)) throw new InputError(`The roll-off is ${rolloff}, but it must be from 0 to 1.`);
  const edge = (shift: number): number => sinc(rolloff * time + shift) * Math.cos(Math.PI * (time + shift));
  return (1 - rolloff) * sinc((1 - rolloff) * time) + rolloff * (edge(1 / 4) + edge(-1 / 4));
}

const ROLLOFF = 0.35;
export const SPAN_SYMBOLS = 8;
export const TIMING_PHASES = 256;

/** The simulator's pulse, cut to its span: `[phase][j]` weighs the j-th oldest symbol at that phase of the clock. */
export const pulseTaps: readonly (readonly number[])[] = Array.from({ length: TIMING_PHASES }, (_, phase) =>
  Array.from({ length: SPAN_SYMBOLS }, (_, j) =>
    rootRaisedCosine((phase + 0.5) / TIMING_PHASES + SPAN_SYMBOLS / 2 - 1 - j, ROLLOFF),
  ),
);

/** A little under 1, since the tails are cut off. */
export const pulseEnergy: number = pulseTaps.flat().reduce((sum, tap) => sum + tap * tap, 0) / TIMING_PHASES;
