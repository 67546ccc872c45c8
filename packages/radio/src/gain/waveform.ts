// One carrier of unit power, at each point of a grid over its symbol timing and its phase.
import { rootRaisedCosine } from '../pulse.ts';
import { type Modulation, TONE } from './modulation.ts';

/**
 * The cells in one symbol, and in one turn of the constellation onto itself. Pulses and constellations are their own
 * mirror images, so only cells 0 to `CELLS / 2` differ.
 */
export const CELLS = 32;
/** In place of a cell: the mean over all of them. */
export const ANY_CELL = CELLS / 2 + 1;

/** The cell of a position in cycles. It is rounded before it is mirrored, or ties would all fall away from 0. */
export function cellAt(cycles: number): number {
  const cell = (CELLS * (cycles - Math.floor(cycles)) + 0.5) | 0;
  return (CELLS >> 1) - Math.abs(cell - (CELLS >> 1));
}

type WeightedCell = readonly [cell: number, weight: number];

const ALL_CELLS = Array.from({ length: ANY_CELL }, (_, cell): WeightedCell => {
  const isOwnMirror = cell === 0 || cell === CELLS / 2;
  return [cell, (isOwnMirror ? 1 : 2) / CELLS];
});

export const cellsIn = (cell: number): readonly WeightedCell[] => (cell === ANY_CELL ? ALL_CELLS : [[cell, 1]]);

export interface Pulse {
  readonly rolloff: number;
  readonly spanSymbols: number;
}

/** A sample is the sum, over the taps and a symbol's parts, of a tap times a projection with either sign. */
export interface Waveform {
  readonly modulation: Modulation;
  readonly pulse: Pulse;
  /** For each timing cell, the weight of each symbol in the pulse's span. A tone has one cell. */
  readonly taps: readonly (readonly number[])[];
  /** For each phase cell and each part of a symbol, the values that the part's points take on the carrier wave. */
  readonly projections: readonly (readonly (readonly number[])[])[];
  /** The largest sample, and the largest variance of a cell. */
  readonly peak: number;
  readonly peakVariance: number;
}

export const sumOf = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

const sumOfSquares = (values: readonly number[]): number => sumOf(values, (value) => value * value);

/** The pulse at each symbol in its span, a share of a symbol after one of them, scaled to a mean energy of 1. */
export function tapsAt(timings: readonly number[], { rolloff, spanSymbols }: Pulse): number[][] {
  const sample = (timing: number): number[] => {
    const earliest = timing - Math.floor(timing + spanSymbols / 2);
    return Array.from({ length: spanSymbols }, (_, symbol) => rootRaisedCosine(earliest + symbol, rolloff));
  };
  const energy = sumOf(ALL_CELLS, ([cell, weight]) => weight * sumOfSquares(sample(cell / CELLS)));
  return timings.map((timing) => sample(timing).map((tap) => tap / Math.sqrt(energy)));
}

function buildWaveform(modulation: Modulation, pulse: Pulse): Waveform {
  const positions = ALL_CELLS.map(([cell]) => cell / CELLS);
  const taps = modulation === TONE ? [[1]] : tapsAt(positions, pulse);
  const projections = positions.map((position) => {
    const angle = (2 * Math.PI * position) / modulation.symmetry;
    // The carrier wave's mean square is 1/2.
    const [cos, sin] = [Math.SQRT2 * Math.cos(angle), Math.SQRT2 * Math.sin(angle)];
    return modulation.parts.map((part) => part.map(([i, q]) => Math.abs(i * cos - q * sin)));
  });
  const largest = <T>(cells: readonly T[], value: (cell: T) => number): number => Math.max(...cells.map(value));
  return {
    modulation,
    pulse,
    taps,
    projections,
    peak:
      largest(taps, (cell) => sumOf(cell, Math.abs)) *
      largest(projections, (cell) => sumOf(cell, (part) => Math.max(...part))),
    peakVariance:
      largest(taps, sumOfSquares) *
      largest(projections, (cell) => sumOf(cell, (part) => sumOfSquares(part) / part.length)),
  };
}

const MOST_KEPT = 256;
const waveforms = new Map<string, Waveform>();

/** The same object for the same arguments, so that tables made from it are found again. */
export function waveformOf(modulation: Modulation, pulse: Pulse): Waveform {
  const key = `${modulation.name} ${pulse.rolloff} ${pulse.spanSymbols}`;
  let waveform = waveforms.get(key);
  if (!waveform) {
    if (waveforms.size === MOST_KEPT) waveforms.clear();
    waveform = buildWaveform(modulation, pulse);
    waveforms.set(key, waveform);
  }
  return waveform;
}
