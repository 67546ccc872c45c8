import { expect } from 'vitest';

/** What `countResources` must find, wherever it ran. */
export function expectFlat({ early, late, released, launches, numbersRead, weights }) {
  expect(weights).toEqual([expect.closeTo(3, 3), expect.closeTo(-2, 3)]);
  expect(launches).toBeGreaterThanOrEqual(4000);
  // Only the flag for a bad index comes back, once a step. The weights never do.
  expect(numbersRead).toBe(1000);
  expect(early).toBeGreaterThan(10);
  expect(late).toBe(early);
  // WebGL keeps one small kernel for its vertices: a texture, a framebuffer, a buffer and a program.
  expect(released).toBeLessThanOrEqual(4);
}
