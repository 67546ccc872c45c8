"""Time of a whole fit or prediction of a ReLU network in JAX, from float64 rows with scaling, as JSON.
A fit compiles anew, as ours does. Usage: jax_mlp.py '{"rows", "features", "hidden", "batch", "epochs" if it is a fit}'"""
import json, sys
import jax, jax.numpy as jnp, numpy as np
from jax_steps import adam_step, plain_net, plain_output
from time_call import print_time

task = json.loads(sys.argv[1])
x, y = (np.random.randn(task["rows"], n) for n in (task["features"], 1))
widths = [task["features"], *task["hidden"], 1]


def fit():
    xs, ys = (jnp.asarray((t - t.mean(0)) / t.std(0), "f4") for t in (x, y))
    (params, loss), held, best = plain_net(widths), len(x) // 10, (np.inf, None)

    @jax.jit
    def epoch(state, order, xs, ys):
        state = jax.lax.scan(lambda state, rows: adam_step(loss, state, (xs[rows], ys[rows], None)), state, order)[0]
        return state, loss(state[0], xs[:held], ys[:held], None)

    state = (params, *[jax.tree.map(jnp.zeros_like, params)] * 2)
    shape = (-((held - len(x)) // task["batch"]), task["batch"])
    for _ in range(task["epochs"]):
        state, held_loss = epoch(state, np.resize(held + np.random.permutation(len(x) - held), shape), xs, ys)
        if float(held_loss) < best[0]:
            best = float(held_loss), state[0]


def predictor():
    """On blocks that stay in cache, which is faster than one call. It scales in float32, which we may not."""
    params, centre, scale = plain_net(widths)[0], *np.random.rand(2, task["features"]) + 1
    run = jax.jit(lambda rows: plain_output(params, (rows - centre) / scale) * 2 + 1)
    block_rows = min(8192, 2**21 // task["features"])
    if len(x) <= block_rows:
        return lambda: np.asarray(run(x), "f8")
    return lambda: np.concatenate([run(x[at:at + block_rows]) for at in range(0, len(x), block_rows)], dtype="f8")


print_time(fit if "epochs" in task else predictor())
