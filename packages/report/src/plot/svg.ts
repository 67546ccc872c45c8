// Lays out a figure's title, legend, panels and notes as one picture.
import type { Figure } from '../figure.ts';
import { escapeMarkup, FONT } from '../markup.ts';
import { wrap } from '../wrap.ts';
import { colourAmong, drawLegend, LETTER_WIDTH, LINE_HEIGHT, legendEntries } from './legend.ts';
import { type Drawing, drawPanel } from './panel.ts';

const FULL_WIDTH = 936;
const PADDING = 12;

/** Three across, unless another count fills its rows. */
function columnsFor(panels: number): number {
  return panels === 4 ? 2 : Math.min(panels, panels % 4 === 0 && panels % 3 !== 0 ? 4 : 3);
}

function moved({ svg }: Drawing, left: number, top: number): string {
  return `<g transform="translate(${left},${top})">${svg}</g>`;
}

function stack(drawings: readonly Drawing[]): Drawing {
  return drawings.reduce(
    (above, next) => ({ svg: above.svg + moved(next, 0, above.height), height: above.height + next.height }),
    {
      svg: '',
      height: 0,
    },
  );
}

function drawText(text: string, width: number, size: number, attributes: string): Drawing {
  const lines = wrap(text, Math.floor((width / LETTER_WIDTH) * (12 / size)));
  const tag = `<text y="${size}" font-size="${size}" ${attributes}>`;
  return stack(lines.map((line) => ({ svg: `${tag}${escapeMarkup(line)}</text>`, height: LINE_HEIGHT + size - 12 })));
}

/** The figure as SVG. `captioned` draws its title and notes too, for a picture with no page around it. */
export function drawFigure(figure: Figure, captioned: boolean): string {
  const { title, panels, notes = [] } = figure;
  const columns = columnsFor(panels.length);
  const panelWidth = Math.min(FULL_WIDTH / columns, panels.some(({ square }) => square) ? 400 : 760);
  const width = columns * panelWidth;
  const entries = legendEntries(figure);
  const drawn = panels.map((panel) => drawPanel(panel, panelWidth, (series) => colourAmong(entries, series)));
  const rows = Array.from({ length: Math.ceil(drawn.length / columns) }, (_, row) => {
    const inRow = drawn.slice(row * columns, (row + 1) * columns);
    return {
      svg: inRow.map((drawing, column) => moved(drawing, column * panelWidth, 0)).join(''),
      height: Math.max(...inRow.map(({ height }) => height)) + PADDING,
    };
  });

  const above = captioned ? [drawText(title, width, 16, 'font-weight="600"')] : [];
  const below = captioned ? notes.map((note) => drawText(note, width, 12, 'fill="#555"')) : [];
  const whole = stack([...above, drawLegend(entries, width), ...rows, ...below]);
  const [outerWidth, outerHeight] = [width, whole.height].map((size) => size + 2 * PADDING);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" ` +
    `viewBox="0 0 ${outerWidth} ${outerHeight}" role="img" font-family="${FONT}" font-size="12" color="#222" fill="#222">` +
    `<title>${escapeMarkup(title)}</title><rect width="100%" height="100%" fill="white"/>` +
    `${moved(whole, PADDING, PADDING)}</svg>\n`
  );
}
