import { InputError } from '@radiograd/core';

/** Points that belong together. Series with the same name share a colour and one entry in the legend. */
export interface Series {
  /** Without one, it is a grey guide that the legend leaves out, such as a diagonal. */
  readonly name?: string;
  /** `curve` is a plain line, and `line` also marks its points. `intervals` are dots with a bar across each. */
  readonly style: 'curve' | 'line' | 'dashes' | 'dots' | 'bars' | 'intervals';
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** The ends of a band around `y` or, for `intervals`, around `x`. */
  readonly low?: ArrayLike<number>;
  readonly high?: ArrayLike<number>;
}

export interface Axis {
  readonly label: string;
  readonly log?: boolean;
  /** By default, that of the data. Whatever lies outside is cut off. */
  readonly range?: readonly [lowest: number, highest: number];
  /** For a vertical axis of named rows, from the top. A point's `y` is then its row's place, from 0. */
  readonly rows?: readonly string[];
}

export interface Panel {
  readonly title?: string;
  readonly x: Axis;
  readonly y: Axis;
  /** As tall as it is wide, as a constellation should be. */
  readonly square?: boolean;
  readonly series: readonly Series[];
}

/** A plot as plain data, apart from how it is drawn. Its panels share one legend. */
export interface Figure {
  readonly title: string;
  readonly panels: readonly Panel[];
  readonly notes?: readonly string[];
}

/** The format that a figure's file name asks for. Call it before long work, to refuse any other name early. */
export function figureFormat(path: string): 'svg' | 'html' {
  if (/\.svg$/i.test(path)) return 'svg';
  if (/\.html?$/i.test(path)) return 'html';
  throw new InputError(`Cannot draw a figure as ${JSON.stringify(path)}. End the name with .svg or .html.`);
}
