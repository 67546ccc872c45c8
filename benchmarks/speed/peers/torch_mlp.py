"""Time of a whole fit or prediction of a ReLU network in PyTorch, from float64 rows with scaling, as JSON.
Usage: torch_mlp.py '{"rows", "features", "hidden", "batch", "epochs" if it is a fit}' THREADS"""
import json, sys
import numpy as np, torch
from torch import nn
from time_call import print_time

task = json.loads(sys.argv[1])
torch.set_num_threads(int(sys.argv[2]))
x, y = (np.random.randn(task["rows"], n) for n in (task["features"], 1))
widths = [task["features"], *task["hidden"], 1]


def network():
    return nn.Sequential(*[layer for n, m in zip(widths, widths[1:]) for layer in (nn.Linear(n, m), nn.ReLU(True))][:-1])


def fit():
    xs, ys = (((t - t.mean(0)) / t.std(0)).float() for t in map(torch.from_numpy, (x, y)))
    net, held, best = network(), len(x) // 10, (np.inf, None)
    optimizer = torch.optim.Adam(net.parameters(), 3e-3, fused=True)
    for _ in range(task["epochs"]):
        for rows in (held + torch.randperm(len(x) - held)).split(task["batch"]):
            optimizer.zero_grad()
            nn.functional.mse_loss(net(xs[rows]), ys[rows]).backward()
            optimizer.step()
        with torch.no_grad():
            loss = nn.functional.mse_loss(net(xs[:held]), ys[:held]).item()
        if loss < best[0]:
            best = loss, [p.detach().clone() for p in net.parameters()]


def predictor():
    """Frozen TorchScript, on blocks that stay in cache: each is faster than the plain call."""
    net = torch.jit.freeze(torch.jit.script(network().eval()))
    centre, scale = (torch.rand(task["features"], dtype=torch.float64) + 1 for _ in range(2))
    torch.set_grad_enabled(False)
    block_rows = min(8192, 2**21 // task["features"])
    run = lambda rows: net(torch.from_numpy(rows).sub(centre).div_(scale).float()).numpy().astype("f8") * 2 + 1
    if len(x) <= block_rows:
        return lambda: run(x)
    return lambda: np.concatenate([run(x[at:at + block_rows]) for at in range(0, len(x), block_rows)])


print_time(fit if "epochs" in task else predictor())
