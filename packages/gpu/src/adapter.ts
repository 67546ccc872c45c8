import type { Device } from '@radiograd/tensor';

const SOFTWARE = /swiftshader|llvmpipe|lavapipe|softpipe|basic.render|warp/i;

/** `details` is anything else that the driver says of itself. A software adapter must never pass for a GPU. */
export function describeAdapter(name: string, details = '', isFallback = false): Device {
  const isHardware = !isFallback && !SOFTWARE.test(`${name} ${details}`);
  return { description: isHardware ? name : `${name}, which is software on the CPU`, isHardware };
}
