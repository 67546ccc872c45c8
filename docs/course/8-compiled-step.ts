// Lesson 8. What the compiler makes of lesson 6's training step. Arithmetic is cheap and memory is slow, so it fuses
// ops into kernels: loops that read their inputs once, do many ops in registers, and store only what is needed later.
import { dense, generate, inspectStep, relu, sequential } from 'radiograd';

const x = generate([64, 16], (place) => Math.sin(place));
const y = x.abs().mean(1, { keepAxes: true });
const { ops, kernels, seconds } = await inspectStep({ network: sequential(dense(32), relu, dense(1)), x, y });

// Run eagerly, each of these ops would write an array of its own.
const phases = ['forward', 'backward', 'update'].map((phase) => ops.filter((op) => op.phase === phase).length);
console.log(`forward, backward and update ops: ${phases.join(' ')}`);
console.log(`kernels: ${kernels.length}`);
console.log(`arrays that they write: ${kernels.flatMap(({ writes }) => writes).length}`);
console.log(`microseconds for one step: ${(seconds * 1e6).toFixed(1)}`);

// The first layer is one kernel: its product, its bias and its ReLU.
// The gradient of that layer's weights is one kernel with their whole Adam update, so it is never stored.
const [firstLayer, update] = kernels.filter(({ reads }) => reads.includes('dense1.weights'));
for (const { number, ops: fused, reads, writes } of [firstLayer, update]) {
  console.log(`\nKernel ${number} reads ${reads.join(', ')}\nand writes ${writes.join(', ')}`);
  for (const op of fused) console.log(`  ${ops[op - 1].formula.replaceAll('\n', '\n  ')}`);
}

// A back end turns each kernel into code, with every shape as a constant. An f32x4 op works on four floats at once.
const instructions = new Set(update.wasm.match(/f32x4\.\w+/g));
console.log(`\nThe arithmetic in kernel ${update.number}'s WebAssembly is ${[...instructions].join(', ')}`);

// In the source, compileToKernels lists the passes in order.
//   packages/tensor/src/compiler/index.ts: compileToKernels
//   packages/tensor/src/compiler/fuse.ts: fuse
//   packages/tensor/src/compiler/plan-memory.ts: planMemory
//   packages/nn/src/trainer.ts: createTrainer
