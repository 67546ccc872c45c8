/** What browser.test.ts calls inside Chromium. */
import { conformanceChecks, ON_GPU } from '@radiograd/conformance';
import { jit, jitLoop, ones, tensor } from '@radiograd/tensor';
import { gpujsBackend, webgpuBackend } from '../src/index.ts';
import { openGpu } from '../src/webgpu/device.ts';
import { gpujsChecks } from './gpujs-checks.ts';

export { countResources } from './gpujs-checks.ts';

const backendOf = ({ name, mode }) => (name === 'webgpu' ? webgpuBackend() : gpujsBackend({ mode }));

export function checksOf(choice) {
  const backend = backendOf(choice);
  return new Map([...conformanceChecks(backend, ON_GPU), ...(choice.name === 'gpujs' ? gpujsChecks(backend) : [])]);
}

export const runCheck = (choice, title) => checksOf(choice).get(title)();

export const open = (choice) => backendOf(choice).open();

export async function multiply(choice) {
  return (await jit((x) => x.matmul(x), backendOf(choice))(ones([2, 2]))).toArray();
}

async function loseDevice(mode, loop) {
  if (mode === 'webgpu') return (await openGpu()).device.destroy();
  // The context is the back end's own, so it is caught as it draws.
  const { drawArrays } = WebGL2RenderingContext.prototype;
  let gl: WebGL2RenderingContext;
  WebGL2RenderingContext.prototype.drawArrays = function (...given) {
    gl = this;
    drawArrays.apply(this, given);
  };
  await loop.run(1);
  WebGL2RenderingContext.prototype.drawArrays = drawArrays;
  gl.getExtension('WEBGL_lose_context').loseContext();
}

/** The errors from running and from reading a program whose device has gone. */
export async function errorsAfterLoss(mode) {
  const loop = await jitLoop(
    ({ n }) => ({ n: n.add(1) }),
    { state: { n: tensor(0) }, data: {} },
    gpujsBackend({ mode }),
  );
  await loop.run(1);
  await loseDevice(mode, loop);
  return Promise.all([loop.run(1), loop.read('n')].map((work) => work.catch((error) => error.message))).finally(
    loop.release,
  );
}
