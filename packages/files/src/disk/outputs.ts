import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '@radiograd/core';
import { checkWritable } from './write.ts';

/** The same for every path that leads to one file, through links or in another letter case. */
async function identityOf(path: string): Promise<string> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : resolve(path);
}

/** Refuses, before any long work, outputs that cannot be written or that would replace an input or each other. */
export async function checkOutputs(outputs: readonly (string | undefined)[], inputs: readonly string[]): Promise<void> {
  const roles = new Map<string, string>();
  for (const input of inputs) roles.set(await identityOf(input), `the input ${input}`);
  for (const output of outputs) {
    if (output === undefined) continue;
    if (output === '') throw new InputError('The name of an output file is empty. Give it one.');
    const identity = await identityOf(output);
    const role = roles.get(identity);
    if (role) throw new InputError(`Writing ${output} would replace ${role}. Choose another name.`);
    roles.set(identity, 'another output');
    await checkWritable(output);
  }
}
