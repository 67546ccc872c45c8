import type { Model } from '../model.ts';
import { treeSearch } from './kd-tree.ts';
import { Neighborhood } from './neighborhood.ts';

/** A training row near a query. Rows with equal features are one neighbour, with their mean targets. */
export interface Neighbor {
  readonly features: readonly number[];
  readonly targets: readonly number[];
  /** The length of its difference from the query, once each column is multiplied by the model's `stretch`. */
  readonly distance: number;
  /** Its share of the prediction. The shares add up to 1. */
  readonly weight: number;
}

/** The rows that KNN averages for one row of features, nearest first. */
export function neighborsOf({ fitted, features, targets }: Model<'knn'>, query: readonly number[]): Neighbor[] {
  const { details, arrays } = fitted;
  const nearest = new Neighborhood(arrays, details.neighbors);
  nearest.moveTo(Float64Array.from(query), 0);
  treeSearch(arrays, nearest)();
  const members = nearest.members(details.byDistance);
  const totalWeight = members.reduce((sum, { weight }) => sum + weight, 0);
  return members.map(({ point, distance, weight }) => ({
    features: [...arrays.points.subarray(point * features, (point + 1) * features)],
    targets: [...arrays.targets.subarray(point * targets, (point + 1) * targets)],
    distance: Math.sqrt(distance),
    weight: weight / totalWeight,
  }));
}
