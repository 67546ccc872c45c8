import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Range } from '../picture.ts';
import { flatten, leavesOf, type Region } from '../regions.ts';
import type { Scene } from '../scenes.ts';
import { formatIn } from './formats.ts';

/** In pixels. */
const LEAF_WIDTH = 72;
const LEVEL_HEIGHT = 62;

/** A paler form of the map's colours, to put text on. */
function tintOf(prediction: number, [low, high]: Range): string {
  const side = (2 * (prediction - low)) / (high - low) - 1;
  return `color-mix(in srgb, var(${side < 0 ? '--blue' : '--orange'}) ${55 * Math.abs(side)}%, var(--surface))`;
}

/** The leaves are evenly spaced, and a test stands midway between its sides. A wide tree scrolls to follow the query. */
export function TreeDiagram({ root, inputs, target }: Scene<'tree'>): JSX.Element {
  const [regions, leaves] = [flatten(root), leavesOf(root)];
  const shareAcross = (region: Region): number =>
    'sides' in region
      ? (shareAcross(region.sides[0]) + shareAcross(region.sides[1])) / 2
      : (leaves.indexOf(region) + 0.5) / leaves.length;
  const left = (region: Region): string => `${100 * shareAcross(region)}%`;
  const top = ({ depth }: Region): number => (depth + 0.5) * LEVEL_HEIGHT;

  const element = useRef<HTMLDivElement>(null);
  const queryAcross = shareAcross(leaves.find(({ holdsQuery }) => holdsQuery) ?? root);
  useEffect(() => {
    const diagram = element.current as HTMLDivElement;
    diagram.scrollLeft = queryAcross * diagram.scrollWidth - diagram.clientWidth / 2;
  }, [queryAcross]);

  const branches = regions.flatMap((region) => ('sides' in region ? region.sides.map((side) => [region, side]) : []));
  const size = {
    minWidth: `${LEAF_WIDTH * leaves.length}px`,
    height: `${Math.max(...leaves.map(top)) + LEVEL_HEIGHT / 2}px`,
  };
  return (
    <div class="tree-diagram" ref={element}>
      <div style={size}>
        <svg aria-hidden="true">
          {branches.map(([test, side], place) => (
            <line
              key={place}
              class={side.holdsQuery ? 'taken' : undefined}
              x1={left(test)}
              y1={top(test)}
              x2={left(side)}
              y2={top(side)}
            />
          ))}
        </svg>
        {regions.map((region, place) => (
          <p
            key={place}
            class={region.holdsQuery ? 'taken' : undefined}
            style={{
              left: left(region),
              top: `${top(region)}px`,
              background: 'sides' in region ? 'var(--surface)' : tintOf(region.prediction, target.domain),
            }}
          >
            {'sides' in region ? (
              <span title={inputs[region.column].label}>
                <i>{inputs[region.column].label}</i> ≤ {formatIn(inputs[region.column])(region.threshold)}
              </span>
            ) : (
              <b>{formatIn(target)(region.prediction)}</b>
            )}
            <small>{region.rows === 1 ? '1 row' : `${region.rows} rows`}</small>
          </p>
        ))}
      </div>
    </div>
  );
}
