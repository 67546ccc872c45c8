/** The library's types as one file that needs no other package. */
import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, extname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { type Plugin, rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

function folderOf(name: string, importer: string): string {
  return dirname(createRequire(importer).resolve(`${name}/package.json`));
}

/** Writes a declaration file for each source that the library might reach, at the same path within `scratch`. */
async function emitEach(root: string, scratch: string): Promise<void> {
  const project = {
    extends: join(root, 'tsconfig.base.json'),
    include: ['packages/*/src/**/*.ts', 'datasets/src'].map((folder) => join(root, folder)),
    exclude: ['packages/cli', 'packages/playground'].map((folder) => join(root, folder)),
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: root,
      outDir: scratch,
      typeRoots: [dirname(folderOf('@types/node', import.meta.url))],
    },
  };
  await writeFile(join(scratch, 'tsconfig.json'), JSON.stringify(project));
  const tsc = join(folderOf('typescript', import.meta.url), 'bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '--project', scratch]).catch(({ stdout, stderr }) => {
    throw new Error(`tsc could not write the declarations:\n${stdout}${stderr}`);
  });
}

/** Makes every type that a public signature leads to importable, with no list to keep up. */
const exportEveryType: Plugin = {
  name: 'export-every-type',
  renderChunk(code) {
    const exported = [...code.matchAll(/^export (?:type )?\{ (.*) \};$/gm)].flatMap(([, list]) =>
      list.split(/, | as /),
    );
    const declared = [...code.matchAll(/^(?:interface|type|declare class) ([\w$]+)/gm)].map(([, name]) => name);
    const rest = new Set(declared.filter((name) => !exported.includes(name) && !name.startsWith('index_d')));
    return `${code}\nexport type { ${[...rest].join(', ')} };`;
  },
};

export async function buildDeclarations(root: string, entry: string, out: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'radiograd-types-'));
  const declarationOf = (source: string): string => join(scratch, relative(root, source)).replace(/\.ts$/, '.d.ts');
  const sourceOf = (declaration: string): string => join(root, relative(scratch, declaration));

  const resolveAsSources: Plugin = {
    name: 'resolve-as-sources',
    resolveId(specifier, importer) {
      if (!importer) return null;
      if (specifier === 'zod') return { id: './zod/v4/classic/index.js', external: 'absolute' };
      if (specifier.startsWith('.')) return declarationOf(join(dirname(sourceOf(importer)), specifier));
      if (!/^(#|@radiograd\/)/.test(specifier)) return { id: specifier, external: true, moduleSideEffects: false };
      return declarationOf(createRequire(sourceOf(importer)).resolve(specifier));
    },
  };

  try {
    await emitEach(root, scratch);
    const bundle = await rollup({ input: declarationOf(entry), plugins: [resolveAsSources, dts(), exportEveryType] });
    await bundle.write({ file: join(out, 'index.d.ts') });
  } finally {
    await rm(scratch, { recursive: true });
  }

  // The settings' types are inferred from zod schemas, so zod's own declarations go with them.
  await cp(join(folderOf('zod', join(root, 'packages/regressors/package.json')), 'v4'), join(out, 'zod/v4'), {
    recursive: true,
    filter: (path) => path.endsWith('.d.ts') || extname(path) === '',
  });
}
