"""Time of one eager op on square matrices in PyTorch, as JSON. Usage: torch_eager.py OP SIDE THREADS"""
import sys
import torch
from time_call import print_time

torch.set_num_threads(int(sys.argv[3]))
a, b = (torch.rand(int(sys.argv[2]), int(sys.argv[2])) for _ in range(2))
weights = b.clone().requires_grad_()
OPS = {
    "add": lambda: a + b,
    "scale": lambda: a * 2,
    "exp": a.exp,
    "sum": a.sum,
    "sum-rows": lambda: a.sum(0),
    "matmul": lambda: a @ b,
    "grad": lambda: torch.autograd.grad((a @ weights).relu().square().mean(), weights),
}
print_time(OPS[sys.argv[1]])
