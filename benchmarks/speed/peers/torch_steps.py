"""Median training-step time of a network in PyTorch, as JSON. torch.compile is slower on these networks.
Usage: torch_steps.py dnn|sdnn|joint|large THREADS cpu|cuda"""
import json, statistics, sys, time
import torch
from torch import nn

torch.set_num_threads(int(sys.argv[2]))
ON_GPU = sys.argv[3] == "cuda"
if ON_GPU and not torch.cuda.is_available():
    print(json.dumps({"missing": "this PyTorch finds no CUDA device"}))
    sys.exit()
torch.set_default_device(sys.argv[3])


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


def step_ms(net, loss, batch, inputs, outputs):
    optimizer = torch.optim.Adam(net.parameters(), 1e-4, fused=True)
    xs, ys, times = torch.randn(16, batch, inputs), torch.randn(16, batch, outputs), []
    # A GPU is waited for only after many steps, so that it is never left idle.
    steps, rounds = (50, 16) if ON_GPU else (1, 260 if batch <= 512 else 8)
    for first in range(0, steps * rounds, steps):
        start = time.perf_counter()
        for i in range(first, first + steps):
            optimizer.zero_grad()
            loss(net(xs[i % 16]), ys[i % 16]).backward()
            optimizer.step()
        if ON_GPU:
            torch.cuda.synchronize()
        times.append((time.perf_counter() - start) / steps)
    return round(1e3 * statistics.median(times[rounds // 4:]), 3)


NETWORKS = {
    "dnn": lambda: step_ms(gain_net([224, 256, 448, 64]), nn.L1Loss(), 512, 129, 3),
    "sdnn": lambda: step_ms(gain_net([50, 30, 20]), nn.L1Loss(), 512, 129, 3),
    "large": lambda: step_ms(gain_net([2048] * 4), nn.L1Loss(), 4096, 129, 3),
    "joint": lambda: step_ms(Joint(), nn.MSELoss(), 16, 8176, 6),
}
print(json.dumps({"ms": NETWORKS[sys.argv[1]]()}))
