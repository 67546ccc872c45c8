// A study's file: JSON, in which comments and trailing commas are allowed.
import { dirname, isAbsolute, join } from 'node:path';
import { evaluate, parse, type ValueNode } from '@humanwhocodes/momoa';
import { InputError } from '@radiograd/core';
import { decodeText, withSource } from '@radiograd/files';
import { quote } from '@radiograd/files/columns';
import { isBuiltIn } from './built-in.ts';
import { checkStudy, type Path, StudyError } from './check.ts';
import { planStudy } from './plan.ts';
import type { AblationStudy } from './study.ts';

const MOST_BYTES = 2 ** 20;
const MOST_DEPTH = 32;

const tooDeep = (file: string): InputError =>
  new InputError(`${file} is nested more than ${MOST_DEPTH} deep, which no study is.`);

function childrenOf(node: ValueNode): [key: string | number, node: ValueNode][] {
  if (node.type === 'Array') return node.elements.map(({ value }, at) => [at, value]);
  return node.type === 'Object' ? node.members.map(({ name, value }) => [evaluate(name) as string, value]) : [];
}

/** JSON would keep only the last of two variants with one name, and say nothing. */
function checkKeys(node: ValueNode, file: string, depth = 0): void {
  if (depth > MOST_DEPTH) throw tooDeep(file);
  const seen = new Set<string | number>();
  for (const [key, child] of childrenOf(node)) {
    const fault = key === '__proto__' ? 'cannot be a name' : seen.has(key) && 'stands twice';
    if (fault)
      throw new InputError(`${file}, line ${child.loc.start.line}: ${quote(String(key))} ${fault}. Rename it.`);
    seen.add(key);
    checkKeys(child, file, depth + 1);
  }
}

function parseJson(text: string, file: string): ValueNode {
  try {
    return parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body;
  } catch (error) {
    // The parser ran out of stack.
    if (error instanceof RangeError) throw tooDeep(file);
    const { line, column, message } = error as Error & { line?: number; column?: number };
    const place = line === undefined ? file : `${file}, line ${line}, column ${column}`;
    const cause = message.replace(/ \(\d+:\d+\)$/, '').slice(0, 100);
    throw new InputError(
      `${place}: this is not JSON (${cause}). Check its commas, brackets and straight double quotes.`,
    );
  }
}

function lineOf(root: ValueNode, path: Path): number {
  const step = (node: ValueNode, key: PropertyKey): ValueNode =>
    childrenOf(node).find(([name]) => name === key)?.[1] ?? node;
  return path.reduce(step, root).loc.start.line;
}

/** Checks all that can be checked without the data. `file` names the text in messages. */
export function parseStudy(text: string, file: string): AblationStudy {
  const root = parseJson(text, file);
  checkKeys(root, file);
  const study = evaluate(root);
  try {
    planStudy(checkStudy(study), {});
    return study as unknown as AblationStudy;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error instanceof StudyError && error.path.length > 0 ? `, line ${lineOf(root, error.path)}` : '';
    throw new InputError(`${file}${line}: ${error.message}`);
  }
}

/** The study in a file. The path of its table then leads there from the current folder. */
export async function readStudy(file: string): Promise<AblationStudy> {
  const bytes = await withSource(file, ({ size, read }) => {
    if (size > MOST_BYTES) throw new InputError(`${file} is over 1 MB, too large for a study. Is it the table?`);
    return read(0, size);
  });
  const study = parseStudy(decodeText(bytes, file), file);
  const data = (study.data as string).trim();
  return isBuiltIn(data) || isAbsolute(data) ? study : { ...study, data: join(dirname(file), data) };
}
