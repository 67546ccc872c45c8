// Training-step time of a paper network in jax-js (wasm, whole step under jit), as JSON.
// Usage: jaxjs_steps.mjs dnn|sdnn|joint
import { defaultDevice, grad, init, jit, nn, numpy as np, random, tree } from '@jax-js/jax';

await init('wasm');
defaultDevice('wasm');
const noise = (shape, scale = 1) =>
  np
    .array(Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => (Math.random() - 0.5) * scale))
    .reshape(shape);
const dense = (n, m) => ({ w: noise([n, m], 2 / Math.sqrt(n)), b: np.zeros([m]) });
const pairs = (sizes) => sizes.slice(1).map((m, i) => [sizes[i], m]);
const affine = (p, x) => np.matmul(x, p.w).add(p.b);

function gainNet(widths) {
  const params = pairs([129, ...widths, 3]).map(([n, m]) => ({ ...dense(n, m), g: np.ones([n]), s: np.zeros([n]) }));
  const loss = (ps, x, y, key) => {
    const keys = random.split(key, ps.length);
    ps.forEach((p, i) => {
      const centred = x.ref.sub(x.mean(0));
      const sd = np.sqrt(np.square(centred.ref).mean(0).add(1e-3));
      x = affine(p, centred.div(sd).mul(p.g).add(p.s));
      if (i < widths.length)
        x = np.where(random.uniform(keys.ref.slice(i), x.shape).greater(0.05), nn.relu(x).mul(1 / 0.95), 0);
    });
    keys.dispose();
    return np.abs(x.sub(y)).mean();
  };
  return { params, loss };
}

function joint() {
  const params = {
    trunk: dense(8176, 128),
    heads: [2, 1, 1, 2].map((k) => pairs([128, 64, 32, 16, k]).map(([n, m]) => dense(n, m))),
  };
  const loss = (ps, x, y, key) => {
    key.dispose();
    const h = nn.relu(affine(ps.trunk, x));
    const outs = ps.heads.map((head) =>
      head.reduce((a, p, i) => (i < 3 ? nn.relu(affine(p, a)) : affine(p, a)), h.ref),
    );
    h.dispose();
    return np.square(np.concatenate(outs, 1).sub(y)).mean();
  };
  return { params, loss };
}

async function stepMs({ params, loss }, batch, inputs, outputs) {
  const step = jit(([p, m, v], x, y, key) => {
    const g = grad(loss)(tree.ref(p), x, y, key);
    m = tree.map((a, b) => a.mul(0.9).add(b.mul(0.1)), m, tree.ref(g));
    v = tree.map((a, b) => a.mul(0.999).add(np.square(b).mul(0.001)), v, g);
    return [tree.map((a, b, c) => a.sub(b.mul(1e-4).div(np.sqrt(c).add(1e-7))), p, tree.ref(m), tree.ref(v)), m, v];
  });
  const zeros = () => tree.map((a) => np.zerosLike(a), tree.ref(params));
  let state = [params, zeros(), zeros()];
  const [x, y] = [inputs, outputs].map((n) => noise([batch, n]));
  const times = [];
  for (let i = 0; i < 30; i++) {
    const start = performance.now();
    state = step(state, x.ref, y.ref, random.key(i));
    await Promise.all(tree.leaves(state).map((a) => a.blockUntilReady()));
    times.push(performance.now() - start);
  }
  const kept = times.slice(6).sort((a, b) => a - b);
  return +kept[kept.length >> 1].toFixed(3);
}

const networks = {
  dnn: () => stepMs(gainNet([224, 256, 448, 64]), 512, 129, 3),
  sdnn: () => stepMs(gainNet([50, 30, 20]), 512, 129, 3),
  joint: () => stepMs(joint(), 16, 8176, 6),
};
console.log(JSON.stringify({ ms: await networks[process.argv[2]]() }));
