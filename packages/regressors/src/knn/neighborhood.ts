/** The training rows as KNN keeps them. Each run of `LEAF_POINTS` points is a leaf of the k-d tree. */
export type Points = {
  /** The distinct rows, in the user's units. */
  readonly points: Float64Array;
  /** For each point, how many training rows it stands for, and their mean targets. */
  readonly counts: Int32Array;
  readonly targets: Float64Array;
  /** What a difference in each column is multiplied by before it is squared. */
  readonly stretch: Float64Array;
};

export const LEAF_POINTS = 16;

export const countLeaves = (points: number): number => Math.ceil(points / LEAF_POINTS);

/**
 * The nearest points to one query among the leaves scanned so far. A search only chooses which leaves to scan, so
 * every search gives the same exact answer. All distances are squared.
 */
export class Neighborhood {
  /** The distance of the k-th nearest row. Nothing beyond it can matter. */
  radius = Infinity;
  private size = 0;
  /** Nearest first, and with every point that ties at the radius. */
  private readonly found: Int32Array;
  private readonly distances: Float64Array;
  readonly query: Float64Array;
  private readonly training: Points;
  private readonly neighbors: number;

  constructor(training: Points, neighbors: number) {
    this.training = training;
    this.neighbors = neighbors;
    this.found = new Int32Array(training.counts.length);
    this.distances = new Float64Array(training.counts.length);
    this.query = new Float64Array(training.stretch.length);
  }

  /** Starts again, around one row of a table. */
  moveTo(queries: Float64Array, row: number): void {
    const { query } = this;
    for (let column = 0; column < query.length; column++) query[column] = queries[row * query.length + column];
    this.radius = Infinity;
    this.size = 0;
  }

  scanLeaf(leaf: number): void {
    const { query } = this;
    const { points, counts, stretch } = this.training;
    const end = Math.min((leaf + 1) * LEAF_POINTS, counts.length);
    for (let point = leaf * LEAF_POINTS; point < end; point++) {
      const start = point * query.length;
      let distance = 0;
      for (let column = 0; column < query.length; column++) {
        const difference = (points[start + column] - query[column]) * stretch[column];
        distance += difference * difference;
      }
      if (distance <= this.radius) this.admit(point, distance);
    }
  }

  private admit(point: number, distance: number): void {
    const { found, distances } = this;
    let place = this.size++;
    for (; place > 0 && distances[place - 1] > distance; place--) {
      distances[place] = distances[place - 1];
      found[place] = found[place - 1];
    }
    distances[place] = distance;
    found[place] = point;

    let rows = 0;
    for (place = 0; place < this.size && rows < this.neighbors; place++) rows += this.training.counts[found[place]];
    if (rows < this.neighbors) return;
    this.radius = distances[place - 1];
    while (distances[this.size - 1] > this.radius) this.size--;
  }

  /**
   * Writes the neighbours' mean targets into one row of the predictions. Rows that tie for the last places share them
   * equally, so the order of the training rows does not matter.
   */
  average(byDistance: boolean, predictions: Float64Array, row: number): void {
    const { found, distances, size, radius } = this;
    const { counts, targets } = this.training;
    let inside = 0;
    let tied = 0;
    for (let place = 0; place < size; place++) {
      if (distances[place] < radius) inside += counts[found[place]];
      else tied += counts[found[place]];
    }

    const width = targets.length / counts.length;
    let totalWeight = 0;
    for (let place = 0; place < size; place++) {
      const point = found[place];
      const share = distances[place] < radius ? 1 : Math.min(1, (this.neighbors - inside) / tied);
      // Relative to the nearest point, so that an exact match takes all the weight without a division by zero.
      const closeness = byDistance && distances[place] > distances[0] ? Math.sqrt(distances[0] / distances[place]) : 1;
      const weight = counts[point] * share * closeness;
      totalWeight += weight;
      for (let target = 0; target < width; target++) {
        const at = row * width + target;
        predictions[at] += (targets[point * width + target] - predictions[at]) * (weight / totalWeight);
      }
    }
  }
}
