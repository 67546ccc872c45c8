/** A page cannot turn on V8's 256-bit pass. */
export const canWiden: boolean = false;

export function compileModule(bytes: Uint8Array<ArrayBuffer>, _widen: boolean): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes);
}

export function compileNow(bytes: Uint8Array<ArrayBuffer>, _widen: boolean): WebAssembly.Module {
  return new WebAssembly.Module(bytes);
}
