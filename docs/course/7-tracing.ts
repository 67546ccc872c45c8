// Lesson 7. So far each op has run at once, and made a new array. That is easy to follow, and slow.
// jit runs a function on tensors that have shapes but no numbers. The ops then build a graph, which it compiles.
import { grad, jit, jitLoop, type Tensor, tensor } from 'radiograd';

let runs = 0;

/** One step of descent towards the w for which w² is the target. The backward pass is ops too, so it is traced. */
function step(w: Tensor, target: Tensor): Tensor {
  runs++;
  const loss = (own: Tensor): Tensor => own.square().sub(target).square().sum();
  return w.sub(grad(loss)(w).mul(0.01));
}

const [start, target] = [tensor([1, 1]), tensor([2, 9])];
const STEPS = 5000;

async function measure(label: string, descend: () => Promise<Tensor>): Promise<void> {
  runs = 0;
  const began = performance.now();
  const { values } = await descend();
  const milliseconds = (performance.now() - began).toFixed(0);
  console.log(`${label} found: ${values.join(' ')}\n${label} calls of step: ${runs}\n${label} ms: ${milliseconds}\n`);
}

async function repeat(next: (w: Tensor, target: Tensor) => Tensor | Promise<Tensor>): Promise<Tensor> {
  let w = start;
  for (let count = 0; count < STEPS; count++) w = await next(w, target);
  return w;
}

await measure('eager', () => repeat(step));
await measure('jit', () => repeat(jit(step)));

// jit still copies w in and out for each step. jitLoop leaves it inside the compiled code, as training does.
await measure('jitLoop', async () => {
  const loop = await jitLoop(({ w }) => ({ w: step(w, target) }), { state: { w: start }, data: {} });
  await loop.run(STEPS);
  return loop.read('w');
});

// The price: while tracing there are no numbers for an "if" to look at. Choose with where() instead.
await jit((w: Tensor) => (w.sum().item() > 0 ? w : w.neg()))(start).catch(({ message }) => console.log(message));

// In the source, apply either computes an op or adds a node to the graph.
//   packages/tensor/src/tensor.ts: apply
//   packages/tensor/src/trace.ts: trace
//   packages/tensor/src/program.ts: Node, Program
//   packages/tensor/src/jit.ts: jit
