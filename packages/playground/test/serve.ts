/** Builds the page once for all test files, and serves it from two sub-paths: as a plain host would, and isolated. */
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { ISOLATION_HEADERS } from '../vite.config.ts';

export default async function serve({ provide }) {
  if (!process.env.CHROMIUM_PATH) throw new Error('Set CHROMIUM_PATH to a Chromium or Chrome to run these tests.');
  const outDir = await mkdtemp(join(tmpdir(), 'radiograd-playground-'));
  // Vitest sets this to "test", which would make a development build.
  process.env.NODE_ENV = 'production';
  await build({ root: join(import.meta.dirname, '..'), logLevel: 'warn', build: { outDir, emptyOutDir: true } });

  const files = sirv(outDir);
  const server = createServer((request, response) => {
    const [, host, path] = request.url.match(/^\/(plain|isolated)\/playground(\/.*)/) ?? [];
    if (!host) return response.writeHead(404).end();
    if (host === 'isolated') response.setHeaders(new Headers(ISOLATION_HEADERS));
    request.url = path;
    return files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  provide('origin', `http://127.0.0.1:${server.address().port}`);
  return async () => {
    server.close();
    await rm(outDir, { recursive: true });
  };
}
