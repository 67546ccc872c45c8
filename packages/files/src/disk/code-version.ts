import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The bundler defines it. */
declare const RADIOGRAD_CODE_HASH: string | undefined;

/** Nothing imports the page, so no edit to it can change a result. */
const PLAYGROUND = join('packages', 'playground', 'src');

/** A hash of the packages' sources in a checkout, and of the versions of their dependencies. */
export function hashSources(root: string): string {
  const within = (group: string): string[] => readdirSync(join(root, group)).map((name) => join(group, name));
  const folders = [...within('packages'), ...within('benchmarks'), 'datasets'].map((name) => join(name, 'src'));
  const sources = folders
    .filter((folder) => folder !== PLAYGROUND && existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))))
    .filter((file) => file.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const file of ['pnpm-lock.yaml', ...sources.sort()])
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** Text that changes whenever the code does. */
export function codeVersion(): string {
  if (typeof RADIOGRAD_CODE_HASH === 'string') return RADIOGRAD_CODE_HASH;
  return hashSources(join(fileURLToPath(import.meta.url), '../../../../..'));
}
