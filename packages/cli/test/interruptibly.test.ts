import { spawnSync } from 'node:child_process';
import { InputError } from '@radiograd/core';
import { expect, test } from 'vitest';
import { interruptibly } from '../src/interruptibly.ts';

test('a computation gives its value, or throws its own error', () => {
  expect(interruptibly(() => 7)).toBe(7);
  const refuse = () => {
    throw new InputError('No.');
  };
  expect(() => interruptibly(refuse)).toThrow(InputError);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C stops an endless one, and reaches the listener (needs signals)',
  () => {
    const script = `
    import { interruptibly } from '${new URL('../src/interruptibly.ts', import.meta.url)}';
    process.once('SIGINT', () => process.exit(130));
    interruptibly(() => { process.kill(process.pid, 'SIGINT'); for (;;); });`;
    const options = { timeout: 60_000, killSignal: 'SIGKILL' };
    expect(spawnSync(process.execPath, ['--input-type=module', '--eval', script], options).status).toBe(130);
  },
);
