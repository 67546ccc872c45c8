// Plot and linkedom take a while to load, so import this module only once there is something to draw.
import { type Figure, figureFormat } from '../figure.ts';
import { renderFigurePage } from '../html.ts';
import { drawFigure } from './svg.ts';

/** The contents of a file that shows the figure by itself: SVG or an HTML page, as the path's extension says. */
export function renderFigureFile(figure: Figure, path: string): string {
  return figureFormat(path) === 'svg' ? drawFigure(figure, true) : renderFigurePage(figure);
}
