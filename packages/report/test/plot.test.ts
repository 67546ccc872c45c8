import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { renderFigureFile } from '../src/plot/index.ts';

const figureOf = (series, y = {}) => ({ title: 'T', panels: [{ x: { label: 'x' }, y: { label: 'y', ...y }, series }] });

function select(figure, selector) {
  return [
    ...new DOMParser().parseFromString(renderFigureFile(figure, 'a.svg'), 'image/svg+xml').querySelectorAll(selector),
  ];
}

test('the extension picks the format', () => {
  const figure = figureOf([]);
  expect(renderFigureFile(figure, 'a.SVG')).toMatch(/^<svg xmlns=/);
  expect(renderFigureFile(figure, 'a.html')).toMatch(/^<!doctype html>.*<svg/s);
  expect(() => renderFigureFile(figure, 'a.svg.png')).toThrow(/"a.svg.png".*\.svg or \.html/);
});

test('a logarithmic axis spaces decades evenly, and leaves out what it cannot show', () => {
  const figure = figureOf([{ style: 'dots', x: [1, 2, 3, 4, 5], y: [1, 1e-3, 1e-6, 0, Infinity] }], { log: true });
  const [top, middle, bottom, ...rest] = select(figure, 'circle').map((dot) => Number(dot.getAttribute('cy')));
  expect([middle - top, rest]).toEqual([expect.closeTo(bottom - middle, 0), []]);
  expect(bottom).toBeGreaterThan(top + 100);
  const ticks = select(figure, '[aria-label="y-axis tick label"] text').map((tick) => tick.textContent);
  expect(ticks).toEqual(['10⁻⁶', '10⁻⁵', '10⁻⁴', '10⁻³', '10⁻²', '10⁻¹', '1']);
});

test('series of one name share a colour and an entry in the legend', () => {
  const series = ['a', 'b', 'a', undefined].map((name) => ({ name, style: 'curve', x: [0, 1], y: [0, 1] }));
  const [a, b, again, guide] = select(figureOf(series), '[aria-label=line] [stroke]').map((line) =>
    line.getAttribute('stroke'),
  );
  expect([new Set([a, b, guide]).size, again]).toEqual([3, a]);
  expect(select(figureOf(series), 'text').filter((text) => text.textContent === 'a')).toHaveLength(1);
});

test.each(['curve', 'line', 'dashes', 'dots', 'bars'])('%s with no point, one, or a gap draws no NaN', (style) => {
  for (const y of [[], [2], [1, Number.NaN, 3], [0, 0]]) {
    for (const log of [false, true]) {
      const series = { name: 'a', style, x: y.map((_, at) => at), y, low: y, high: y };
      expect(renderFigureFile(figureOf([series], { log }), 'a.svg')).not.toMatch(/NaN|Infinity|undefined/);
    }
  }
});

test('every tick of a logarithmic axis has its label', () => {
  const figure = figureOf([{ style: 'curve', x: [0, 1], y: [1e-3, 0.5] }], { log: true });
  const ticks = select(figure, '[aria-label="y-axis tick label"] text').map((tick) => tick.textContent);
  expect(ticks.join(' ')).toBe('0.001 0.002 0.005 0.01 0.02 0.05 0.1 0.2 0.5');
});
