// Usage: node run-cases.ts TARGET SEED FIRST END. It leaves the last case's files in the current folder.
import { writeSync } from 'node:fs';
import { InputError, randomStream } from '@radiograd/core';
import * as targets from './targets.ts';

const LONGEST_MESSAGE = 1500;
const MOST_GROWTH_KB = 300_000;

/** Synchronous, so that the parent knows which case was running when this process hung or died. */
const tell = (event) => writeSync(1, `${JSON.stringify(event)}\n`);

function outcomeOf(error) {
  if (!(error instanceof InputError)) return { fault: String(error?.stack ?? error).slice(0, 600) };
  const { message } = error;
  if (message.length > LONGEST_MESSAGE)
    return { fault: `A long message: ${message.slice(0, 100)}…${message.slice(-100)}` };
  return /allocation failed|call stack/.test(message) ? { fault: message } : { refusal: message };
}

const [name, ...numbers] = process.argv.slice(2);
const target = Reflect.get(targets, name);
const [seed, first, end] = numbers.map(Number);
for (let index = first; index < end; index++) {
  const peakKb = process.resourceUsage().maxRSS;
  const outcome = await target(randomStream(seed, name, index)).then(() => ({}), outcomeOf);
  const growthKb = process.resourceUsage().maxRSS - peakKb;
  tell({ index, ...outcome, ...(growthKb > MOST_GROWTH_KB && { fault: `It took ${growthKb} KB more memory.` }) });
}
