import * as Plot from '@observablehq/plot';
import { shortened } from '@radiograd/core';
import stringWidth from 'fast-string-width';
import { parseHTML } from 'linkedom';
import type { Panel, Series } from '../figure.ts';
import { FONT } from '../markup.ts';
import { printable } from '../printable.ts';
import { drawAxis, drawRows } from './axis.ts';
import { LETTER_WIDTH } from './legend.ts';
import { marksOf, pointsOf } from './series.ts';

const MARGINS = { marginLeft: 66, marginRight: 18, marginTop: 26, marginBottom: 44 };
const PIXELS_PER_TICK = { x: 75, y: 42 };
const TALLEST_FRAME = 320;
const ROW_HEIGHT = 22;
const LONGEST_ROW_LABEL = 50;

/** A piece of SVG, and the height that it takes. */
export interface Drawing {
  readonly svg: string;
  readonly height: number;
}

export function drawPanel(panel: Panel, width: number, colourOf: (series: Series) => string): Drawing {
  const rows = panel.y.rows?.map((label) => shortened(printable(label), LONGEST_ROW_LABEL));
  const labelWidths = rows?.map((label) => Math.ceil(LETTER_WIDTH * (stringWidth(label) + 1))) ?? [];
  const marginLeft = Math.max(MARGINS.marginLeft, ...labelWidths);
  const frameWidth = width - marginLeft - MARGINS.marginRight;
  const usualHeight = panel.square ? frameWidth : Math.min(Math.round(0.8 * frameWidth), TALLEST_FRAME);
  const frameHeight = rows ? ROW_HEIGHT * rows.length : usualHeight;
  const height = frameHeight + MARGINS.marginTop + MARGINS.marginBottom;
  const points = panel.series.flatMap((series) => pointsOf(series, panel));
  const xs = points.flatMap(({ x, low, high }) => (rows ? [x, low, high] : x)).filter(Number.isFinite);
  const ys = points.flatMap(({ y, low, high }) => [y, low, high]).filter(Number.isFinite);
  const across = drawAxis('x', panel.x, xs, Math.max(4, Math.round(frameWidth / PIXELS_PER_TICK.x)));
  const up = rows ? drawRows(rows) : drawAxis('y', panel.y, ys, Math.round(frameHeight / PIXELS_PER_TICK.y));

  const plot = Plot.plot({
    ...MARGINS,
    marginLeft,
    document: parseHTML('<html></html>').document,
    width,
    height,
    clip: true,
    x: across.scale,
    y: up.scale,
    marks: [
      across.marks,
      up.marks,
      panel.series.map((series) => marksOf(series, panel, colourOf(series))),
      Plot.frame({ stroke: '#bbb', clip: false }),
      Plot.text([shortened(printable(panel.title ?? ''), Math.floor(width / LETTER_WIDTH))], {
        frameAnchor: 'top',
        dy: -18,
        fontWeight: 600,
        clip: false,
      }),
    ],
  });
  // Plot's style sheet is meant for a plot that stands alone in a page.
  plot.querySelector('style')?.remove();
  plot.setAttribute('font-family', FONT);
  plot.setAttribute('font-size', '12');
  plot.setAttribute('overflow', 'visible');
  for (const dot of plot.querySelectorAll('circle')) {
    for (const name of ['cx', 'cy']) dot.setAttribute(name, Number(dot.getAttribute(name)).toFixed(1));
  }
  return { svg: plot.outerHTML, height };
}
