// Seeded damage, for any format: to bytes, to text, to the values in JSON and to arrays of numbers.

export const pick = (random, choices) => choices[random.integer(choices.length)];

const EDGES = [0, 1, -1, 2, 3, 255, 65_535, 65_537, 1e6, 2 ** 24 + 1, 4e8, 2 ** 31 - 1, -(2 ** 31), 2 ** 32 - 1];
const NUMBERS = [...EDGES, 0.5, 2 ** 53, 1e-9, 1e30, 1e308, -1e308, 5e-324];
const NAMES = ['', ' ', '__proto__', 'constructor', 'toString', '../x', '/', '\0', '\x1b[2J', '\ud800', 'last', 'NaN'];
const MARKS = [...'",;\t\n\r \0[]{}#\\-.e', '\ufeff', '""', '\r\n', 'inf', '1e999'];
const LONG = 50_000;

/** Each takes bytes, and a place and a short length within them. */
const BYTE_EDITS = [
  (_, bytes, at) => bytes.subarray(0, at),
  (random, bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ (1 << random.integer(8)), at, at + 1),
  (random, bytes, at) => Buffer.from(bytes).fill(random.integer(256), at, at + 1),
  (random, bytes, at, length) => Buffer.from(bytes).fill(pick(random, [0, 255]), at, at + length),
  (_, bytes, at, length) => splice(bytes, at, length, []),
  (random, bytes, at, length) => splice(bytes, at, 0, bytes.subarray(random.integer(bytes.length)).subarray(0, length)),
  (random, bytes, at) => splice(bytes, at, 0, pick(random, MARKS).repeat(pick(random, [1, 1, 1, LONG]))),
  // A length or a count, as a header holds it: in four bytes, or in as many as it takes with seven bits in each.
  (random, bytes, at) => splice(bytes, at - (at % 2), 4, Int32Array.of(pick(random, EDGES)).buffer),
  (random, bytes, at) => splice(bytes, at, 1, [...Array(1 + random.integer(4)).fill(0xfe), 1 + random.integer(15)]),
];

function splice(bytes, at, length, inserted) {
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + length)]);
}

/** Cuts, flips and splices. Headers lie at a file's ends, so half of the edits fall there. */
export function mutateBytes(random, original) {
  let bytes = Buffer.from(original);
  for (let edits = pick(random, [1, 1, 2, 4]); edits > 0 && bytes.length > 0; edits--) {
    const near = random.integer(Math.min(bytes.length, 160));
    const at = pick(random, [
      near,
      bytes.length - 1 - near,
      random.integer(bytes.length),
      random.integer(bytes.length),
    ]);
    bytes = pick(random, BYTE_EDITS)(random, bytes, at, 1 + random.integer(Math.min(bytes.length - at, 32)));
  }
  return bytes;
}

/** Replaces one number or word of a text, or of the text header that starts a binary file. */
export function mutateText(random, original) {
  const bytes = Buffer.from(original);
  const { index, 0: word } = pick(random, [...bytes.toString('latin1', 0, 1024).matchAll(/[\w.]+/g)]);
  const absurd = pick(random, [NUMBERS, NUMBERS, NAMES, [word.repeat(LONG)]]);
  return splice(bytes, index, word.length, String(pick(random, absurd)));
}

/** Every place in a JSON value, as its holder and its key there. */
function placesIn(holder) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

/** They stand for nesting that `JSON.stringify` could not write. */
const DEEP = {
  '"deep list"': `${'['.repeat(LONG)}${']'.repeat(LONG)}`,
  '"deep map"': `${'{"a":'.repeat(LONG)}1${'}'.repeat(LONG)}`,
};

function absurdFor(random, value, places) {
  const others = places.map(([holder, key]) => holder[key]);
  const anything = [
    null,
    undefined,
    true,
    [],
    {},
    [value],
    { toString: 1 },
    'deep list',
    'deep map',
    pick(random, others),
  ];
  // A value of the same type gets past the first checks.
  const alike = [
    pick(
      random,
      others.filter((other) => typeof other === typeof value),
    ),
  ];
  if (typeof value === 'number') alike.push(value + 1, value - 1, pick(random, NUMBERS), pick(random, NUMBERS));
  if (typeof value === 'string') alike.push(pick(random, NAMES), 'x'.repeat(LONG));
  if (Array.isArray(value)) {
    const long = Array(Math.ceil(LONG / JSON.stringify(value).length)).fill(value);
    alike.push(value.slice(1), [...value, value[0]], value.toReversed(), JSON.parse(JSON.stringify(long.flat())));
  }
  return structuredClone(pick(random, pick(random, [anything, alike, alike])));
}

/** The text of a JSON value with one or two of its parts replaced, dropped or renamed. */
export function mutateJson(random, original) {
  const root = { value: structuredClone(original) };
  for (let edits = pick(random, [1, 1, 2]); edits > 0; edits--) {
    const places = placesIn(root);
    const [holder, key] = pick(random, places);
    const value = holder[key];
    holder[key] = value === undefined ? null : absurdFor(random, value, places);
    if (random.integer(12) === 0 && !Array.isArray(holder)) {
      Object.defineProperty(holder, pick(random, NAMES), { value, enumerable: true, writable: true });
    }
  }
  return (JSON.stringify(root.value) ?? '').replace(/"deep (list|map)"/, (mark) => DEEP[mark]);
}

/** A typed array of another length or type, or with an absurd number, such as an index that is a step or two off. */
export function mutateArray(random, values) {
  const at = random.integer(values.length);
  const absurd = pick(random, [
    pick(random, NUMBERS),
    pick(random, [NaN, Infinity]),
    values[at] + random.integer(9) - 4,
  ]);
  const edits = [
    () => values.slice(0, pick(random, [0, at])),
    () => values.constructor.from([...values, ...values.slice(at)]),
    () => pick(random, [Float64Array, Float32Array, Int32Array, Uint8Array]).from(values),
    () => values.slice().fill(absurd),
    () => values.slice().fill(absurd, at, at + 1),
    () => values.slice().fill(absurd, at, at + 1),
  ];
  return pick(random, edits)();
}

/** A JSON file, damaged in any of the ways that suit one. */
export function mutateJsonFile(random, value) {
  const mutate = pick(random, [mutateBytes, mutateText, undefined, undefined, undefined]);
  return mutate ? mutate(random, JSON.stringify(value, undefined, 1)) : mutateJson(random, value);
}
