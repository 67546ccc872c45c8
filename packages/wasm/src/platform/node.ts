import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

/**
 * V8 can widen pairs of 128-bit operations to 256 bits, which doubles the speed of products. The pass is
 * experimental, so it is used only on the V8 version that this package's tests run on: Node 24's.
 */
export const canWiden: boolean = process.arch === 'x64' && process.versions.v8.startsWith('13.6.');

/**
 * Other threads go on running while these are set, so each must affect only how code is compiled. One that also
 * shapes instances, as `--no-wasm-inlining` does, crashes a thread that makes an instance in that moment.
 */
const FLAGS_ON = '--no-liftoff --no-wasm-lazy-compilation --no-wasm-loop-unrolling --experimental-wasm-revectorize';
const FLAGS_OFF = '--liftoff --wasm-lazy-compilation --wasm-loop-unrolling --no-experimental-wasm-revectorize';

/** V8's flags hold for the whole process, so threads take turns. Workers inherit the lock from their parent. */
const LOCK_KEY = 'radiograd.compileLock';
const lock = (getEnvironmentData(LOCK_KEY) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(LOCK_KEY, lock);

/** A thread that holds the lock this long was stopped while compiling. */
const ABANDONED_MS = 5000;

export async function compileModule(bytes: Uint8Array<ArrayBuffer>, widen: boolean): Promise<WebAssembly.Module> {
  return canWiden ? compileNow(bytes, widen) : WebAssembly.compile(bytes);
}

/** For a small module: it holds up the thread. */
export function compileNow(bytes: Uint8Array<ArrayBuffer>, widen: boolean): WebAssembly.Module {
  if (!canWiden) return new WebAssembly.Module(bytes);
  while (Atomics.exchange(lock, 0, 1) === 1 && Atomics.wait(lock, 0, 1, ABANDONED_MS) !== 'timed-out');
  // Left on, these flags would slow the start of every other user of WebAssembly in the process.
  if (widen) setFlagsFromString(FLAGS_ON);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    if (widen) setFlagsFromString(FLAGS_OFF);
    Atomics.store(lock, 0, 0);
    Atomics.notify(lock, 0);
  }
}
