import type { Split } from '../grow.ts';

/** Given the best split of each node among one thread's features, returns the best among every thread's. */
export type Agree = (splits: Split[]) => Split[];

/** The shared memory through which threads agree. Each has a cache line for its count of turns, and two for splits. */
export type Board = SharedArrayBuffer;

const LINE_BYTES = 64;
const SEAT_BYTES = 3 * LINE_BYTES;
const SPLIT_FIELDS = ['gain', 'feature', 'bin', 'nextBin'] as const;

/** Some tens of microseconds: what a sleep and a waking would cost. */
const SPINS = 4000;

export function createBoard(members: number): Board {
  return new SharedArrayBuffer(members * SEAT_BYTES);
}

/** One member's way to agree on up to two splits at a time. It blocks, so it belongs on a worker thread. */
export function takeSeat(board: Board, member: number): Agree {
  const members = board.byteLength / SEAT_BYTES;
  const turns = new Int32Array(board);
  const fields = new Float64Array(board);
  let turn = 0;
  const turnOf = (seat: number): number => (seat * SEAT_BYTES) / 4;
  // Turns use the two lines by turns, so a quick member never overwrites what a slow one has yet to read.
  const splitOf = (seat: number, node: number): number =>
    (seat * SEAT_BYTES + (1 + (turn & 1)) * LINE_BYTES) / 8 + node * SPLIT_FIELDS.length;

  function waitFor(seat: number): void {
    const previous = (turn - 1) | 0;
    for (let spin = 0; Atomics.load(turns, turnOf(seat)) === previous; spin++) {
      if (spin >= SPINS) Atomics.wait(turns, turnOf(seat), previous);
    }
  }

  return (splits) => {
    turn = (turn + 1) | 0;
    splits.forEach((split, node) => {
      fields.set(
        SPLIT_FIELDS.map((name) => split[name]),
        splitOf(member, node),
      );
    });
    Atomics.store(turns, turnOf(member), turn);
    Atomics.notify(turns, turnOf(member));
    for (let seat = 0; seat < members; seat++) waitFor(seat);

    return splits.map((_, node) => {
      // Seats hold the features in order and the first wins a tie, just as on one thread.
      let best = splitOf(0, node);
      for (let seat = 1; seat < members; seat++) {
        if (fields[splitOf(seat, node)] > fields[best]) best = splitOf(seat, node);
      }
      const [gain, feature, bin, nextBin] = fields.subarray(best, best + SPLIT_FIELDS.length);
      return { gain, feature, bin, nextBin };
    });
  };
}
