/** Makes what the package ships: bundles, types and licences. Usage: node scripts/build.ts [FOLDER] */
import { cp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { bundleForBrowser, bundleForNode } from './build/bundles.ts';
import { buildDeclarations } from './build/declarations.ts';
import { thirdPartyLicences } from './build/licences.ts';

const require = createRequire(import.meta.url);
const root = resolve(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'dist'));
const library = require.resolve('@radiograd/library');

for (const folder of ['node', 'browser', 'types', 'peers']) {
  await rm(join(out, folder), { recursive: true, force: true });
}

const metafiles = await Promise.all([
  bundleForNode(root, { cli: require.resolve('@radiograd/cli'), index: library }, join(out, 'node')),
  bundleForBrowser(root, require.resolve('@radiograd/library/browser'), join(out, 'browser')),
]);
await writeFile(join(out, 'THIRD-PARTY-LICENSES.txt'), thirdPartyLicences(root, metafiles.flat()));
await cp(join(root, 'benchmarks/speed/peers'), join(out, 'peers'), {
  recursive: true,
  filter: (path) => !['node_modules', '__pycache__'].includes(basename(path)),
});
await buildDeclarations(root, library, join(out, 'types'));
