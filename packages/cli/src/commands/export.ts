import { InputError } from '@radiograd/core';
import { exportC, exportOnnx } from '@radiograd/export';
import { checkOutputs, readBytes, writeFileAtomically } from '@radiograd/files';
import { loadModel } from '@radiograd/regressors';
import type { CommonFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';

interface ExportFlags extends CommonFlags {
  readonly to: 'onnx' | 'c';
  readonly out: string;
}

export async function run([path]: [string], { to, out }: ExportFlags, invocation: Invocation): Promise<Report> {
  if ((to === 'c' ? /\.onnx$/i : /\.[ch]$/i).test(out)) {
    throw new InputError(`${out} is named for the other format than --to ${to}. Change --to or --out.`);
  }
  await checkOutputs([out], [path]);
  const model = loadModel(await readBytes(path), path);
  const contents = to === 'c' ? exportC(model, out) : await exportOnnx(model);
  invocation.signal.throwIfAborted();
  await writeFileAtomically(out, contents);
  invocation.note(`Wrote ${out}. Its ${to === 'c' ? 'first comment' : 'description'} lists the inputs and outputs.`);
  return { json: { file: out }, text: [] };
}
