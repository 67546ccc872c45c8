import type { Progress } from '@radiograd/core';
import { printable } from '@radiograd/report';

export interface ProgressLine {
  show(progress: Progress): void;
  /** Makes way for other output. */
  clear(): void;
}

/** The time before the first line and between lines. A log keeps every line, so it gets fewer. */
const TERMINAL_INTERVAL_MS = 200;
const LOG_INTERVAL_MS = 5000;
const ERASE_LINE = '\r\u001b[K';

function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function describe({ task, done, total, secondsLeft, detail }: Progress): string {
  const timeLeft = Number.isFinite(secondsLeft) ? `, about ${formatDuration(secondsLeft)} left` : '';
  return printable(`${task}: ${Math.floor((100 * done) / total)}%${timeLeft}${detail ? ` (${detail})` : ''}`);
}

/** One line that rewrites itself in a terminal, and a plain line now and then anywhere else. */
export function progressLine(stream: NodeJS.WriteStream): ProgressLine {
  const rewrites = stream.isTTY && process.env.TERM !== 'dumb';
  let shownAt = performance.now();
  let isOnScreen = false;
  return {
    show(progress) {
      if (performance.now() - shownAt < (rewrites ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
      shownAt = performance.now();
      isOnScreen = rewrites;
      const text = describe(progress);
      // A line that wrapped could not be erased.
      stream.write(rewrites ? ERASE_LINE + text.slice(0, stream.columns - 1) : `${text}\n`);
    },
    clear() {
      if (isOnScreen) stream.write(ERASE_LINE);
      isOnScreen = false;
    },
  };
}
