/** One C99 file: its manual, its declarations, the weights, and the function that predicts. */
import { InputError } from '@radiograd/core';
import { type Dtype, sizeOf } from '@radiograd/tensor';
import { describeColumns } from '../describe.ts';
import { constantOf, createNamer, type Value, valuesOf } from '../graph.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Context } from './elements.ts';
import { helpersFor } from './helpers.ts';
import { loopsFor, outputLoop } from './loops.ts';
import { type Schedule, schedule } from './schedule.ts';
import { arrayLiteral, blockComment, C_TYPES, indent, prefixOf, stringLiteral } from './syntax.ts';

/** About 300 MB of text, which is near the longest string that JavaScript has. */
const MOST_WEIGHTS = 20_000_000;
const BYTES: Record<Dtype, number> = { float32: 4, float64: 8 };

const bytesOf = (arrays: readonly { dtype: Dtype; length: number }[]): number =>
  arrays.reduce((bytes, { dtype, length }) => bytes + BYTES[dtype] * length, 0);

/** What a caller sees: the sizes, the types and the function. */
function interfaceOf(pipeline: Pipeline, prefix: string): { definitions: string[]; signature: string } {
  const { numbers, texts, targets, numberDtype, output } = pipeline;
  const parameters = [
    { name: 'numbers', type: `const ${prefix}_number`, length: numbers.length },
    { name: 'texts', type: 'const char *const', length: texts.length },
    { name: 'targets', type: `${prefix}_target`, length: targets.length },
  ]
    .filter(({ length }) => length > 0)
    .map((parameter) => ({ ...parameter, macro: `${prefix}_${parameter.name}`.toUpperCase() }));
  const list = parameters.map(({ name, type, macro }) => `${type} ${name}[${macro}]`);
  return {
    definitions: [
      ...parameters.map(({ macro, length }) => `#define ${macro} ${length}`),
      `typedef ${C_TYPES[numberDtype]} ${prefix}_number;`,
      `typedef ${C_TYPES[output.dtype]} ${prefix}_target;`,
    ],
    signature: `void ${prefix}_predict(${list.join(', ')})`,
  };
}

function tableOf({ prefix, nameOf }: Context, value: Value): string[] {
  const { op, dtype } = value;
  if (op.kind === 'lookup') {
    // C would end a text at its first zero byte, and so match it to another.
    const known = [...op.places].filter(([text]) => !text.includes('\0'));
    const entries = [...known.map(([text, place]) => `{${stringLiteral(text)}, ${place}},`), `{NULL, ${op.otherwise}}`];
    const head = `static const struct ${prefix}_spelling ${prefix}_${nameOf(value)}[] = {`;
    return [[head, ...indent(entries), '};'].join('\n')];
  }
  if (op.kind !== 'constant' || op.values.length === 1) return [];
  const size = value.shape.join(' * ');
  return [`static const ${C_TYPES[dtype]} ${nameOf(value)}[${size}] = ${arrayLiteral(op.values, dtype)};`];
}

function bodyOf(context: Context, { stored, work }: Schedule, output: Value): string[] {
  const pointers = new Map<Value, string>();
  for (const { dtype, offsets } of work) {
    const type = C_TYPES[dtype];
    for (const [value, offset] of offsets) {
      pointers.set(value, `${type} *const ${context.nameOf(value)} = ${type}s + ${offset};`);
    }
  }
  const paragraphs = [
    work.map(({ dtype, length }) => `${C_TYPES[dtype]} ${C_TYPES[dtype]}s[${length}];`),
    ...stored.map((value) => [pointers.get(value) as string, ...loopsFor(context, value)]),
    outputLoop(context, output),
  ];
  return paragraphs.flatMap((lines) => ['', ...lines]).slice(1);
}

export function writeC(pipeline: Pipeline, fileName: string): string {
  const values = valuesOf(pipeline.output);
  const constants = values.filter(constantOf).map(({ dtype, shape }) => ({ dtype, length: sizeOf(shape) }));
  const weights = constants.reduce((count, { length }) => count + length, 0);
  if (weights > MOST_WEIGHTS) {
    throw new InputError(
      `The model has ${weights} weights, and the limit for C is ${MOST_WEIGHTS}. Export it to ONNX.`,
    );
  }

  const prefix = prefixOf(fileName);
  const plan = schedule(values);
  const localName = createNamer();
  function nameOf(value: Value): string {
    if (value.op.kind === 'numbers') return 'numbers';
    return constantOf(value) ? `${prefix}_${localName(value)}` : localName(value);
  }
  const context = { prefix, nameOf, inlined: plan.inlined };
  const tables = values.flatMap((value) => tableOf(context, value));
  const body = bodyOf(context, plan, pipeline.output);
  const usesMath = [...body, ...tables].some((code) => /[a-z]f\(|\bINFINITY\b|\bNAN\b/.test(code));
  const usesDoubles = values.some(({ dtype }) => dtype === 'float64');

  const { definitions, signature } = interfaceOf(pipeline, prefix);
  const macro = prefix.toUpperCase();
  const manual = [
    `${signature};`,
    '',
    'Predicts one row, as "radiograd predict" does. Written by "radiograd export".',
    `It reads ${bytesOf(constants)} bytes of weights, and works in ${bytesOf(plan.work)} bytes of arrays on the stack.`,
    'It uses no heap and keeps no state, so threads and interrupts may call it at the same time.',
    `Compile this file as C99 or C++${usesMath ? ', and link with -lm' : ''}. To use it as its own header, define`,
    `${macro}_DECLARATIONS_ONLY and then include it.`,
    ...describeColumns(pipeline),
  ];
  const sections = [
    blockComment(manual),
    `#ifndef ${macro}_DECLARED\n#define ${macro}_DECLARED`,
    definitions.join('\n'),
    `#ifdef __cplusplus\nextern "C"\n#endif\n${signature};`,
    `#endif\n\n#ifndef ${macro}_DECLARATIONS_ONLY`,
    `${usesMath ? '#include <math.h>\n' : ''}#include <stdint.h>\n#include <string.h>`,
    usesDoubles ? `typedef char ${prefix}_needs_doubles_of_64_bits[sizeof(double) == 8 ? 1 : -1];` : [],
    helpersFor(values, prefix),
    tables,
    [`${signature} {`, ...indent(body), '}'].join('\n'),
    '#endif\n',
  ];
  return sections.flat().join('\n\n');
}
