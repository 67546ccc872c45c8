// Apart from the rest, so that a thread that is sent a compiled module need not load the assembler.
export const PAGE_BYTES = 65_536;

/** A module's functions, with a zeroed memory of their own. */
export function instantiate<Kernels>(
  module: WebAssembly.Module,
  bytes: number,
): { kernels: Kernels; buffer: ArrayBuffer } {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  return { kernels: new WebAssembly.Instance(module, { env: { memory } }).exports as Kernels, buffer: memory.buffer };
}
