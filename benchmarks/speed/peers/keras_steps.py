"""Training-step time of a paper network through Keras `fit`, as JSON.
Usage: keras_steps.py dnn|sdnn|joint"""
import json, statistics, sys, time
import numpy as np
import keras
from keras import layers as L


def gain_net(widths):
    stack = [keras.Input((129,))]
    for w in widths:
        stack += [L.BatchNormalization(), L.Dense(w, "relu"), L.Dropout(0.05)]
    return keras.Sequential(stack + [L.BatchNormalization(), L.Dense(3)])


def joint():
    x = keras.Input((8176,))
    trunk, heads = L.Dense(128, "relu")(x), []
    for k in (2, 1, 1, 2):
        h = trunk
        for w in (64, 32, 16):
            h = L.Dense(w, "relu")(h)
        heads.append(L.Dense(k)(h))
    return keras.Model(x, L.Concatenate()(heads))


def step_ms(net, loss, batch, inputs, outputs, steps=150):
    net.compile(keras.optimizers.Adam(1e-4), loss)
    x, y = (np.random.randn(steps * batch, n).astype("f4") for n in (inputs, outputs))
    times = []
    for _ in range(4):
        start = time.perf_counter()
        net.fit(x, y, batch_size=batch, verbose=0)
        times.append(time.perf_counter() - start)
    return round(1e3 * statistics.median(times[1:]) / steps, 3)


NETWORKS = {
    "dnn": lambda: step_ms(gain_net([224, 256, 448, 64]), "mae", 512, 129, 3),
    "sdnn": lambda: step_ms(gain_net([50, 30, 20]), "mae", 512, 129, 3),
    "joint": lambda: step_ms(joint(), "mse", 16, 8176, 6),
}
print(json.dumps({"ms": NETWORKS[sys.argv[1]]()}))
