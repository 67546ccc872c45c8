// What clients and workers agree on: the names of things on the server, what they hold, and how long they stay.
import { z } from 'zod';

/** Every key and channel starts with this. BullMQ's are `radiograd:VERSION:*`, a queue for each version. */
export const PREFIX = 'radiograd';

export const dataKey = (hash: string): string => `${PREFIX}:data:${hash}`;
export const outcomeKey = (jobId: string): string => `${PREFIX}:outcome:${jobId}`;
/** How many times a job has been started and has neither ended nor been handed back. */
export const triesKey = (jobId: string): string => `${PREFIX}:tries:${jobId}`;
/** The versions that have a queue, scored by when they last connected. */
export const VERSIONS_KEY: string = `${PREFIX}:versions`;

const DAY_MS = 86_400_000;
export const KEPT_MS = {
  data: DAY_MS,
  tries: DAY_MS,
  outcome: 7 * DAY_MS,
  /** Long enough for another client that waits for the same job to fetch it. */
  fetchedOutcome: 60_000,
  unusedQueue: 7 * DAY_MS,
} as const;

/** The data of a BullMQ job. */
export const ticketSchema = z.object({
  kind: z.string(),
  dataHash: z.hash('sha256'),
  /** As devalue writes it, since JSON has no Infinity. */
  job: z.string(),
  jobBytes: z.number().nonnegative(),
  needsGpu: z.boolean(),
});

export type Ticket = z.infer<typeof ticketSchema>;

export type Outcome = { readonly result: unknown } | { readonly error: string; readonly isInputError: boolean };
