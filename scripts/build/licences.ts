/** The licences of other people's code that the bundles hold. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const README_SECTION = /^#* *licen[cs]e\b.*/ims;

/** A few packages have no file for it, and end their README with it. */
function licenceIn(folder: string): string {
  const read = (pattern: RegExp): string =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim())
      .join('\n\n');
  const text = read(LICENCE_FILE) || read(/^readme/i).match(README_SECTION)?.[0];
  if (!text) throw new Error(`${folder} holds no licence, so its code cannot go into the bundle.`);
  return text;
}

export function thirdPartyLicences(root: string, metafiles: readonly Metafile[]): string {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 && path.match(PACKAGE_FOLDER)?.[0]) || []);

  const packagesByLicence = new Map<string, string[]>();
  for (const folder of new Set(folders.sort())) {
    const { name, version } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const licence = licenceIn(join(root, folder));
    packagesByLicence.set(licence, [...(packagesByLicence.get(licence) ?? []), `${name} ${version}`]);
  }
  const notices = [...packagesByLicence].map(([licence, packages]) => `${packages.join('\n')}\n\n${licence}`);
  const heading = "radiograd's bundles hold code from these packages.";
  return `${[heading, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
