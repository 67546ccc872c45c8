// What the papers' studies have in common. A study is a list of sections, each of which asks for the jobs that it
// needs and makes one table or figure from their results.
import { checkNames, type JobKind } from '@radiograd/core';
import { type JobOptions, type JobResult, withJobs } from '@radiograd/experiment';
import type { Claim, StudyResult, StudyTable } from '@radiograd/report';

/** A table or a figure, with the paper's claims that rest on it. */
export type SectionOf<Run> = (study: Run) => Promise<StudyTable & { readonly claims?: readonly Claim[] }>;

/** Makes the wanted sections all at once, so that their jobs keep every core busy, and keeps them in order. */
export async function makeSections<Run>(
  sections: Readonly<Record<string, SectionOf<Run>>>,
  wanted: readonly string[],
  study: Run,
): Promise<Pick<StudyResult, 'tables' | 'claims'>> {
  const names = Object.keys(sections).filter((name) => wanted.includes(name));
  const made = await Promise.all(names.map((name) => sections[name](study)));
  return {
    tables: Object.fromEntries(made.map(({ claims: _, ...table }, at) => [names[at], table])),
    claims: made.flatMap(({ claims = [] }) => claims),
  };
}

/** For each kind of job, the function that runs it. */
type Runners = Readonly<Record<string, (job: never, ...rest: never[]) => JobResult | Promise<JobResult>>>;

export type JobOf<Table extends Runners> = Parameters<Table[keyof Table]>[0] & { readonly kind: keyof Table };

export type ResultOf<Table extends Runners, Job extends JobOf<Table> = JobOf<Table>> = Awaited<
  ReturnType<Table[Job['kind']]>
>;

/** Gives a job's result, from the cache or from the next free core. */
export type RunJobOf<Table extends Runners> = <Job extends JobOf<Table>>(job: Job) => Promise<ResultOf<Table, Job>>;

/** Refuses a job that names none of the runners. */
export function checkJob(runners: Runners, job: unknown): void {
  checkNames('kind of job', [String(Object(job).kind)], Object.keys(runners));
}

/** As `withJobs`, but sections that ask for the same job share its result. */
export function withSharedJobs<Table extends Runners, Shared, Value>(
  kind: JobKind<Shared, JobOf<Table>, JobResult>,
  shared: Shared,
  options: JobOptions<JobOf<Table>>,
  use: (run: RunJobOf<Table>) => Promise<Value>,
): Promise<Value> {
  const asked = new Map<string, Promise<JobResult>>();
  return withJobs(kind, shared, options, (runner) =>
    use((job) => {
      const key = JSON.stringify(job);
      if (!asked.has(key)) asked.set(key, runner.run(job));
      return asked.get(key) as Promise<ResultOf<Table, typeof job>>;
    }),
  );
}

export const withCommas = (count: number): string => count.toLocaleString('en');
