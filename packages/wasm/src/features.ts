import { canWiden } from '#platform';
import { assemble, defineFunction, f32x4, i32, v128 } from './assembler/index.ts';

/** What the runtime offers. The back end is right with any mix of these, and fastest with all. */
export interface Features {
  /** V8's pass that turns pairs of 128-bit operations into 256-bit ones. */
  readonly widen: boolean;
  /** Relaxed SIMD, for its fused multiply-add. */
  readonly relaxed: boolean;
  /** Memory that threads can share. A page has it only when it is cross-origin isolated. */
  readonly shared: boolean;
}

export function detectFeatures(): Features {
  const multiplyAdd = defineFunction('test', [], () =>
    v128.store(i32.const(0), f32x4.relaxedMadd(v128.zero, v128.zero, v128.zero)),
  );
  return {
    widen: canWiden,
    relaxed: WebAssembly.validate(assemble([multiplyAdd], { shared: false })),
    shared: typeof SharedArrayBuffer !== 'undefined',
  };
}
