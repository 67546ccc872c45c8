/** A canvas cannot read CSS variables, so the design tokens are looked up for it here. */
import { rgb } from 'd3-color';
import { scaleLinear } from 'd3-scale';

const TOKENS = ['text', 'muted', 'line', 'surface', 'sunken', 'blue', 'orange', 'green', 'purple', 'red'] as const;

export type ColorName = (typeof TOKENS)[number];
export type Colors = Readonly<Record<ColorName, string>>;

export function readColors(): Colors {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Colors;
}

export type ColorScale = (value: number) => string;

/** Blue for low values and orange for high ones, through the page's own background. It suits colour-blind eyes. */
export function divergingScale(colors: Colors, low: number, high: number): ColorScale {
  return scaleLinear([low, (low + high) / 2, high], [colors.blue, colors.sunken, colors.orange]).clamp(true);
}

/** Each costs a call of the colour scale, and a view may draw dozens of pictures in a frame. */
const SHADES = 64;

/**
 * A grid of values as a picture with one pixel each, to be stretched by `drawImage`. The first row is the bottom one,
 * as in `gridOver`. `color` is sampled from `low` to `high`.
 */
export function heatImage(
  values: ArrayLike<number>,
  columns: number,
  color: ColorScale,
  [low, high]: readonly [number, number],
): OffscreenCanvas {
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => rgb(color(low + ((high - low) * shade) / SHADES)));
  const rows = values.length / columns;
  const image = new ImageData(columns, rows);
  for (let at = 0; at < values.length; at++) {
    const shade = Math.round((SHADES * (values[at] - low)) / (high - low)) || 0;
    const { r, g, b } = shades[Math.max(0, Math.min(SHADES, shade))];
    const pixel = 4 * ((rows - 1 - Math.floor(at / columns)) * columns + (at % columns));
    image.data[pixel] = r;
    image.data[pixel + 1] = g;
    image.data[pixel + 2] = b;
    image.data[pixel + 3] = 255;
  }
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}
