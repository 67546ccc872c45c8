"""Training-step time of a network in plain JAX (many steps under one jit and scan), as JSON.
Usage: jax_steps.py dnn|sdnn|joint, or '{"widths", "batch", "steps"}' for a plain ReLU network"""
import json, statistics, sys, time
import jax, jax.numpy as jnp, numpy as np


def dense(n, m):
    return {"w": jnp.asarray(np.random.randn(n, m) / n**0.5, "f4"), "b": jnp.zeros(m)}


def pairs(sizes):
    return list(zip(sizes, sizes[1:]))


def gain_net(widths):
    def loss(ps, x, y, key):
        for i, (p, k) in enumerate(zip(ps, jax.random.split(key, len(ps)))):
            x = ((x - x.mean(0)) * jax.lax.rsqrt(x.var(0) + 1e-3) * p["g"] + p["s"]) @ p["w"] + p["b"]
            if i < len(widths):
                x = jnp.where(jax.random.bernoulli(k, 0.95, x.shape), jax.nn.relu(x) / 0.95, 0)
        return jnp.abs(x - y).mean()
    return [dense(n, m) | {"g": jnp.ones(n), "s": jnp.zeros(n)} for n, m in pairs([129, *widths, 3])], loss


def joint():
    def loss(ps, x, y, key):
        trunk, outs = jax.nn.relu(x @ ps[0]["w"] + ps[0]["b"]), []
        for head in ps[1]:
            h = trunk
            for p in head[:-1]:
                h = jax.nn.relu(h @ p["w"] + p["b"])
            outs.append(h @ head[-1]["w"] + head[-1]["b"])
        return ((jnp.concatenate(outs, 1) - y) ** 2).mean()
    return (dense(8176, 128), [[dense(n, m) for n, m in pairs([128, 64, 32, 16, k])] for k in (2, 1, 1, 2)]), loss


def plain_output(ps, x):
    for p in ps[:-1]:
        x = jax.nn.relu(x @ p["w"] + p["b"])
    return x @ ps[-1]["w"] + ps[-1]["b"]


def plain_net(widths):
    return [dense(n, m) for n, m in pairs(widths)], lambda ps, x, y, key: ((plain_output(ps, x) - y) ** 2).mean()


def adam_step(loss, state, data):
    p, m, v = state
    g = jax.grad(loss)(p, *data)
    m = jax.tree.map(lambda a, b: 0.9 * a + 0.1 * b, m, g)
    v = jax.tree.map(lambda a, b: 0.999 * a + 0.001 * b * b, v, g)
    return (jax.tree.map(lambda a, b, c: a - 1e-4 * b / (jnp.sqrt(c) + 1e-7), p, m, v), m, v), None


def step_ms(net, batch, inputs, outputs, steps=100):
    params, loss = net
    run = jax.jit(lambda state, data: jax.lax.scan(lambda *pair: adam_step(loss, *pair), state, data)[0])
    zeros = jax.tree.map(jnp.zeros_like, params)
    data = (*(jnp.asarray(np.random.randn(steps, batch, n), "f4") for n in (inputs, outputs)), jax.random.split(jax.random.key(0), steps))
    state, times = (params, zeros, zeros), []
    for _ in range(6):
        start = time.perf_counter()
        state = jax.block_until_ready(run(state, data))
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[1:]) / steps


def plain_ms(widths, batch, steps):
    return step_ms(plain_net(widths), batch, widths[0], widths[-1], steps)


NETWORKS = {
    "dnn": lambda: step_ms(gain_net([224, 256, 448, 64]), 512, 129, 3),
    "sdnn": lambda: step_ms(gain_net([50, 30, 20]), 512, 129, 3),
    "joint": lambda: step_ms(joint(), 16, 8176, 6),
}
if __name__ == "__main__":
    name = sys.argv[1]
    print(json.dumps({"ms": NETWORKS[name]() if name in NETWORKS else plain_ms(**json.loads(name))}))
