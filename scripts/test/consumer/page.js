import { multiplyWithGpujs, smoke } from './smoke.js';

Object.assign(globalThis, { multiplyWithGpujs, smoke });
