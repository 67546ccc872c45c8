/** The few functions that a C file may need. One is written only if the graph has an op that calls it. */
import type { Dtype } from '@radiograd/tensor';
import type { Value } from '../graph.ts';
import { C_TYPES } from './syntax.ts';

const BITS = {
  float32: { type: 'uint32_t', magnitude: '0x7fffffffu', infinity: '0x7f800000u' },
  float64: { type: 'uint64_t', magnitude: '0x7fffffffffffffffu', infinity: '0x7ff0000000000000u' },
};

function isNan(prefix: string, dtype: Dtype): string {
  const { type, magnitude, infinity } = BITS[dtype];
  return `/* By its bits, since -ffast-math lets a compiler assume that x == x. */
static int ${prefix}_is_nan(${C_TYPES[dtype]} x) {
  ${type} bits;
  memcpy(&bits, &x, sizeof bits);
  return (bits & ${magnitude}) > ${infinity};
}`;
}

function place(prefix: string): string {
  return `/* A list of these ends with a NULL text, whose place stands for every other text. */
struct ${prefix}_spelling {
  const char *text;
  int place;
};

static int ${prefix}_place(const char *text, const struct ${prefix}_spelling *known) {
  while (known->text && !(text && strcmp(text, known->text) == 0)) known++;
  return known->place;
}`;
}

function row(prefix: string): string {
  return `/* An index that the network computed, kept inside its array. */
static long ${prefix}_row(float index, long rows) {
  return index >= (float)rows ? rows - 1 : index > 0 ? (long)index : 0;
}`;
}

export function helpersFor(values: readonly Value[], prefix: string): string[] {
  const helpers = values.flatMap(({ op, dtype }) => {
    if (op.kind === 'isNaN') return isNan(prefix, dtype);
    if (op.kind === 'lookup') return place(prefix);
    return op.kind === 'gather' || op.kind === 'scatterAdd' ? row(prefix) : [];
  });
  return [...new Set(helpers)];
}
