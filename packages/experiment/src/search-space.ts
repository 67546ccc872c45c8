import type { Json, SearchRange } from '@radiograd/regressors';

export type SearchSpace = Readonly<Record<string, SearchRange>>;
export type Candidate = Readonly<Record<string, Json>>;

/**
 * Settings as coordinates from 0 to 1, so that the search need not know their types or scales. NaN marks an axis
 * that has no place for them, such as the width of a third layer where there are two.
 */
export type Point = readonly number[];

/** How many unordered choices share an axis in equal parts, or 0 if the axis is a scale. */
export type Axis = number;

type Scale = Extract<SearchRange, { low: number }>;

const lengthScale = ([low, high]: readonly [number, number]): Scale => ({ low, high, integer: true });

/** A scale's ends, as logarithms if it has `log`. Whole numbers reach half a step further, to be equally likely. */
function endsOf({ low, high, log, integer }: Scale): number[] {
  const ends = integer ? [low - 0.5, high + 0.5] : [low, high];
  return log ? ends.map(Math.log) : ends;
}

/** A list takes one axis for its length, then axes for as many items as it can have. */
function axesOfRange(range: SearchRange): Axis[] {
  if ('choices' in range) return [range.choices.length];
  if ('each' in range) return [0, ...Array.from({ length: range.length[1] }, () => axesOfRange(range.each)).flat()];
  return [0];
}

/** Takes the range's coordinates off the front of the list and returns the value there. */
function takeValue(range: SearchRange, coordinates: number[]): Json {
  if ('each' in range) {
    const length = takeValue(lengthScale(range.length), coordinates) as number;
    return Array.from({ length: range.length[1] }, () => takeValue(range.each, coordinates)).slice(0, length);
  }
  const coordinate = coordinates.shift() as number;
  if ('choices' in range) return range.choices[Math.floor(coordinate * range.choices.length)];
  const [from, to] = endsOf(range);
  const place = from + coordinate * (to - from);
  const value = range.log ? Math.exp(place) : place;
  // Three digits are as many as matter, and as many as a user would type.
  const rounded = range.integer ? Math.round(value) : Number(value.toPrecision(3));
  return Math.min(Math.max(rounded, range.low), range.high);
}

function coordinatesOf(range: SearchRange, value: Json | undefined): number[] {
  if ('each' in range) {
    const items = Array.isArray(value) ? value : undefined;
    const each = Array.from({ length: range.length[1] }, (_, at) => coordinatesOf(range.each, items?.[at]));
    return [...coordinatesOf(lengthScale(range.length), items?.length), ...each.flat()];
  }
  if ('choices' in range) {
    const place = range.choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(value));
    return [place < 0 ? Number.NaN : (place + 0.5) / range.choices.length];
  }
  if (typeof value !== 'number') return [Number.NaN];
  const [from, to] = endsOf(range);
  return [Math.min(Math.max(((range.log ? Math.log(value) : value) - from) / (to - from), 0), 1)];
}

export function axesOf(space: SearchSpace): Axis[] {
  return Object.values(space).flatMap(axesOfRange);
}

export function candidateAt(space: SearchSpace, point: Point): Candidate {
  const coordinates = [...point];
  return Object.fromEntries(Object.entries(space).map(([name, range]) => [name, takeValue(range, coordinates)]));
}

export function pointOf(space: SearchSpace, candidate: Candidate): Point {
  return Object.entries(space).flatMap(([name, range]) => coordinatesOf(range, candidate[name]));
}
