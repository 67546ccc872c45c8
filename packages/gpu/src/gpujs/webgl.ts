import { InputError } from '@radiograd/core';
import { GPU } from 'gpu.js/src/index.js';
import { describeAdapter } from '../adapter.ts';
import type { GpujsDevice } from './device.ts';
import { createKernels, type Kernels } from './kernels.ts';
import { fill, newBuffer } from './pass.ts';

type WebGlMode = 'webgl2' | 'webgl' | 'headlessgl';

const SUPPORT: Record<WebGlMode, { isSupported(): boolean; otherwise: string }> = {
  webgl2: { isSupported: () => GPU.isWebGL2Supported, otherwise: 'There is no WebGL2 here. It needs a browser.' },
  webgl: { isSupported: () => GPU.isWebGLSupported, otherwise: 'There is no WebGL here. It needs a browser.' },
  headlessgl: {
    isSupported: () => GPU.isHeadlessGLSupported,
    otherwise: 'It needs Node with the gl package (npm install gl) and, on Linux, a display.',
  },
};

/** A page may hold only a few contexts, so all programs share one. */
const opened = new Map<WebGlMode, { gl: WebGLRenderingContext; device: GpujsDevice }>();

function open(mode: WebGlMode): { gl: WebGLRenderingContext; device: GpujsDevice } {
  const probe = new GPU({ mode }).createKernel('function () { return 0; }', { output: [1] });
  const gl: WebGLRenderingContext = probe.context;
  // Nothing is drawn to the screen, and gpu.js would grow a real canvas to the size of the largest buffer.
  const settings = { context: gl, canvas: {} };

  // Every gpu.js kernel draws with the vertices of the one compiled last. Should that one be destroyed, the rest
  // would draw nothing, so a small one is compiled in its place.
  let newest: Kernels | undefined;
  function renewVertices(): void {
    newest?.destroy();
    newest = createKernels(settings);
    newest.kernelFor(fill(newBuffer([]), [], () => ({ value: '0' })))();
  }

  function checkForErrors(): void {
    if (gl.isContextLost()) throw new Error('The WebGL context was lost, and with it all that was on the GPU.');
    const code = gl.getError();
    if (code === gl.OUT_OF_MEMORY) throw new InputError('The GPU is out of memory. Try a smaller batch or network.');
    if (code !== gl.NO_ERROR) throw new Error(`WebGL failed with error 0x${code.toString(16)}.`);
  }

  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const device: GpujsDevice = {
    mode,
    ...describeAdapter(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
    createKernels() {
      const { kernelFor, destroy } = createKernels(settings);
      return {
        kernelFor,
        destroy() {
          destroy();
          if (!gl.isContextLost()) renewVertices();
        },
      };
    },
    checked: (work) => work().finally(checkForErrors),
  };
  return { gl, device };
}

export function openWebGl(mode: WebGlMode): GpujsDevice {
  if (!SUPPORT[mode].isSupported()) throw new InputError(SUPPORT[mode].otherwise);
  const known = opened.get(mode);
  const current = known && !known.gl.isContextLost() ? known : open(mode);
  opened.set(mode, current);
  return current.device;
}
