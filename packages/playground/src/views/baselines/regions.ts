import type { TreeNode } from '@radiograd/regressors';
import type { Range } from './picture.ts';

interface Place {
  /** A range for each input. */
  readonly box: readonly Range[];
  readonly depth: number;
  readonly rows: number;
  readonly holdsQuery: boolean;
}

interface Leaf extends Place {
  readonly prediction: number;
}

interface Test extends Place {
  readonly column: number;
  readonly threshold: number;
  readonly sides: readonly [below: Region, above: Region];
}

/** A tree's node, with the part of the inputs' space that reaches it. */
export type Region = Leaf | Test;

type Point = ArrayLike<number>;

export function regionsOf(
  node: TreeNode,
  box: readonly Range[],
  rows: readonly Point[],
  query?: Point,
  depth: number = 0,
): Region {
  const place = { box, depth, rows: rows.length, holdsQuery: query !== undefined };
  if ('prediction' in node) return { ...place, ...node };
  const { column, threshold } = node;
  const [low, high] = box[column];
  const side = (child: TreeNode, range: Range, holds: (point: Point) => boolean): Region =>
    regionsOf(child, box.with(column, range), rows.filter(holds), query && holds(query) ? query : undefined, depth + 1);
  const below = side(node.below, [low, threshold], (point) => point[column] <= threshold);
  const above = side(node.above, [threshold, high], (point) => point[column] > threshold);
  return { ...place, column, threshold, sides: [below, above] };
}

/** The region and all those inside it. */
export const flatten = (region: Region): Region[] => [
  region,
  ...('sides' in region ? region.sides.flatMap(flatten) : []),
];

/** From left to right. */
export const leavesOf = (root: Region): Leaf[] => flatten(root).filter((region) => 'prediction' in region);
