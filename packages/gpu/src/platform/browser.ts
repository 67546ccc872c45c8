import { InputError } from '@radiograd/core';

export const NO_ADAPTER_ADVICE = 'The browser may have turned it off for this GPU or its driver.';

export async function findWebGpu(): Promise<{ gpu: GPU; globals: object }> {
  if (navigator.gpu) return { gpu: navigator.gpu, globals: {} };
  throw new InputError('This browser has no WebGPU, or the page is served from neither HTTPS nor localhost.');
}
