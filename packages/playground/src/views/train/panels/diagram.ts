/** Draws a network as columns of tiles, each showing what its unit computes, joined by their weights. */
import { columnOf, shortened } from '@radiograd/core';
import { gridOver } from '../../../data/toys.ts';
import { extentOf } from '../../../plot/axes.ts';
import type { Surface } from '../../../plot/canvas.tsx';
import { divergingScale, heatImage } from '../../../plot/colors.ts';
import { type LayerView, MOST_DRAWN_UNITS } from '../snapshot.ts';
import type { RunProps } from './run.ts';

export type LineKind = keyof LayerView['lines'];

interface Tile {
  /** Along the sweep. The tile that stands for many inputs has none. */
  readonly response?: Float64Array;
  readonly name?: string;
  readonly isDead?: boolean;
}

interface Column {
  readonly title: string;
  readonly tiles: readonly Tile[];
  readonly undrawn: number;
  readonly incoming?: LayerView['lines'];
}

interface Place {
  readonly left: number;
  readonly top: number;
  readonly size: number;
}

const [TITLE_HEIGHT, FOOT_HEIGHT, ROW_HEIGHT, LARGEST_TILE] = [22, 16, 42, 36];
export const DIAGRAM_HEIGHT: number = TITLE_HEIGHT + MOST_DRAWN_UNITS * ROW_HEIGHT + FOOT_HEIGHT;

function columnsOf({ snapshot: { features, targets, ranges }, run: { layers } }: RunProps): Column[] {
  const grid = gridOver(
    ranges.map(() => [-1, 1]),
    16,
  );
  const inputs = features.map((name, input) => ({
    name,
    response: ranges.length > 0 ? columnOf(grid, input) : undefined,
  }));
  return [
    { title: 'In', tiles: inputs, undrawn: 0 },
    ...layers.map(({ title, width, drawn, units, lines }, layer) => ({
      title,
      tiles: drawn.map(({ column, response }) =>
        units ? { response, isDead: units.firingShares[column] === 0 } : { response, name: targets[column] },
      ),
      undrawn: width - drawn.length,
      // Of thousands of inputs, the first one's weights would say nothing.
      incoming: layer > 0 || ranges.length > 0 ? lines : undefined,
    })),
  ];
}

function drawResponse(surface: Surface, { left, top, size }: Place, response: Float64Array, inputs: number): void {
  const { context, colors } = surface;
  const [low, high] = extentOf([response, [0]]);
  if (inputs === 2) {
    const reach = Math.max(-low, high);
    const color = divergingScale(colors, -reach, reach);
    context.drawImage(heatImage(response, Math.sqrt(response.length), color, [-reach, reach]), left, top, size, size);
    return;
  }
  context.beginPath();
  response.forEach((value, at) => {
    const across = left + (size * (at + 0.5)) / response.length;
    const down = top + size - 4 - ((size - 8) * (value - low)) / (high - low);
    if (inputs === 1) context.lineTo(across, down);
    else context.rect(across - 0.25, down - 0.25, 0.5, 0.5);
  });
  context.strokeStyle = colors.text;
  context.lineWidth = inputs === 1 ? 1.5 : 1;
  context.stroke();
}

function drawTile(surface: Surface, place: Place, { response, isDead }: Tile, inputs: number): void {
  const { context, colors } = surface;
  const { left, top, size } = place;
  const outline = new Path2D();
  outline.roundRect(left, top, size, size, size / 6);
  context.save();
  context.fillStyle = colors.sunken;
  context.fill(outline);
  context.clip(outline);
  context.fillStyle = isDead ? colors.red : colors.muted;
  if (response && !isDead) drawResponse(surface, place, response, inputs);
  else context.fillText(isDead ? 'dead' : '•••', left + size / 2, top + size / 2 + 4, size - 4);
  context.restore();
  context.lineWidth = 1;
  context.strokeStyle = isDead ? colors.red : colors.muted;
  context.stroke(outline);
}

/** `strength` is from -1 to 1. Without one, the line only shows that the two are joined. */
function drawLine({ context, colors }: Surface, from: Place, to: Place, strength: number | undefined): void {
  const [x0, y0, x1, y1] = [from.left + from.size, from.top + from.size / 2, to.left, to.top + to.size / 2];
  const size = Math.abs(strength ?? 0.2);
  context.strokeStyle = strength === undefined ? colors.muted : strength < 0 ? colors.blue : colors.orange;
  context.globalAlpha = 0.1 + 0.8 * size;
  context.lineWidth = 0.4 + 3.2 * size;
  context.beginPath();
  context.moveTo(x0, y0);
  context.bezierCurveTo((x0 + x1) / 2, y0, (x0 + x1) / 2, y1, x1, y1);
  context.stroke();
  context.globalAlpha = 1;
}

export function drawDiagram(surface: Surface, props: RunProps, lines: LineKind): void {
  const { context, width, height, colors } = surface;
  const columns = columnsOf(props);
  const size = Math.min(LARGEST_TILE, width / columns.length / 1.7);
  const margin = Math.min(34, width / 18);
  const pitch = (width - 2 * margin - size) / (columns.length - 1);
  const places = columns.map(({ tiles }, column) => {
    const room = MOST_DRAWN_UNITS * ROW_HEIGHT;
    const step = Math.min(room / tiles.length, 1.6 * ROW_HEIGHT);
    const first = TITLE_HEIGHT + (room - step * (tiles.length - 1) - size) / 2;
    return tiles.map((_, tile) => ({ left: margin + column * pitch, top: first + tile * step, size }));
  });

  const all = columns.flatMap(({ incoming }) => incoming?.[lines].flat() ?? []);
  const largest = Math.max(Number.MIN_VALUE, ...all.map((value) => Math.abs(value ?? 0)));
  columns.slice(1).forEach(({ incoming }, before) => {
    for (const [input, from] of places[before].entries()) {
      for (const [output, to] of places[before + 1].entries()) {
        const value = incoming?.[lines][input][output];
        if (!incoming) drawLine(surface, from, to, undefined);
        else if (value !== undefined) drawLine(surface, from, to, value / largest);
      }
    }
  });

  context.textAlign = 'center';
  columns.forEach(({ title, tiles, undrawn }, column) => {
    const centre = margin + column * pitch + size / 2;
    context.fillStyle = colors.muted;
    context.fillText(title, centre, 12, pitch - 4);
    if (undrawn > 0) context.fillText(`+${undrawn} more`, centre, height - 4, pitch - 4);
    tiles.forEach((tile, at) => {
      const place = places[column][at];
      drawTile(surface, place, tile, props.snapshot.ranges.length);
      if (tile.name) context.fillText(shortened(tile.name, 12), centre, place.top + size + 12, size + 2 * margin);
    });
  });
}
