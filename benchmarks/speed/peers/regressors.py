"""Time and R² of fitting and predicting with scikit-learn or LightGBM, as JSON.
Usage: regressors.py MODEL FOLDER, where the folder has train-x, train-y, test-x and test-y as raw float64."""
import json, statistics, sys, time
from pathlib import Path
import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor


def lightgbm():
    from lightgbm import LGBMRegressor
    return LGBMRegressor(n_estimators=300, num_leaves=31, learning_rate=0.1, verbose=-1)


MODELS = {
    "linear": LinearRegression,
    "knn": lambda: make_pipeline(StandardScaler(), KNeighborsRegressor(10, n_jobs=-1)),
    "tree": lambda: DecisionTreeRegressor(min_samples_leaf=10, random_state=1),
    "forest": lambda: RandomForestRegressor(50, min_samples_leaf=5, max_features=1 / 3, n_jobs=-1, random_state=1),
    "gbrt": lambda: HistGradientBoostingRegressor(max_iter=300, early_stopping=False, random_state=1),
    "lightgbm": lightgbm,
    "svr": lambda: make_pipeline(StandardScaler(), SVR(C=1, epsilon=0.1, cache_size=256)),
}


def load(part):
    x, y = (np.fromfile(Path(sys.argv[2], f"{part}-{name}")) for name in "xy")
    return x.reshape(len(y), -1), y


(x, y), (queries, truth) = load("train"), load("test")
model, times = MODELS[sys.argv[1]](), []
while sum(times) < 1000:
    start = time.perf_counter()
    predicted = model.fit(x, y).predict(queries)
    times.append(1e3 * (time.perf_counter() - start))
print(json.dumps({"ms": statistics.median_low(times), "r2": r2_score(truth, predicted)}))
