import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { progressLine } from '../src/progress.ts';

beforeEach(() => void vi.useFakeTimers().stubEnv('TERM', 'xterm'));
afterEach(() => void vi.useRealTimers());

function writtenOver(seconds, stream) {
  const written = [];
  const line = progressLine({ ...stream, write: (text) => written.push(text) });
  for (let done = 1; done <= seconds; done++) {
    vi.advanceTimersByTime(1000);
    line.show({ task: 'training', done, total: 100, secondsLeft: 100 - done });
  }
  line.clear();
  return written;
}

test('a log gets a plain line now and then', () => {
  expect(writtenOver(16, { isTTY: false })).toEqual([
    'training: 5%, about 2 min left\n',
    'training: 10%, about 2 min left\n',
    'training: 15%, about 85 s left\n',
  ]);
});

test('a terminal gets one line that fits, is rewritten and is erased', () => {
  expect(writtenOver(2, { isTTY: true, columns: 13 })).toEqual([
    '\r\u001b[Ktraining: 1%',
    '\r\u001b[Ktraining: 2%',
    '\r\u001b[K',
  ]);
});
