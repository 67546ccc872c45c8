"""Median training-step time of a network in PyTorch, as JSON. On a CPU, torch.compile is slower on these networks.
Usage: torch_steps.py NETWORK THREADS cpu|cuda|cuda-graph
NETWORK is dnn, sdnn, joint or large, or '{"widths", "batch"}' for a plain ReLU network."""
import json, statistics, sys, time
import torch
from torch import nn

torch.set_num_threads(int(sys.argv[2]))
ON_GPU, AS_GRAPH = sys.argv[3] != "cpu", sys.argv[3] == "cuda-graph"
if ON_GPU and not torch.cuda.is_available():
    print(json.dumps({"missing": "this PyTorch finds no CUDA device"}))
    sys.exit()
# Not torch.set_default_device, which sends every later call through a Python hook.
DEVICE = "cuda" if ON_GPU else "cpu"
# Handing each backward pass to a thread of the GPU's own costs more than a small kernel does.
torch.autograd.set_multithreading_enabled(False)


def gain_net(widths):
    layers, n = [], 129
    for w in widths:
        layers += [nn.BatchNorm1d(n), nn.Linear(n, w), nn.ReLU(), nn.Dropout(0.05)]
        n = w
    return nn.Sequential(*layers, nn.BatchNorm1d(n), nn.Linear(n, 3))


class Joint(nn.Module):
    def __init__(self):
        super().__init__()
        self.trunk = nn.Sequential(nn.Linear(8176, 128), nn.ReLU())
        self.heads = nn.ModuleList(
            nn.Sequential(nn.Linear(128, 64), nn.ReLU(), nn.Linear(64, 32), nn.ReLU(),
                          nn.Linear(32, 16), nn.ReLU(), nn.Linear(16, k)) for k in (2, 1, 1, 2))

    def forward(self, x):
        h = self.trunk(x)
        return torch.cat([head(h) for head in self.heads], 1)


def as_graph(step, x, y):
    """Records the step's launches once. Each batch is then copied to where they read, and they are replayed."""
    x, y, graph, stream = x.clone(), y.clone(), torch.cuda.CUDAGraph(), torch.cuda.Stream()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for _ in range(3):
            step(x, y)
    with torch.cuda.graph(graph, stream=stream):
        step(x, y)

    def replay(next_x, next_y):
        x.copy_(next_x)
        y.copy_(next_y)
        graph.replay()
    return replay


def step_ms(net, loss, batch, inputs, outputs):
    optimizer = torch.optim.Adam(net.to(DEVICE).parameters(), 1e-4, fused=True, capturable=AS_GRAPH)
    batches = [[torch.randn(batch, n, device=DEVICE) for n in (inputs, outputs)] for _ in range(16)]

    def step(x, y):
        optimizer.zero_grad()
        loss(net(x), y).backward()
        optimizer.step()

    run, times = as_graph(step, *batches[0]) if AS_GRAPH else step, []
    # A GPU is waited for only after many steps, so that it is never left idle.
    is_slow = batch * sum(p.numel() for p in net.parameters()) > 1e10
    steps, rounds = (50, 16) if ON_GPU else (1, 8 if is_slow else 260 if batch <= 1024 else 60)
    for first in range(0, steps * rounds, steps):
        start = time.perf_counter()
        for i in range(first, first + steps):
            run(*batches[i % 16])
        if ON_GPU:
            torch.cuda.synchronize()
        times.append((time.perf_counter() - start) / steps)
    return round(1e3 * statistics.median(times[rounds // 4:]), 3)


def plain_ms(widths, batch, **_):
    layers = [layer for n, m in zip(widths, widths[1:]) for layer in (nn.Linear(n, m), nn.ReLU(True))]
    return step_ms(nn.Sequential(*layers[:-1]), nn.MSELoss(), batch, widths[0], widths[-1])


NETWORKS = {
    "dnn": lambda: step_ms(gain_net([224, 256, 448, 64]), nn.L1Loss(), 512, 129, 3),
    "sdnn": lambda: step_ms(gain_net([50, 30, 20]), nn.L1Loss(), 512, 129, 3),
    "large": lambda: step_ms(gain_net([2048] * 4), nn.L1Loss(), 4096, 129, 3),
    "joint": lambda: step_ms(Joint(), nn.MSELoss(), 16, 8176, 6),
}
name = sys.argv[1]
print(json.dumps({"ms": NETWORKS[name]() if name in NETWORKS else plain_ms(**json.loads(name))}))
