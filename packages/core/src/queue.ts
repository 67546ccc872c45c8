export type Queue = <T>(job: () => T | Promise<T>) => Promise<T>;

/** Makes calls run one at a time, in the order they were made. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.then(
      () => {},
      () => {},
    );
    return result;
  };
}
