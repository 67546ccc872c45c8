import { availableParallelism, cpus, totalmem } from 'node:os';
import type { RunFacts } from '@radiograd/report';

/** What bears on a run's speed. Reports are shared, so it names no host, user or path. */
export function describeMachine(): RunFacts {
  return {
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform} ${process.arch}`,
    node: process.versions.node,
  };
}
