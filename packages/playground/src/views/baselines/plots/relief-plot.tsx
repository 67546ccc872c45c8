import { rowOf } from '@radiograd/core';
import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { Canvas, type Surface } from '../../../plot/canvas.tsx';
import { divergingScale } from '../../../plot/colors.ts';
import {
  dotRadius,
  drawBand,
  drawDot,
  drawQuery,
  type Pixel,
  type PlotProps,
  type Point,
  pointsOf,
  strokePath,
  tracePath,
} from './marks.ts';

type ReliefProps = PlotProps & { readonly turnDegrees: number };

/** How far above the floor the eye is, in radians. */
const TILT = 0.45;
/** Half the target's range, where half an input's is 1. */
const RISE = 0.8;
const FACETS_A_SIDE = 24;
/** In order around a square. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

interface Camera {
  pixel(point: Point): Pixel;
  /** Along the floor, away from the eye. */
  depth(point: Point): number;
}

/** An orthographic view of the box that the inputs and the target span. */
function cameraOf({ width, height }: Surface, { picture: { inputs, target }, turnDegrees }: ReliefProps): Camera {
  const [first, second] = inputs.map(({ domain }) => scaleLinear(domain, [-1, 1]));
  const rise = scaleLinear(target.domain, [-RISE, RISE]);
  const turn = (turnDegrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const zoom = Math.min(width / 3, height / 2.75);
  const depth = ([a, b]: Point): number => first(a) * sin + second(b) * cos;
  return {
    depth,
    pixel: (point) => [
      width / 2 + zoom * (first(point[0]) * cos - second(point[1]) * sin),
      height / 2 - zoom * (depth(point) * Math.sin(TILT) + rise(point[2]) * Math.cos(TILT)),
    ],
  };
}

function drawFloor(surface: Surface, camera: Camera, { inputs, target }: PlotProps['picture']): void {
  const { context, colors } = surface;
  const [[left, right], [near, far]] = inputs.map(({ domain }) => domain);
  const [floor, ceiling] = target.domain;
  const corners = CORNERS.map((ends) => ends.map((end, input) => inputs[input].domain[end]));
  const outline = [...corners, corners[0]].map((corner) => camera.pixel([...corner, floor]));
  strokePath(surface, outline, colors.muted, 0.6);
  for (const corner of corners) {
    strokePath(surface, [camera.pixel([...corner, floor]), camera.pixel([...corner, ceiling])], colors.muted, 0.25);
  }
  context.fillStyle = colors.muted;
  context.textAlign = 'center';
  const edgeMiddles = [
    [near, far].map((edge) => [(left + right) / 2, edge, floor]),
    [left, right].map((edge) => [edge, (near + far) / 2, floor]),
  ];
  edgeMiddles.forEach(([one, other], input) => {
    const [across, down] = camera.pixel(camera.depth(one) < camera.depth(other) ? one : other);
    context.fillText(inputs[input].label, across, down + 22, surface.width / 2);
  });
}

/** The surface where two lines cross, of a mesh that is coarser than the grid. */
function meshPoint({ grid, surface }: PlotProps['picture'], across: number, up: number): Point {
  const cells = Math.sqrt(grid.rows);
  const cellAt = (line: number): number => Math.round((line * (cells - 1)) / FACETS_A_SIDE);
  const cell = cellAt(up) * cells + cellAt(across);
  return [...rowOf(grid, cell), surface[cell]];
}

function facetsOf(picture: PlotProps['picture']): Point[][] {
  return Array.from({ length: FACETS_A_SIDE ** 2 }, (_, facet) => {
    const [across, up] = [facet % FACETS_A_SIDE, Math.floor(facet / FACETS_A_SIDE)];
    return CORNERS.map(([right, back]) => meshPoint(picture, across + right, up + back));
  });
}

/** Whole sheets above and below the surface would hide it, so the tube is shown where the box's walls cut it. */
function drawTube(surface: Surface, camera: Camera, picture: PlotProps['picture'], halfWidth: number): void {
  const lines = Array.from({ length: FACETS_A_SIDE + 1 }, (_, line) => line);
  const walls = [0, FACETS_A_SIDE].flatMap((edge) => [
    lines.map((line) => meshPoint(picture, line, edge)),
    lines.map((line) => meshPoint(picture, edge, line)),
  ]);
  for (const wall of walls) {
    const [above, below] = [halfWidth, -halfWidth].map((rise) =>
      wall.map(([a, b, y]) => camera.pixel([a, b, y + rise])),
    );
    drawBand(surface, above, below);
  }
}

/** The painter's algorithm: far things first. The surface is translucent, so that rows behind it still show. */
function drawRelief(surface: Surface, props: ReliefProps): void {
  const { context, colors } = surface;
  const { picture, marks } = props;
  const camera = cameraOf(surface, props);
  const colorOf = divergingScale(colors, ...picture.target.domain);
  drawFloor(surface, camera, picture);

  function drawFacet(corners: Point[]): void {
    const outline = corners.map(camera.pixel);
    tracePath(surface, outline);
    context.fillStyle = colorOf((corners[0][2] + corners[2][2]) / 2);
    context.globalAlpha = 0.8;
    context.fill();
    strokePath(surface, outline.slice(0, 3), colors.muted, 0.25);
  }
  function drawRow(point: Point, row: number): void {
    const pixel = camera.pixel(point);
    if (marks.stems) strokePath(surface, [pixel, camera.pixel(point.with(2, marks.stems[row]))], colors.red, 0.8);
    drawDot(surface, pixel, dotRadius(picture.train) - 0.75, colors.text, 'transparent');
  }
  const pieces = [
    ...facetsOf(picture).map((corners) => ({
      depth: (camera.depth(corners[0]) + camera.depth(corners[2])) / 2,
      draw: () => drawFacet(corners),
    })),
    ...pointsOf(picture.train).map((point, row) => ({ depth: camera.depth(point), draw: () => drawRow(point, row) })),
  ];
  for (const { draw } of pieces.sort((a, b) => b.depth - a.depth)) draw();

  if (marks.tube) drawTube(surface, camera, picture, marks.tube);
  for (const point of marks.ringed?.points ?? []) drawDot(surface, camera.pixel(point), 5, 'transparent', colors.text);
  if (marks.query) drawQuery(surface, camera.pixel([...marks.query.at, marks.query.prediction]));
}

/** A fit to two inputs from the side, with height for the target. */
export function ReliefPlot(props: ReliefProps): JSX.Element {
  return <Canvas label={props.label} height={props.height} draw={(surface) => drawRelief(surface, props)} />;
}
