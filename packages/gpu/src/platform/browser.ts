import { InputError } from '@radiograd/core';

export const WAITS_BY_POLLING = false;

export const NO_ADAPTER_ADVICE = 'The browser may have turned it off for this GPU or its driver.';

export async function findWebGpu(): Promise<GPU> {
  if (navigator.gpu) return navigator.gpu;
  throw new InputError('This browser has no WebGPU, or the page is served from neither HTTPS nor localhost.');
}
