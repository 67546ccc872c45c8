"""Times a call as src/engine/time-call.ts does."""
import json, statistics, time


def print_time(call):
    times, calls, total = [], 1, 0
    while total < 700 or len(times) <= 3:
        start = time.perf_counter()
        for _ in range(calls):
            call()
        ms = 1e3 * (time.perf_counter() - start)
        total += ms if times else 0
        times.append(ms / calls)
        calls *= 2 if ms < 10 else 1
    print(json.dumps({"ms": statistics.median(times[1:])}))
