"""Times icepool on the expression named by the first argument. Prints its mean and its best CPU time."""

import functools
import gc
import json
import sys
import time
from collections.abc import Callable

from icepool import Die, d
from icepool.evaluator import sum_evaluator

# Explosions stop at the first depth that leaves under 1e-12.
CASES: dict[str, Callable[[], Die]] = {
    "1d20+5": lambda: d(20) + 5,
    "2d6+3": lambda: 2 @ d(6) + 3,
    "3d6": lambda: 3 @ d(6),
    "2d20kh1": lambda: d(20).highest(2, 1),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "10d6>=5": lambda: 10 @ (d(6) >= 5),
    "8d6r": lambda: 8 @ d(6).reroll([1], depth="inf"),
    "3d6!": lambda: 3 @ d(6).explode(depth=15),
    "d%*d%": lambda: d(100) * d(100),
    "100d6": lambda: 100 @ d(6),
    "100d20": lambda: 100 @ d(20),
    "20d10kh10": lambda: d(10).highest(20, 10),
    "20d6!": lambda: 20 @ d(6).explode(depth=15),
}


def main() -> None:
    case = CASES[sys.argv[1]]
    case()
    # icepool remembers its answers. Forgetting them, untimed, makes every turn a calculation.
    caches = [found for found in gc.get_objects() if isinstance(found, functools._lru_cache_wrapper)]
    caches = [cache for cache in caches if cache.__module__.startswith("icepool")]
    best, stop = float("inf"), time.perf_counter() + 0.15
    while time.perf_counter() < stop:
        for cache in caches:
            cache.cache_clear()
        sum_evaluator._cache = {}
        start = time.process_time()
        odds = case()
        best = min(best, time.process_time() - start)
    print(json.dumps({"mean": float(odds.mean()), "seconds": best}))


if __name__ == "__main__":
    main()
