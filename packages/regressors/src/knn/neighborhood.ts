/** The training rows as KNN keeps them. */
export type Points = {
  /** The distinct rows, in the user's units. */
  readonly points: Float64Array;
  /** For each point, how many training rows it stands for, and their mean targets. */
  readonly counts: Int32Array;
  readonly targets: Float64Array;
  /** What a difference in each column is multiplied by before it is squared. */
  readonly stretch: Float64Array;
  readonly centre: Float64Array;
};

/** The most points that may wait to be measured. */
export const MOST_QUEUED = 1024;

const square = (value: number): number => value * value;

/**
 * The nearest points to one query among those measured so far. A search only chooses which points to measure, so
 * every search gives the same exact answer. All distances are squared.
 */
export class Neighborhood {
  /** The distance of the k-th nearest row. Nothing beyond it can matter. */
  radius = Infinity;
  /** How many points are kept, and how many training rows they stand for. */
  private size = 0;
  private rows = 0;
  /** Nearest first, and with every point that ties at the radius. */
  private found: Int32Array = new Int32Array();
  private distances: Float64Array = new Float64Array();
  private readonly queue: Int32Array = new Int32Array(MOST_QUEUED);
  private queued = 0;
  readonly query: Float64Array;
  readonly training: Points;
  readonly neighbors: number;

  constructor(training: Points, neighbors: number) {
    this.training = training;
    this.neighbors = neighbors;
    this.query = new Float64Array(training.stretch.length);
  }

  /** Starts again, around one row of a table. */
  moveTo(queries: Float64Array, row: number): void {
    const { query } = this;
    for (let column = 0; column < query.length; column++) query[column] = queries[row * query.length + column];
    this.radius = Infinity;
    this.size = 0;
    this.rows = 0;
  }

  /** Queues a run of points for `measure`. */
  add(first: number, count: number): void {
    const end = Math.min(first + count, this.training.counts.length);
    for (let point = first; point < end; point++) this.queue[this.queued++] = point;
  }

  /** Measures the queued points four at a time, which shares the query's loads and keeps four sums in flight. */
  measure(): void {
    const { query, queue } = this;
    const { points, stretch } = this.training;
    const columns = query.length;
    const last = this.queued - 1;
    this.queued = 0;
    for (let at = 0; at <= last; at += 4) {
      const a = queue[at] * columns;
      const b = queue[Math.min(at + 1, last)] * columns;
      const c = queue[Math.min(at + 2, last)] * columns;
      const d = queue[Math.min(at + 3, last)] * columns;
      let toA = 0;
      let toB = 0;
      let toC = 0;
      let toD = 0;
      for (let column = 0; column < columns; column++) {
        const value = query[column];
        const factor = stretch[column];
        toA += square((points[a + column] - value) * factor);
        toB += square((points[b + column] - value) * factor);
        toC += square((points[c + column] - value) * factor);
        toD += square((points[d + column] - value) * factor);
      }
      if (toA <= this.radius) this.admit(queue[at], toA);
      if (toB <= this.radius && at + 1 <= last) this.admit(queue[at + 1], toB);
      if (toC <= this.radius && at + 2 <= last) this.admit(queue[at + 2], toC);
      if (toD <= this.radius && at + 3 <= last) this.admit(queue[at + 3], toD);
    }
  }

  /** Ties could need room for every point, but setting that aside would take longer than a query. */
  private grow(): void {
    const { found, distances } = this;
    this.found = new Int32Array(2 * (found.length + this.neighbors));
    this.distances = new Float64Array(this.found.length);
    this.found.set(found);
    this.distances.set(distances);
  }

  private admit(point: number, distance: number): void {
    if (this.size === this.found.length) this.grow();
    const { found, distances, neighbors } = this;
    const { counts } = this.training;
    let place = this.size++;
    for (; place > 0 && distances[place - 1] > distance; place--) {
      distances[place] = distances[place - 1];
      found[place] = found[place - 1];
    }
    distances[place] = distance;
    found[place] = point;
    this.rows += counts[point];
    if (this.rows < neighbors || distance === this.radius) return;

    // Walks in from the far end to the k-th row, then drops what lies beyond it.
    place = this.size - 1;
    for (let nearer = this.rows - counts[found[place]]; nearer >= neighbors; nearer -= counts[found[place]]) place--;
    this.radius = distances[place];
    while (distances[this.size - 1] > this.radius) this.rows -= counts[found[--this.size]];
  }

  /** Rows that tie for the last places share them equally, so the order of the training rows does not matter. */
  private shareOfTied(): number {
    const { found, distances, size, radius } = this;
    const { counts } = this.training;
    let inside = 0;
    let tied = 0;
    for (let place = 0; place < size; place++) {
      if (distances[place] < radius) inside += counts[found[place]];
      else tied += counts[found[place]];
    }
    return Math.min(1, (this.neighbors - inside) / tied);
  }

  private weightAt(place: number, byDistance: boolean, shareOfTied: number): number {
    const { distances } = this;
    const share = distances[place] < this.radius ? 1 : shareOfTied;
    // Relative to the nearest point, so that an exact match takes all the weight without a division by zero.
    const closeness = byDistance && distances[place] > distances[0] ? Math.sqrt(distances[0] / distances[place]) : 1;
    return this.training.counts[this.found[place]] * share * closeness;
  }

  /** The points that `average` reads, nearest first. */
  members(byDistance: boolean): { point: number; distance: number; weight: number }[] {
    const shareOfTied = this.shareOfTied();
    return Array.from(this.found.subarray(0, this.size), (point, place) => ({
      point,
      distance: this.distances[place],
      weight: this.weightAt(place, byDistance, shareOfTied),
    }));
  }

  /** Writes the neighbours' mean targets into one row of the predictions. */
  average(byDistance: boolean, predictions: Float64Array, row: number): void {
    const { found, size } = this;
    const { counts, targets } = this.training;
    const shareOfTied = this.shareOfTied();
    const width = targets.length / counts.length;
    let totalWeight = 0;
    for (let place = 0; place < size; place++) {
      const point = found[place];
      const weight = this.weightAt(place, byDistance, shareOfTied);
      totalWeight += weight;
      for (let target = 0; target < width; target++) {
        const at = row * width + target;
        predictions[at] += (targets[point * width + target] - predictions[at]) * (weight / totalWeight);
      }
    }
  }
}
