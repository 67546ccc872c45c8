"""Time for NumPy and SciPy to add up what the blind estimate and its test need, as JSON. Usage: blind_imbalance.py FILE

The file is ci16_le. It is read in cache-sized chunks and transformed in float32.
"""
import json, sys, time

import numpy as np
from scipy import fft

FRAME, BANDS, CHUNK = 256, 8, 1 << 15
window = (np.sin(np.pi * np.arange(FRAME) / FRAME) ** 2).astype("f4")

start = time.perf_counter()
moments, bands = np.zeros(5), np.zeros((3, BANDS))
with open(sys.argv[1], "rb") as file:
    while (counts := np.fromfile(file, "<i2", 2 * CHUNK)).size:
        rails = counts.reshape(-1, 2).T.astype("f4", order="C")
        i, q = rails
        moments += [i.sum(), q.sum(), i @ i, q @ q, i @ q]
        spectra = fft.rfft(rails.reshape(2, -1, FRAME) * window, overwrite_x=True)
        of_i, of_q = spectra.view("f4")[..., :FRAME]
        for row, (x, y) in enumerate([(of_i, of_i), (of_q, of_q), (of_i, of_q)]):
            bands[row] += np.einsum("fk,fk->k", x, y).reshape(BANDS, -1).sum(1)
print(json.dumps({"ms": 1e3 * (time.perf_counter() - start)}))
