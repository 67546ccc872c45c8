import { rowOf } from '@radiograd/core';
import type { Rows } from '../../../data/rows.ts';
import type { Surface } from '../../../plot/canvas.tsx';
import type { Setting } from '../picture.ts';
import type { Region } from '../regions.ts';
import type { Query } from '../scenes.ts';

/** A row's inputs, then its target. */
export type Point = readonly number[];

/** What a model adds to the plots of its fit. Each plot shows those that it can. */
export interface Marks {
  /** The training rows' predictions, to which a stem is drawn from each. */
  readonly stems?: Float64Array;
  readonly ringed?: { readonly label: string; readonly points: readonly Point[] };
  readonly query?: Query;
  /** The radius around the query, for each input. */
  readonly reach?: readonly number[];
  readonly regions?: Region;
  /** Other surfaces, drawn faintly. */
  readonly members?: readonly Float64Array[];
  /** The half-width of a band around the fit. */
  readonly tube?: number;
}

export interface PlotProps {
  readonly label: string;
  readonly picture: Omit<Setting, 'heldOut'> & { readonly heldOut?: Rows; readonly surface: Float64Array };
  readonly marks: Marks;
  readonly height: number;
  /** A press or a drag, as a share of each input's range. */
  onQuery?(shares: number[]): void;
}

export const pointsOf = ({ x, y }: Rows): Point[] => Array.from(y.values, (target, row) => [...rowOf(x, row), target]);

/** Where a press falls in each input's range, to three digits for the sake of the URL. */
export const sharesOf = (at: readonly number[], inputs: Setting['inputs']): number[] =>
  inputs.map(({ domain: [low, high] }, input) => {
    const share = Math.min(1, Math.max(0, (at[input] - low) / (high - low)));
    return Number(share.toFixed(3));
  });

export type Pixel = readonly [across: number, down: number];

export function tracePath({ context }: Surface, pixels: readonly Pixel[]): void {
  context.beginPath();
  for (const pixel of pixels) context.lineTo(...pixel);
}

export function strokePath(surface: Surface, pixels: readonly Pixel[], color: string, opacity: number = 1): void {
  const { context } = surface;
  tracePath(surface, pixels);
  context.strokeStyle = color;
  context.globalAlpha = opacity;
  context.stroke();
  context.globalAlpha = 1;
}

/** An SVR's tube, between two edges. */
export function drawBand(surface: Surface, above: readonly Pixel[], below: readonly Pixel[]): void {
  const { context, colors } = surface;
  tracePath(surface, [...above, ...below.toReversed()]);
  context.fillStyle = colors.orange;
  context.globalAlpha = 0.15;
  context.fill();
  for (const edge of [above, below]) strokePath(surface, edge, colors.orange, 0.6);
}

export function drawDot({ context }: Surface, pixel: Pixel, radius: number, fill: string, outline: string): void {
  context.beginPath();
  context.arc(...pixel, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.strokeStyle = outline;
  context.fill();
  context.stroke();
}

export function drawQuery(surface: Surface, pixel: Pixel): void {
  drawDot(surface, pixel, 8, surface.colors.surface, 'transparent');
  drawDot(surface, pixel, 6, surface.colors.green, 'transparent');
}

export const dotRadius = ({ y }: Rows): number => (y.rows > 300 ? 2 : 3);
