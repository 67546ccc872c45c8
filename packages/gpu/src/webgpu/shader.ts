/** Puts a phase's chains side by side in one shader, where a workgroup's number decides which it works on. */
import { InputError } from '@radiograd/core';
import { sizeOf } from '@radiograd/tensor';
import { buffersRead, buffersWritten, type Kernel } from '@radiograd/tensor/compiler';
import { ARENAS_PER_SHADER, BAD_INDEX_FLAG, type Memory } from './memory.ts';
import { productsIn } from './schedule.ts';
import { renderSliced } from './sliced-product.ts';
import { renderStrips } from './strips.ts';
import { renderTiled } from './tiled-product.ts';
import { LIBRARY, print, type Task, THREADS } from './wgsl.ts';

/** The most workgroups along one side of a dispatch's grid. */
const GRID_SIDE = 65_535;
/** Some drivers take far more than twice as long to compile a shader of twice the size. */
const MOST_KERNELS_PER_SHADER = 24;
/** A smaller product has too few tiles to fill a large GPU, and a thinner one leaves most of each tile empty. */
const LEAST_TILED_RESULTS = 2 ** 20;
const LEAST_TILED_SIDE = 64;

export interface Shader {
  readonly code: string;
  /** The function in `code` that runs each chain. */
  readonly functions: readonly { readonly chain: readonly Kernel[]; readonly code: string }[];
  /** The arena at each binding. */
  readonly arenas: readonly number[];
  readonly grid: readonly [width: number, height: number];
}

function arenasOf(memory: Memory, kernels: readonly Kernel[]): number[] {
  const buffers = kernels.flatMap((kernel) => [
    ...buffersRead(kernel),
    ...buffersWritten(kernel),
    ...('picking' in kernel ? [BAD_INDEX_FLAG] : []),
  ]);
  return [...new Set(buffers.map((buffer) => memory.placeOf(buffer).arena))].sort((a, b) => a - b);
}

function renderChain(memory: Memory, chain: readonly Kernel[]): Task {
  const [kernel] = chain;
  const products = productsIn(kernel);
  if (kernel.form !== 'loop' || !products.length) return renderStrips(memory, chain);
  const sides = [...kernel.shape.slice(-2), products[0].depth];
  const isLarge = sizeOf(kernel.shape) >= LEAST_TILED_RESULTS && Math.min(...sides) >= LEAST_TILED_SIDE;
  return isLarge && products.length === 1
    ? renderTiled(memory, kernel, products[0])
    : renderSliced(memory, kernel, products);
}

function renderShader(memory: Memory, chains: readonly (readonly Kernel[])[]): Shader {
  const arenas = arenasOf(memory, chains.flat());
  if (arenas.length > ARENAS_PER_SHADER) {
    throw new InputError('One op needs more memory at once than WebGPU can give it. Use smaller batches or layers.');
  }
  const tasks: Task[] = chains.map((chain) => renderChain(memory, chain));
  let groups = 0;
  const calls = tasks.map((task, index) => {
    const first = groups;
    groups += task.groups;
    return `if (group < ${groups}) { task${index}(group - ${first}, thread); return; }`;
  });
  const height = Math.ceil(groups / GRID_SIDE);
  const width = Math.ceil(groups / height);
  const functions = tasks.map(({ body }, index) => ({
    chain: chains[index],
    code: print([`fn task${index}(group: u32, thread: u32) {`, body, '}']),
  }));
  const code = print([
    arenas.map((arena, at) => `@group(0) @binding(${at}) var<storage, read_write> arena${arena}: array<vec4f>;`),
    `var<workgroup> board: array<vec4f, ${Math.max(1, ...tasks.map((task) => task.sharedQuads))}>;`,
    LIBRARY,
    functions.map(({ code }) => code),
    `@compute @workgroup_size(${THREADS})`,
    'fn main(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {',
    `let group = id.y * ${width} + id.x;`,
    calls,
    '}',
  ]);
  return { code, functions, arenas, grid: [width, height] };
}

/** One shader for the phase or, where that would be too large, a few to run in order. */
export function renderPhase(memory: Memory, chains: readonly (readonly Kernel[])[]): Shader[] {
  const fits = (kernels: readonly Kernel[]): boolean =>
    kernels.length <= MOST_KERNELS_PER_SHADER && arenasOf(memory, kernels).length <= ARENAS_PER_SHADER;
  const shaders: Kernel[][][] = [[]];
  for (const chain of chains) {
    for (const [place, kernel] of chain.entries()) {
      const shader = shaders[shaders.length - 1];
      if (shader.length && !fits([...shader.flat(), kernel])) shaders.push([[kernel]]);
      else if (place === 0) shader.push([kernel]);
      else shader[shader.length - 1].push(kernel);
    }
  }
  return shaders.map((shader) => renderShader(memory, shader));
}
