export type InTurn = <Value>(work: () => Promise<Value>) => Promise<Value>;

/** Gives a function that starts each piece of work only when the one before it has ended. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work, work);
    last = result;
    return result;
  };
}
