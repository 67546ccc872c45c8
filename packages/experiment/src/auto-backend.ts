/** The default back end: WebAssembly, which hands a long training run to a GPU once that has proved faster at it. */
import { webgpuBackend } from '@radiograd/gpu';
import type { Backend, Workload } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';

/** Hears the name of the back end that was picked, and why. */
export type PickListener = (name: string, reason: string) => void;

interface Choice {
  readonly backend: Backend;
  readonly reason: string;
}

/** Less work than this takes a few seconds on a CPU, so a GPU is not even looked for. */
const LEAST_FLOPS = 1e12;
/** Opening a GPU and compiling for it, once for the trial and once for the job, takes about this long. */
const LEAST_SECONDS = 5;
/** Back ends differ in their last digits. In a close race, chance would decide which a job gets. */
const LEAST_GAIN = 1.5;

export async function choose(workload: Workload, cpu: Backend, gpu: Backend): Promise<Choice> {
  const short = { backend: cpu, reason: 'the job is too short to gain from a GPU' };
  if (workload.flops < LEAST_FLOPS) return short;
  const device = await gpu.open?.().catch(() => undefined);
  if (!device?.isHardware) return { backend: cpu, reason: 'WebGPU finds no GPU here' };

  const cpuSeconds = await workload.secondsOn(cpu);
  if (cpuSeconds < LEAST_SECONDS) return short;
  const gpuSeconds = await workload.secondsOn(gpu).catch((error: Error) => error);
  if (gpuSeconds instanceof Error) return { backend: cpu, reason: `the GPU failed a trial (${gpuSeconds.message})` };
  return {
    backend: LEAST_GAIN * gpuSeconds < cpuSeconds ? gpu : cpu,
    reason: `the job should take ${Math.ceil(gpuSeconds)} s on ${device.description}, and ${Math.ceil(cpuSeconds)} s on the CPU`,
  };
}

/** Its name is `wasm`, since that runs whatever it is given to compile. Only `train` asks it to pick. */
export function autoBackend({ threads, onPick }: { threads?: number; onPick?: PickListener } = {}): Backend {
  const cpu = wasmBackend({ threads });
  let hasPicked = false;
  function announce({ backend, reason }: Choice): Backend {
    hasPicked = true;
    onPick?.(backend.name, reason);
    return backend;
  }
  return {
    ...cpu,
    compile(program) {
      if (!hasPicked) announce({ backend: cpu, reason: 'only a long training run goes to a GPU' });
      return cpu.compile(program);
    },
    pickFor: async (workload) => announce(await choose(workload, cpu, webgpuBackend())),
  };
}
