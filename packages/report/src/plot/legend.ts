import stringWidth from 'fast-string-width';
import type { Figure, Series } from '../figure.ts';
import { escapeMarkup } from '../markup.ts';
import type { Drawing } from './panel.ts';
import { DASHES } from './series.ts';

/** Tableau's ten colours, the strongest first. Its grey is left for guides. */
const COLOURS = [
  '#1f77b4',
  '#ff7f0e',
  '#2ca02c',
  '#d62728',
  '#9467bd',
  '#8c564b',
  '#17becf',
  '#e377c2',
  '#bcbd22',
  '#222',
];
const GUIDE_COLOUR = '#888';

/** No font is at hand to measure text with, so this is a generous guess for 12 pixels of height. */
export const LETTER_WIDTH = 6.8;
export const LINE_HEIGHT = 19;
const SAMPLE_WIDTH = 22;

/** The first series of each name. */
export function legendEntries({ panels }: Figure): Series[] {
  const entries = new Map<string, Series>();
  for (const series of panels.flatMap((panel) => panel.series)) {
    if (series.name !== undefined && !entries.has(series.name)) entries.set(series.name, series);
  }
  return [...entries.values()];
}

export function colourAmong(entries: readonly Series[], { name }: Series): string {
  return name === undefined
    ? GUIDE_COLOUR
    : COLOURS[entries.findIndex((entry) => entry.name === name) % COLOURS.length];
}

function drawSample({ style }: Series, colour: string): string {
  const line = (more: string): string => `<path d="M0,0H${SAMPLE_WIDTH}" stroke="${colour}" stroke-width="2"${more}/>`;
  const dot = `<circle cx="${SAMPLE_WIDTH / 2}" r="3.5" fill="${colour}"/>`;
  return {
    curve: line(''),
    line: line('') + dot,
    dashes: line(` stroke-dasharray="${DASHES}"`),
    intervals: line('') + dot,
    dots: dot,
    bars: `<rect y="-5" width="${SAMPLE_WIDTH}" height="10" fill="${colour}" fill-opacity="0.55"/>`,
  }[style];
}

/** The entries from left to right, on as many lines as they need. */
export function drawLegend(entries: readonly Series[], width: number): Drawing {
  let svg = '';
  let left = 0;
  let height = 0;
  for (const entry of entries) {
    const name = entry.name ?? '';
    const entryWidth = Math.round(SAMPLE_WIDTH + LETTER_WIDTH * (stringWidth(name) + 4));
    if (height === 0 || left + entryWidth > width) [left, height] = [0, height + LINE_HEIGHT];
    const sample = drawSample(entry, colourAmong(entries, entry));
    const label = `<text x="${SAMPLE_WIDTH + 6}" y="4">${escapeMarkup(name)}</text>`;
    svg += `<g transform="translate(${left},${height - LINE_HEIGHT / 2})">${sample}${label}</g>`;
    left += entryWidth;
  }
  return { svg, height };
}
