/** Runs exported models as their users do: in onnxruntime, and through a C compiler. */
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as ort from 'onnxruntime-web';
import { exportC, exportOnnx } from '../src/index.ts';

ort.env.wasm.numThreads = 1;

export const hasCommand = (name) => spawnSync(name, ['--version']).status === 0;
const STRICT = ['-Wall', '-Wextra', '-Werror', '-pedantic', '-Wshadow', '-Wconversion', '-Wdouble-promotion'];
/** Undefined behaviour, such as reading past the end of the weights, stops the program. */
const TRAPS = ['-fsanitize=undefined', '-fsanitize-undefined-trap-on-error'];

/** Runs commands in a folder that holds these files, and returns what the last one printed. */
async function inFolder(files, commands) {
  const cwd = mkdtempSync(join(tmpdir(), 'radiograd-'));
  try {
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
    let stdout = '';
    for (const [command, ...args] of commands) ({ stdout } = await promisify(execFile)(command, args, { cwd }));
    return stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** `numbers` and `texts` are lists of rows. The result is all the targets, row after row. */
export async function runOnnx(model, { numbers, texts }) {
  const session = await ort.InferenceSession.create(await exportOnnx(model));
  const feeds = session.inputMetadata.map(({ name, type }) => {
    const rows = name === 'numbers' ? numbers : texts.map((row) => row.map((text) => text ?? ''));
    return [name, new ort.Tensor(type, rows.flat(), [rows.length, rows[0].length])];
  });
  const { targets } = await session.run(Object.fromEntries(feeds));
  await session.release();
  return [...targets.data];
}

const MAIN = `
#define NET_DECLARATIONS_ONLY
#include "net.c"
#include <stdio.h>
#include "rows.h"

int main(void) {
  FILE *file = fopen("numbers", "rb");
  for (int row = 0; row < ROWS; row++) {
    net_target targets[NET_TARGETS];
#ifdef NET_NUMBERS
    static double exact[NET_NUMBERS];
    static net_number numbers[NET_NUMBERS];
    if (fread(exact, sizeof exact, 1, file) != 1) return 1;
    for (int at = 0; at < NET_NUMBERS; at++) numbers[at] = (net_number)exact[at];
#endif
    net_predict(
#ifdef NET_NUMBERS
      numbers,
#endif
#ifdef NET_TEXTS
      texts[row],
#endif
      targets);
    for (int at = 0; at < NET_TARGETS; at++) printf("%.17g\\n", (double)targets[at]);
  }
  return fclose(file);
}
`;

const cText = (text) => (text === null ? 'NULL' : `"${Buffer.from(text).toString('hex').replace(/../g, '\\x$&')}"`);

/** `compileNet` and `compileMain` are a compiler and its flags. */
export async function runC(model, { numbers, texts }, options = {}) {
  const { compileNet = ['cc', '-std=c99', ...TRAPS], compileMain = compileNet } = options;
  const table = texts.map((row) => `{${row.map(cText)}}`);
  const files = {
    'net.c': exportC(model, 'net.c'),
    'main.c': MAIN,
    'rows.h': `#define ROWS ${numbers.length}\n#ifdef NET_TEXTS\nconst char *texts[][NET_TEXTS] = {${table}};\n#endif\n`,
    numbers: Float64Array.from(numbers.flat()),
  };
  const printed = await inFolder(files, [
    [...compileNet, ...STRICT, '-c', 'net.c'],
    [...compileMain, ...STRICT, 'main.c', 'net.o', ...(files['net.c'].includes('-lm') ? ['-lm'] : []), '-o', 'main'],
    ['./main'],
  ]);
  return printed.trim().split('\n').map(Number);
}
