import { availableParallelism, cpus, totalmem } from 'node:os';
import type { RunFacts } from '@radiograd/report';
import type { TrialFlags } from './flags.ts';

/** What bears on a run's speed. Reports are shared, so it names no host, user or path. */
function describeMachine(): RunFacts {
  return {
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform} ${process.arch}`,
    node: process.versions.node,
  };
}

/** The machine that a run's trials were timed on. A queue's workers may be of any number and kind. */
export function describeTrialMachine({ queue }: TrialFlags): RunFacts {
  return queue === undefined ? describeMachine() : { cpu: "those of a queue's workers" };
}
