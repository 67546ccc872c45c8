// Lesson 2. How grad works. While a function runs, a tape notes each op. Then the tape is read backwards.
// This is the whole idea, for plain numbers.
import { grad, type Tensor, tensor } from 'radiograd';

/** `gradient` is how fast the final result moves with this value. */
type Value = { name: string; number: number; gradient: number };
/** `slopes` say how fast the output moves with each input. */
type Entry = { output: Value; inputs: Value[]; slopes: number[] };

const tape: Entry[] = [];
const value = (name: string, number: number): Value => ({ name, number, gradient: 0 });

function record(name: string, number: number, inputs: Value[], slopes: number[]): Value {
  const output = value(name, number);
  tape.push({ output, inputs, slopes });
  return output;
}

const add = (a: Value, b: Value): Value => record('add', a.number + b.number, [a, b], [1, 1]);
const mul = (a: Value, b: Value): Value => record('mul', a.number * b.number, [a, b], [b.number, a.number]);
const sin = (a: Value): Value => record('sin', Math.sin(a.number), [a], [Math.cos(a.number)]);

function backward(result: Value): void {
  result.gradient = 1;
  // Backwards, so that everything which used a value has passed its share on before that value's turn comes.
  for (const { output, inputs, slopes } of tape.toReversed()) {
    inputs.forEach((input, which) => {
      const share = output.gradient * slopes[which]; // the chain rule
      input.gradient += share; // a value that was used twice gets two shares
      console.log(`${output.name} passes ${share.toFixed(3)} back to ${input.name}`);
    });
  }
}

// x y + sin x. One walk gives the gradient for every input, however many there are.
const [x, y] = [value('x', 2), value('y', 3)];
backward(add(mul(x, y), sin(x)));
console.log(`by our tape: ${x.gradient} ${y.gradient}`);

const f = ([a, b]: Tensor[]): Tensor => a.mul(b).add(a.sin());
const [forX, forY] = grad(f)([tensor(2), tensor(3)]);
console.log(`by grad: ${forX.item()} ${forY.item()}`);

// The real ones have the same names. Every op on a tensor goes through apply, which calls record.
//   packages/tensor/src/tensor.ts: apply
//   packages/tensor/src/recording.ts: Tape, record
//   packages/tensor/src/autodiff.ts: valueAndGrad, backward
