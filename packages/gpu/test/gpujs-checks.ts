/** What is particular to gpu.js. Like the conformance suite, these run in Node and in a page. */
import { checkAgainstOracle, noise } from '@radiograd/conformance';
import * as T from '@radiograd/tensor';
import { gpujsBackend } from '../src/index.ts';
import { openGpu } from '../src/webgpu/device.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function gpujsChecks(backend) {
  return Object.entries({
    async 'a kernel may read more buffers than a shader can'() {
      const parts = times(51, (seed) => noise([2, 3], seed));
      const sum = (some) => some.reduce((a, b) => a.add(b));
      const chosen = (xs) =>
        sum(xs.slice(0, 7))
          .floor()
          .where(sum(xs.slice(7, 14)), sum(xs.slice(14, 34)));
      await checkAgainstOracle(backend, (xs) => [chosen(xs), T.concat(xs, 1)], [parts], 1e-6);
    },

    async 'places past 2^24 are exact'() {
      const [rows, columns] = [4100, 4097];
      const inputs = [T.generate([rows, 1], (row) => row % 7), T.generate([columns], (column) => 7 * column)];
      const lastRows = T.jit((a, b) => a.add(b).gather(T.tensor([rows - 2, rows - 1])), backend);
      const found = await lastRows(...inputs).finally(lastRows.release);
      const error = found.sub(inputs[0].slice(0, -2).add(inputs[1])).abs().max().item();
      if (error !== 0) throw new Error(`The last rows are out by ${error}.`);
    },

    async 'one program runs on beside others, and after their release'() {
      const [first, second] = [2, 3].map((factor) => T.jit((x) => x.mul(factor), backend));
      const found = await Promise.all([first(T.tensor(1)), second(T.tensor(1))]);
      await checkAgainstOracle(backend, (x) => x.add(1), [T.tensor(1)], 0);
      found.push(await first(T.tensor(5)));
      if (found.map((x) => x.item()).join() !== '2,3,10') throw new Error(`They gave ${found.map((x) => x.item())}.`);
    },
  });
}

/** Lets every call through to the real method, and tells `note` of it. */
function watch(owner, method, note) {
  const real = owner[method];
  owner[method] = function (...given) {
    const result = real.apply(this, given);
    note(result, ...given);
    return result;
  };
  return () => Object.assign(owner, { [method]: real });
}

async function watchDevice(mode, live, traffic) {
  if (mode === 'webgpu') {
    const { device } = await openGpu();
    return [
      watch(device, 'createBuffer', (buffer) => {
        live.add(buffer);
        watch(buffer, 'destroy', () => live.delete(buffer));
        watch(buffer, 'mapAsync', (_, _mode, _offset, bytes) => (traffic.numbersRead += bytes / 4));
      }),
      watch(device.queue, 'submit', () => traffic.launches++),
    ];
  }
  const gl = WebGL2RenderingContext.prototype;
  return [
    ...['Texture', 'Framebuffer', 'Buffer', 'Program'].flatMap((kind) => [
      watch(gl, `create${kind}`, (object) => live.add(object)),
      watch(gl, `delete${kind}`, (_, object) => live.delete(object)),
    ]),
    watch(gl, 'readPixels', (_, _x, _y, width, height) => (traffic.numbersRead += width * height)),
    watch(gl, 'drawArrays', () => traffic.launches++),
  ];
}

/** Fits a line by gradient descent for 1,000 steps, and counts what the graphics API itself is asked to do. */
export async function countResources(mode) {
  const x = noise([4, 2]);
  const step = ({ w }, data) => ({
    w: w.sub(T.grad((v) => data.x.matmul(v).sub(data.y).square().mean())(w).mul(0.05)),
  });
  const initial = { state: { w: T.zeros([2, 1]) }, data: { x, y: x.matmul(T.tensor([[3], [-2]])) } };
  const backend = gpujsBackend({ mode });
  await backend.open();

  const [live, traffic] = [new Set(), { launches: 0, numbersRead: 0 }];
  const undo = await watchDevice(mode, live, traffic);
  try {
    const loop = await T.jitLoop(step, initial, backend);
    await loop.run(5);
    const early = live.size;
    Object.assign(traffic, { launches: 0, numbersRead: 0 });
    await loop.run(1000);
    const counts = { early, late: live.size, ...traffic };
    const weights = [...(await loop.read('w')).values];
    loop.release();
    await new Promise((resolve) => setTimeout(resolve));
    return { ...counts, weights, released: live.size };
  } finally {
    for (const restore of undo) restore();
  }
}
