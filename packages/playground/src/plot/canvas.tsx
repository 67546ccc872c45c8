import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Colors, readColors } from './colors.ts';

/** Somewhere to draw, in CSS pixels. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  readonly colors: Colors;
}

interface CanvasProps {
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  /** In CSS pixels. It is as wide as its parent. */
  readonly height: number;
  draw(surface: Surface): void;
  /** A press or a drag, in CSS pixels. Give keyboards another way to do the same. */
  onPoint?(x: number, y: number): void;
}

/** Draws on every render, and again when its width, the screen's density or the colour scheme changes. */
export function Canvas({ label, height, draw, onPoint }: CanvasProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const [look, setLook] = useState<{ width: number; density: number; colors: Colors }>();

  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const measure = (): void => setLook({ width: canvas.clientWidth, density: devicePixelRatio, colors: readColors() });
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    const queries = ['(prefers-color-scheme: dark)', `(resolution: ${look?.density ?? 1}dppx)`].map(matchMedia);
    for (const query of queries) query.onchange = measure;
    return () => {
      observer.disconnect();
      for (const query of queries) query.onchange = null;
    };
  }, [look?.density]);

  useLayoutEffect(() => {
    const context = element.current?.getContext('2d');
    if (!context || !look?.width) return;
    const { width, density, colors } = look;
    context.reset();
    context.scale(density, density);
    context.font = '11px system-ui, sans-serif';
    draw({ context, width, height, colors });
  });

  const point = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    if (buttons === 1) onPoint?.(offsetX, offsetY);
  };
  return (
    <canvas
      ref={element}
      role="img"
      aria-label={label}
      class={onPoint ? 'pointable' : undefined}
      style={{ height: `${height}px` }}
      width={look && Math.round(look.width * look.density)}
      height={look && Math.round(height * look.density)}
      onPointerDown={point}
      onPointerMove={point}
    />
  );
}
