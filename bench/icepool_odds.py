"""Times icepool on the expression named by the first argument. Prints its mean and its best CPU time."""

import functools
import gc
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from icepool import Die, d
from icepool.evaluator import sum_evaluator

ROWS = (Path(__file__).parent.parent / "tests/dice/oracle/power_table.txt").read_text().splitlines()[1:]
TABLE = [[0, 0, 0, *map(int, row.split())] for row in ROWS]


def power_20(first: Die, later: Die, depth: int, rise: int = 0, finish: Callable[[Die], Die] = lambda whole: whole) -> Die:
    """Power 20 with a bonus of 5 and criticals from 10, given what each throw counts as."""

    def throw(column: int, criticals: int, rest: Die) -> Die:
        return TABLE[min(100, 20 + rise * criticals)][column] + (rest if column >= 10 else Die([0]))

    chain = Die([0])
    for criticals in range(depth, 0, -1):
        chain = later.map(lambda column, turn=criticals, rest=chain: throw(column, turn, rest), star=False)

    def result(column: int) -> Die:
        return Die([0]) if column == 2 else finish(throw(column, 0, chain) + 5)

    return first.map(result)


def raised(amount: int, up_to: int = 12) -> Die:
    return (2 @ d(6)).map(lambda natural: min(12, natural + amount) if 2 < natural <= up_to else natural)


def penetrating() -> Die:
    later = (d(6) - 1).explode(depth=14)
    return d(6).map(lambda face: face + later if face == 6 else face)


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
    "3d6!!": lambda: 3 @ d(6).explode(depth=15),
    "3d6!p": lambda: 3 @ penetrating(),
    "5d10!!kh3": lambda: d(10).explode(depth=12).highest(5, 3),
    "8d6min2": lambda: 8 @ d(6).map(lambda face: max(face, 2)),
    "4d6max5kh3": lambda: d(6).map(lambda face: min(face, 5)).highest(4, 3),
    "2d6@10": lambda: (2 @ d(6)).explode([10, 11, 12], depth=15),
    "d66n": lambda: 10 * d(6) + d(6),
    "k20+5$+1#1": lambda: power_20(raised(2), raised(1), 22),
    "k20+5r10": lambda: power_20(2 @ d(6), 2 @ d(6), 15, rise=10),
    "ohk20+5gf@10": lambda: power_20(d(6) * 2, d(6) * 2, 25, finish=lambda whole: (3 * whole + 1) // 2),
    "3d6!!p": lambda: 3 @ penetrating(),
    "k20+5$12": lambda: power_20(Die([12]), 2 @ d(6), 16),
    "k20+5$~+1": lambda: power_20(raised(1, up_to=10), 2 @ d(6), 15),
    "k20+5sf4": lambda: power_20(d(6) + 4, d(6) + 4, 15),
    "k20+5tf4": lambda: power_20(d(6) + 4, 2 @ d(6), 15),
    "k20+5h+2@10": lambda: power_20(2 @ d(6), 2 @ d(6), 15, finish=lambda whole: (whole + 1) // 2 + 2),
    "d66a": lambda: d(6).pool(2).expand().map(lambda faces: 10 * faces[0] + faces[1], star=False),
    "d66d": lambda: d(6).pool(2).expand().map(lambda faces: 10 * faces[1] + faces[0], star=False),
    "3b6+2b8>=5": lambda: 3 @ (d(6) >= 5) + 2 @ (d(8) >= 5),
    "3d6/2U": lambda: (3 @ d(6) + 1) // 2,
    "3d6/4R": lambda: (3 @ d(6) + 2) // 4,
    "1d20+5 adv": lambda: d(20).highest(2, 1) + 5,
    "1d20+5 dis": lambda: d(20).lowest(2, 1) + 5,
    "1d8[slash]+2d6[fire]": lambda: d(8) + 2 @ d(6),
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
