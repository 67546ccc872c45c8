// Builds dist/ for `npm pack` and for an install from a git URL. It is plain JavaScript, since it starts on the
// user's own Node with nothing installed. With --if-missing, it leaves a dist/ that is there already.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const NOT_SOURCES = ['.git', 'node_modules', 'dist', 'results'];

/** It works in a copy, with only what the build needs, so that a checkout keeps its own node_modules. */
function buildInCopy(copy) {
  cpSync(root, copy, { recursive: true, filter: (path) => path === root || !NOT_SOURCES.includes(basename(path)) });
  // npm hands down flags that are not meant for our tools. With `--force`, pnpm fetches binaries for every platform.
  const env = { ...process.env, npm_config_force: 'false', npm_config_global: 'false', npm_config_dry_run: 'false' };
  // Standard output belongs to npm, which prints the tarball's name there.
  const options = { cwd: copy, env, stdio: ['ignore', process.stderr, process.stderr] };
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // Given the root's manifest, pnpm would install its optional peers too.
  rmSync(join(copy, 'package.json'));
  const only = '--prod --ignore-scripts --filter-prod @radiograd/scripts...';
  const install = spawnSync(`npx --yes ${packageManager} install --frozen-lockfile ${only}`, {
    ...options,
    shell: true,
  });
  if (install.status !== 0) return false;
  cpSync(join(root, 'package.json'), join(copy, 'package.json'));
  const tsx = 'scripts/node_modules/tsx/dist/cli.mjs';
  if (spawnSync(process.execPath, [tsx, 'scripts/build.ts'], options).status !== 0) return false;
  rmSync(dist, { recursive: true, force: true });
  cpSync(join(copy, 'dist'), dist, { recursive: true });
  return true;
}

// pnpm runs `prepare` at every install in a checkout, which needs no bundle. When it does need one it runs `prepack`.
// biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run this script.
const isPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');
if (!(process.argv.includes('--if-missing') && (isPnpm || existsSync(dist)))) {
  const copy = mkdtempSync(join(tmpdir(), 'radiograd-build-'));
  try {
    if (!buildInCopy(copy)) process.exitCode = 1;
  } finally {
    rmSync(copy, { recursive: true });
  }
}
