/** How a recording of a converter's counts uses its range, which shows overload and a wrong datatype. */
import type { Recording } from '@radiograd/core';

export interface Levels {
  /** The share of the power that lies in values at either end of the range. */
  readonly clippedShare: number;
  /** The share of the samples in the range's corners, where a signal whose phase turns cannot go without clipping. */
  readonly cornerShare: number;
}

export interface LevelMeter {
  add(values: Float64Array): void;
  levels(): Levels;
}

/** A full-scale tone stays within this radius under any likely imbalance. */
const CORNER_RADIUS = 1.05;
/** Evenly spread bytes put 15% there, and a signed type that is read as unsigned, or the reverse, nearly all. */
const MOST_IN_CORNERS = 0.1;

/** It looks at one sample in `step`. Floats have no ends to their range, so it finds nothing in them. */
export function levelMeter({ fullScale, isRounded }: Recording, step: number = 1): LevelMeter {
  // A 12-bit converter's counts may lie in the top of 16 bits.
  const end = fullScale - Math.max(1, fullScale / 2048);
  const sums = { samples: 0, corners: 0, energy: 0, clippedEnergy: 0 };
  return {
    add(values: Float64Array): void {
      for (let at = 0; isRounded && at < values.length; at += 2 * step) {
        const ii = values[at] * values[at];
        const qq = values[at + 1] * values[at + 1];
        sums.samples++;
        sums.energy += ii + qq;
        if (ii + qq > (CORNER_RADIUS * fullScale) ** 2) sums.corners++;
        if (ii >= end * end) sums.clippedEnergy += ii;
        if (qq >= end * end) sums.clippedEnergy += qq;
      }
    },
    levels: () => ({
      clippedShare: sums.clippedEnergy / sums.energy || 0,
      cornerShare: sums.corners / sums.samples || 0,
    }),
  };
}

/** Why the values cannot be trusted, if more than `mostClipped` of their power is clipped or they look misread. */
export function doubtAboutLevels({ clippedShare, cornerShare }: Levels, mostClipped: number): string | undefined {
  if (clippedShare > 0 && cornerShare > MOST_IN_CORNERS) {
    return (
      'The values fill their whole range, so either the datatype is wrong or the receiver was overloaded. Check ' +
      'signed against unsigned, the width and the byte order, or record again with less gain.'
    );
  }
  if (clippedShare <= mostClipped) return undefined;
  return `${(100 * clippedShare).toFixed(0)}% of the power is in clipped values, which distorts the imbalance. Record again with less gain.`;
}
