// A worker's datasets and threads. Jobs never run on its main thread, which must stay free to tell the server that
// they are still running.
import { type Lane, type QueueKind, threadLane } from '@radiograd/core';
import { bytesOf } from './parcel.ts';

export interface WorkshopOptions {
  readonly threads: number;
  /** Past this, the datasets that were used longest ago are let go. */
  readonly mostDataBytes: number;
  readonly signal: AbortSignal;
  /** Gives undefined if the server does not have it. */
  fetchData(hash: string): Promise<unknown>;
}

/** Neither the worker nor the server has a job's data. */
export class MissingData extends Error {}

export type RunInWorkshop = (kind: QueueKind, dataHash: string, job: unknown) => Promise<unknown>;

type AnyLane = Lane<unknown, unknown>;

export function openWorkshop({ threads, mostDataBytes, signal, fetchData }: WorkshopOptions): RunInWorkshop {
  /** In the order of their last use. */
  const datasets = new Map<string, { readonly shared: Promise<unknown>; bytes: number }>();
  /** A thread holds one dataset for life. */
  let idle: { readonly key: string; readonly lane: AnyLane }[] = [];
  const busy = new Set<AnyLane>();
  signal.addEventListener('abort', () => {
    for (const lane of [...busy, ...idle.map(({ lane }) => lane)]) lane.stop(signal.reason);
  });

  function letGoOfSpares(): void {
    let bytes = [...datasets.values()].reduce((sum, dataset) => sum + dataset.bytes, 0);
    for (const [key, dataset] of datasets) {
      if (bytes <= mostDataBytes || datasets.size === 1) break;
      datasets.delete(key);
      bytes -= dataset.bytes;
    }
    const kept = idle.filter(({ key }) => datasets.has(key)).slice(-threads);
    for (const spare of idle) if (!kept.includes(spare)) spare.lane.stop(undefined);
    idle = kept;
  }

  async function load(kind: QueueKind, dataHash: string): Promise<unknown> {
    const data = await fetchData(dataHash);
    if (data === undefined) throw new MissingData();
    return kind.sharedFrom(data as never);
  }

  return async (kind, dataHash, job) => {
    const key = `${kind.name} ${dataHash}`;
    const dataset = datasets.get(key) ?? { shared: load(kind, dataHash), bytes: 0 };
    datasets.delete(key);
    datasets.set(key, dataset);
    const shared = await dataset.shared.catch((error) => {
      datasets.delete(key);
      throw error;
    });
    dataset.bytes ||= bytesOf(shared);
    signal.throwIfAborted();

    const place = idle.findLastIndex((spare) => spare.key === key);
    const lane = place < 0 ? threadLane(kind.worker, shared) : idle.splice(place, 1)[0].lane;
    busy.add(lane);
    try {
      return await lane.run(job);
    } finally {
      busy.delete(lane);
      idle.push({ key, lane });
      letGoOfSpares();
    }
  };
}
