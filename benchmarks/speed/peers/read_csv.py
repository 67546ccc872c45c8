"""Time to read a CSV of numbers with NumPy or pandas, as JSON. Usage: read_csv.py numpy|pandas FILE"""
import importlib, json, sys, time

library = importlib.import_module(sys.argv[1])
start = time.perf_counter()
if sys.argv[1] == "pandas":
    library.read_csv(sys.argv[2])
else:
    library.loadtxt(sys.argv[2], delimiter=",", skiprows=1)
print(json.dumps({"ms": 1e3 * (time.perf_counter() - start)}))
