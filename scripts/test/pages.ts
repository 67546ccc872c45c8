// The ways that a user's page may be served, and a browser to open it in. All of it closes when the test ends.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { chromium } from 'playwright-core';
import * as vite from 'vite';
import { expect, onTestFinished } from 'vitest';

const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

function viteConfig(root, isolated, outDir = 'site') {
  const server = { host: '127.0.0.1', port: 0, headers: isolated ? ISOLATION : {} };
  return { root, configFile: false, logLevel: 'error', server, preview: server, build: { outDir } };
}

function urlOf(server) {
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

const serveFiles = async (root, isolated, folder) => urlOf(await vite.preview(viteConfig(root, isolated, folder)));

/** Each takes the project's folder and whether to isolate the page, and gives the page's URL. */
export const SERVERS = {
  'no bundler': (root, isolated) => serveFiles(root, isolated, '.'),
  async esbuild(root, isolated) {
    const outdir = join(root, 'esbuild');
    const options = { bundle: true, splitting: true, minify: true, format: 'esm', outdir };
    expect((await esbuild.build({ ...options, entryPoints: [join(root, 'page.js')] })).warnings).toEqual([]);
    cpSync(join(root, 'index.html'), join(outdir, 'index.html'));
    return serveFiles(root, isolated, outdir);
  },
  'vite dev': async (root, isolated) => urlOf(await (await vite.createServer(viteConfig(root, isolated))).listen()),
  async 'vite build'(root, isolated) {
    await vite.build(viteConfig(root, isolated));
    return serveFiles(root, isolated, 'site');
  },
};

/** `scripts` gathers the text of each script that the page fetches, and `workers()` gives the end of each worker's. */
export async function openPage(url) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--enable-unsafe-swiftshader'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const scripts = [];
  page.on('response', (response) => {
    if (/^http.*\.js\b/.test(response.url())) scripts.push(response.text());
  });
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    globalThis.blobs = [];
    URL.createObjectURL = (blob) => blobs.push(blob) && createObjectURL(blob);
  });
  await page.goto(url);
  const workers = () => page.evaluate(() => Promise.all(blobs.map((blob) => blob.slice(-300).text())));
  return { page, scripts, workers };
}
