/** Runs a test module in headless Chromium, where WebGL and WebGPU are real and the adapter is SwiftShader. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';

const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--enable-unsafe-swiftshader',
  '--use-angle=swiftshader',
  // SwiftShader takes seconds a shader to compile the clearing of shared memory, which no shader here relies on.
  '--enable-dawn-features=disable_workgroup_init',
];

/** `call(name, ...values)` calls one of the module's exports in the page, and fails on any complaint in its console. */
export async function openPage(moduleUrl, args = SOFTWARE_GPU) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(moduleUrl)],
    bundle: true,
    format: 'esm',
    external: ['gl', 'worker_threads'],
    write: false,
  });
  // WebGPU needs a secure origin, which the loopback address is.
  const server = createServer(({ url }, response) => {
    const isScript = url === '/module.js';
    response.writeHead(200, { 'Content-Type': isScript ? 'text/javascript' : 'text/html' });
    response.end(isScript ? outputFiles[0].contents : '<!doctype html>');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args });
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);

  return {
    async call(name, ...values) {
      complaints.length = 0;
      const inPage = async ([exported, given]) => (await import('/module.js'))[exported](...given);
      const result = await page.evaluate(inPage, [name, values]);
      if (complaints.length) throw new Error(complaints.join('\n'));
      return result;
    },
    close: () => browser.close().finally(() => server.close()),
  };
}
