/** One full training step: batch gather, forward, backward and Adam. */
import { needsGpu } from '@radiograd/experiment';
import { type Backend, jsBackend } from '@radiograd/tensor';
import { Bench } from 'tinybench';
import type { CaseContext, CaseResult, SpeedCase } from './case.ts';
import { type Network, type NetworkName, networks, trainerFor } from './networks.ts';
import { type Peer, timePeers } from './peers.ts';

const TIMED_MS = 2500;

/** The median time of a step, over whole epochs, and the time to compile it. */
export async function timeStep(
  network: Network,
  steps: number,
  { backend, seed, signal }: CaseContext,
  timedMs: number = TIMED_MS,
): Promise<CaseResult> {
  let compileMs = 0;
  const timedBackend: Backend = {
    ...backend,
    async compile(program) {
      const start = performance.now();
      const executable = await backend.compile(program);
      compileMs += performance.now() - start;
      return executable;
    },
  };
  const trainer = await trainerFor(network, steps, timedBackend, seed);
  const bench = new Bench({ time: timedMs, iterations: 5, warmupTime: 0, warmupIterations: 1, throws: true });
  bench.add('epoch', () => trainer.runEpoch(() => signal?.throwIfAborted()), { async: true });
  const [{ result }] = await bench.run();
  trainer.release();
  if (result.state !== 'completed') throw new Error(`Timing a step ended as ${result.state}.`);
  return { ms: result.latency.p50 / steps, figures: { compileMs } };
}

const tfjs = (name: NetworkName, backend: string): Peer => ({
  script: 'tfjs_steps.mjs',
  needs: backend === 'webgpu' ? '@tensorflow/tfjs-backend-webgpu' : '@tensorflow/tfjs',
  arguments: [name, backend],
});

/** The peers that run on the same kind of device as our back end. */
function peersFor(name: NetworkName, { backend, threads }: CaseContext, isOnGpu: boolean): Record<string, Peer> {
  const torch = (device: string): Peer => ({
    script: 'torch_steps.py',
    needs: 'torch',
    arguments: [name, String(threads), device],
  });
  if (needsGpu(backend.name)) {
    const onCuda = { 'pytorch-cuda': torch('cuda'), 'pytorch-cuda-graph': torch('cuda-graph') };
    return { 'tfjs-webgpu': tfjs(name, 'webgpu'), ...(isOnGpu && onCuda) };
  }
  if (name === 'large') return { pytorch: torch('cpu') };
  return {
    jax: { script: 'jax_steps.py', needs: 'jax', arguments: [name] },
    pytorch: torch('cpu'),
    keras: { script: 'keras_steps.py', needs: 'keras', arguments: [name] },
    'jax-js': { script: 'jaxjs_steps.mjs', needs: '@jax-js/jax', arguments: [name] },
    'tfjs-wasm': tfjs(name, 'wasm'),
  };
}

export function stepCase(name: NetworkName): SpeedCase {
  return {
    isDefault: true,
    async run(context) {
      const isOnGpu = (await context.backend.open?.())?.isHardware ?? false;
      const [few, many] = name === 'large' ? [1, 10] : [2, 100];
      const isQuick = isOnGpu || (context.backend.name === 'wasm' && name !== 'large');
      const ours = await timeStep(networks[name], isQuick ? many : few, context);
      return { ...ours, peers: await timePeers(peersFor(name, context, isOnGpu), context) };
    },
  };
}

/** The typed-array back end, beside TensorFlow.js's plain JavaScript one. */
export function plainStepCase(name: NetworkName): SpeedCase {
  return {
    isDefault: false,
    run: async (context) => ({
      ms: (await timeStep(networks[name], 2, { ...context, backend: jsBackend() })).ms,
      peers: await timePeers({ 'tfjs-cpu': tfjs(name, 'cpu') }, context),
    }),
  };
}
