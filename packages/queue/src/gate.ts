/** Runs a task once it and the tasks that are running weigh no more than the gate allows. */
export type Gate = <Value>(weight: number, task: () => Promise<Value>) => Promise<Value>;

/** Tasks start in the order that they came. One that weighs the whole capacity, or more, runs alone. */
export function createGate(capacity: number): Gate {
  const waiting: { readonly weight: number; start(): void }[] = [];
  let load = 0;
  function admit(): void {
    while (waiting.length > 0 && load + waiting[0].weight <= capacity) {
      const [{ weight, start }] = waiting.splice(0, 1);
      load += weight;
      start();
    }
  }
  return async (asked, task) => {
    const weight = Math.min(Math.max(Math.ceil(asked), 1), capacity);
    await new Promise<void>((start) => {
      waiting.push({ weight, start });
      admit();
    });
    try {
      return await task();
    } finally {
      load -= weight;
      admit();
    }
  };
}
