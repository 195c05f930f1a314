"""Writes distributions.txt: icepool's odds for a seeded set of expressions. Run by generate.js."""

import math
import operator
import random
from collections.abc import Callable
from pathlib import Path

import icepool
from icepool import Die, d

HERE = Path(__file__).parent
RANDOM = random.Random(1)
COMPARE = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}
OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
POINTS = 16

# Notation, its odds, and whether an endless tail was cut off.
Case = tuple[str, Die, bool]


def depth(chance: float) -> int:
    """How often a roll must be allowed to repeat for the rest to be under 1e-14."""
    return math.ceil(math.log(1e-14) / math.log(chance))


def comparison(die: Die, most: float) -> tuple[str, list[int]]:
    """A comparison that picks out some faces, but no more than this share of them."""
    while True:
        sign, face = RANDOM.choice(list(COMPARE)), RANDOM.choice(die.outcomes())
        faces = [other for other in die.outcomes() if COMPARE[sign](other, face)]
        if 0 < len(faces) <= most * len(die):
            return f"{sign}{face}", faces


def selection(count: int, two_ended: bool) -> tuple[str, Callable]:
    """Keep or drop notation, and the same done to an icepool pool."""
    some = RANDOM.randint(1, count - 1)
    choices: list[tuple[str, Callable]] = [
        (f"kh{some}", lambda pool: pool.highest(some)),
        (f"kl{some}", lambda pool: pool.lowest(some)),
        (f"dh{some}", lambda pool: pool.highest(drop=some)),
        (f"dl{some}", lambda pool: pool.lowest(drop=some)),
    ]
    if two_ended and count > 2:
        choices.append(("dh1dl1", lambda pool: pool.highest(drop=1).lowest(drop=1)))
        choices.append((f"kh{count - 1}dh1", lambda pool: pool.highest(count - 1).highest(drop=1)))
    return RANDOM.choice(choices)


def pool() -> Case:
    count, name = RANDOM.randint(1, 6), RANDOM.choice(["2", "3", "4", "6", "6", "8", "10", "12", "20", "F"])
    die = Die([-1, 0, 1]) if name == "F" else d(int(name))
    text, selects = f"{count}d{name}", count > 1 and RANDOM.random() < 0.5
    scoring = die.outcomes()
    counts = RANDOM.random() < 0.25
    if counts:
        words, scoring = comparison(die, 0.9)
        text += words
    exploding: list[int] = []
    if name not in ("F", "2") and RANDOM.random() < 0.4 and not (selects and (count > 4 or len(die) > 10)):
        words, exploding = comparison(die, 0.34)
        text += f"!{words}"
    rerolled, fresh = [], die
    if RANDOM.random() < 0.35 and not (selects and exploding):
        words, rerolled = comparison(die, 0.6)
        once = RANDOM.random() < 0.5
        text += f"ro{words}" if once else f"r{words}"
        fresh = die if once else die.reroll(rerolled, depth="inf")

    def final(face: int) -> Die:
        return fresh if face in rerolled else Die([face])

    def score(face: int) -> int:
        return int(face in scoring) if counts else face

    repeats = depth(len(exploding) / len(die)) if exploding else 0
    if selects:
        words, select = selection(count, not exploding)
        dice = die.explode_to_pool(count, exploding, depth=repeats) if exploding else die.map(final).pool(count)
        kept = select(dice)
        return text + words, kept.keep_outcomes(scoring).size() if counts else kept.sum(), bool(exploding)
    chain = Die([0])
    for _ in range(repeats + 1):
        chain = die.map(
            lambda face, rest=chain: final(face).map(score) + (rest if face in exploding else 0), star=False
        )
    return text, count @ chain, bool(exploding)


def arithmetic(levels: int) -> Case:
    if levels == 0:
        number = RANDOM.randint(-6, 12)
        while True:
            case = pool() if RANDOM.random() < 0.7 else (str(number), Die([number]), False)
            if len(case[1]) < 120:
                return case
    (left, lefts, left_cut), (right, rights, right_cut) = arithmetic(levels - 1), arithmetic(RANDOM.randrange(levels))
    signs = "+-"
    if not (left_cut and right_cut) and len(lefts) * len(rights) < 5000:
        signs += "*" if rights.min_outcome() <= 0 else "*//"
    sign = RANDOM.choice(signs)
    return f"({left}{sign}{right})", OPERATE[sign](lefts, rights), left_cut or right_cut


def power() -> Case:
    row, bonus, threshold = RANDOM.randint(0, 100), RANDOM.randint(-5, 12), RANDOM.randint(7, 13)
    halved = RANDOM.random() < 0.3
    figures = [0, 0, 0, *map(int, (HERE / "power_table.txt").read_text().splitlines()[row + 1].split())]
    dice = 2 @ d(6)

    def throw(natural: int, rest: Die) -> Die:
        return figures[natural] + (rest if natural >= threshold else Die([0]))

    chain = Die([0])
    for _ in range(depth(float(dice.probability(">=", min(threshold, 12))))):
        chain = dice.map(lambda natural, rest=chain: throw(natural, rest), star=False)

    def result(natural: int) -> Die:
        whole = throw(natural, chain) + bonus
        return Die([0]) if natural == 2 else (whole + 1) // 2 if halved else whole

    return f"{'h' if halved else ''}k{row}{bonus:+}@{threshold}", dice.map(result), threshold < 13


def large() -> list[Case]:
    return [
        ("100d6", 100 @ d(6), False),
        ("100d20", 100 @ d(20), False),
        ("300d6>=5", 300 @ d(6).map(lambda face: int(face >= 5)), False),
        ("20d10kh10", d(10).highest(20, 10), False),
        ("40d6dl5", d(6).highest(40, 35), False),
        ("1000d6kl3", d(6).lowest(1000, 3), False),
        ("3d100dh1dl1", d(100).middle(3), False),
        ("20d6!", 20 @ d(6).explode(depth=20), True),
        ("d%*d%", d(100) * d(100), False),
        ("1d6*1000000+1d6", d(6) * 1000000 + d(6), False),
    ]


def line(case: Case) -> str:
    """Some of the values, evenly spread, each with the chance of it or less."""
    text, die, cut = case
    values = [value for value in die.outcomes() if die.probability(value) > 1e-9]
    values = values[:: math.ceil(len(values) / POINTS)]
    ends = "" if cut else f"{die.min_outcome()} {die.max_outcome()}"
    points = " ".join(f"{value}:{float(die.probability('<=', value)):.11g}" for value in values)
    return f"{text};{ends};{float(die.mean()):.13g};{points}"


def main() -> None:
    cases = [pool() for _ in range(250)] + [arithmetic(1 + turn % 2) for turn in range(110)]
    cases += [power() for _ in range(30)] + large()
    heading = f"# icepool {icepool.__version__}: notation;range, unless dice explode;mean;value:chance of it or less"
    (HERE / "distributions.txt").write_text("\n".join([heading, *map(line, cases), ""]))


if __name__ == "__main__":
    main()
