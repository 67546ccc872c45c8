import type { Random } from '@radiograd/core';
import type { Feature } from './features.ts';

/** Draws the columns that a node tries. Those of one bundle are drawn singly, but tallied together. */
export interface ColumnDraw {
  /** Starts on a new node. */
  restart(): void;
  /** Draws a share of the columns from those left, and gives their features in random order: none if none is left. */
  next(): number[];
  /** For each bundle, 1 at the code of each column that is in the last draw. */
  readonly drawnCodes: readonly (Uint8Array | undefined)[];
}

export function columnDraw(features: readonly Feature[], share: number, random: Random): ColumnDraw {
  const columns = features.flatMap((feature, index) =>
    feature.kind === 'bundle'
      ? feature.members.map((_, member) => ({ feature: index, code: member + 1 }))
      : { feature: index, code: 0 },
  );
  const drawnCodes = features.map((each) =>
    each.kind === 'bundle' ? new Uint8Array(each.members.length + 1) : undefined,
  );
  const size = Math.max(1, Math.round(share * columns.length));
  const lastDrawOf = new Float64Array(features.length);
  let draws = 0;
  let taken = 0;

  function next(): number[] {
    const drawn: number[] = [];
    draws++;
    for (const end = Math.min(taken + size, columns.length); taken < end; taken++) {
      // One step of a shuffle. It also breaks ties between features at random.
      const place = taken + random.integer(columns.length - taken);
      const column = columns[place];
      columns[place] = columns[taken];
      columns[taken] = column;

      const codes = drawnCodes[column.feature];
      if (lastDrawOf[column.feature] !== draws) {
        lastDrawOf[column.feature] = draws;
        drawn.push(column.feature);
        codes?.fill(0);
      }
      if (codes) codes[column.code] = 1;
    }
    return drawn;
  }

  function restart(): void {
    taken = 0;
  }

  return { restart, next, drawnCodes };
}
