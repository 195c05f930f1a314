"""Writes icepool's odds for `!!`, `!p`, `min`, `max` and BCDice's commands. Run by generate.js."""

import math
import random
from fractions import Fraction

import icepool
from distributions import COMPARE, HERE, Case, depth, line, selection
from icepool import Die, d

RANDOM = random.Random(2)
TABLE = [[0, 0, 0, *map(int, row.split())] for row in (HERE / "power_table.txt").read_text().splitlines()[1:]]
NOTHING = Die([0])


def adjusted() -> Case:
    count, sides = RANDOM.randint(1, 4), RANDOM.choice([4, 6, 6, 8, 10])
    kind = RANDOM.choice(["", "", "!", "!!", "!!", "!p", "!!p"])
    text, die, first = f"{count}d{sides}", d(sides), d(sides)
    sign, wanted = RANDOM.choice([None, None, None, ">=", "<", "="]), RANDOM.randint(2, sides + 1)
    if sign:
        text += f"{sign}{wanted}"
    if len(kind) < 2 or RANDOM.random() < 0.3:
        name, limit = RANDOM.choice(["min", "min", "max"]), RANDOM.randint(2, sides)
        text += f"{name}{limit}"
        first = die.map(lambda face: max(face, limit) if name == "min" else min(face, limit))
    text += kind
    reroll = RANDOM.choice(["", "", "r<2", "ro<3"])
    text += reroll

    def rerolled(value: int) -> Die:
        if reroll == "r<2" and value < 2:
            return die.reroll([1], depth="inf")
        return die if reroll == "ro<3" and value < 3 else Die([value])

    def score(value: int) -> int:
        return int(COMPARE[sign](value, wanted)) if sign else value

    separate = kind in ("!", "!p")

    def throw(face: int, less: int, rest: Die) -> Die:
        value = rerolled(face - less).map(score) if separate else Die([face - less])
        return value + (rest if kind and face == sides else 0)

    chain = NOTHING
    for _ in range(depth(1 / sides) + 1 if kind else 0):
        chain = die.map(lambda face, rest=chain: throw(face, int("p" in kind), rest), star=False)
    one = first.map(lambda face: throw(face, 0, chain), star=False)
    if separate:
        return text, count @ one, True
    one = one.map(rerolled)
    if count == 1 or RANDOM.random() < 0.5:
        return text, count @ one.map(score), bool(kind)
    words, select = selection(count, True)
    kept = select(one.pool(count))
    scoring = [value for value in one.outcomes() if score(value)]
    return text + words, kept.keep_outcomes(scoring).size() if sign else kept.sum(), bool(kind)


def power() -> Case:
    row, bonus, threshold = RANDOM.randint(0, 100), RANDOM.randint(-8, 12), RANDOM.randint(10, 13)
    scale, afterwards = RANDOM.choice(["", "", "h", "oh"]), RANDOM.randint(-3, 3)
    each, rise = RANDOM.choice([0, 0, 1, -1]), RANDOM.choice([0, 0, 5, 10, -20])
    twist, amount = RANDOM.choice([("", 0), ("$", 9), ("$", 12), ("$+", 1), ("$-", 2), ("$~+", 2)])
    dice, face = RANDOM.choice(["", "", "gf", "sf", "tf"]), RANDOM.randint(1, 5)
    text = f"k{row}{bonus:+}@{threshold}#{each}r{rise}" + (f"{twist}{amount}" if twist else "")
    text += dice + (str(face) if dice in ("sf", "tf") else "") + (f"{scale}{afterwards:+}" if scale else "")
    later = {"gf": d(6) * 2, "sf": d(6) + face}.get(dice, 2 @ d(6))
    first = d(6) + face if dice == "tf" else later

    def column(natural: int, added: int = 0) -> int:
        return 2 if 2 in (natural, natural + added) else max(2, min(12, natural + added + each))

    def first_column(natural: int) -> int:
        if twist == "$":
            return column(amount)
        return column(natural, {"$+": amount, "$-": -amount, "$~+": amount * (natural <= 10)}.get(twist, 0))

    def throw(read: int, criticals: int, rest: Die) -> Die:
        return TABLE[max(0, min(100, row + rise * criticals))][read] + (rest if read >= threshold else NOTHING)

    columns, chain = later.map(lambda natural: column(natural), star=False), NOTHING
    goes_on = float(columns.probability(">=", threshold))
    for criticals in range(depth(goes_on) + 1 if goes_on else 1, 0, -1):
        chain = columns.map(lambda read, turn=criticals, rest=chain: throw(read, turn, rest), star=False)

    def result(read: int) -> Die:
        whole = throw(read, 0, chain) + bonus
        scaled = whole.map(lambda total: math.ceil(total * {"h": 0.5, "oh": 1.5}[scale]) + afterwards) if scale else whole
        return NOTHING if read == 2 else scaled

    return text, first.map(first_column).map(result), goes_on > 0


def open_ended(threshold: int) -> Die:
    dice = 2 @ d(6)
    goes_on = float(dice.probability(">=", threshold))
    return dice.explode(range(threshold, 13), depth=depth(goes_on)) if goes_on else dice


def others() -> list[Case]:
    def nearest(value: int, by: int) -> int:
        return int(math.copysign(math.floor(abs(Fraction(value, by)) + Fraction(1, 2)), value))

    cases = [(f"2d6@{threshold}+15/6", open_ended(threshold) + 3, threshold < 13) for threshold in range(7, 14)]
    for by in (2, 3, 4):
        cases.append((f"(3d6-10)/{by}U", (3 @ d(6) - 10).map(lambda value, by=by: -(-value // by)), False))
        cases.append((f"(3d6-10)/{by}R", (3 @ d(6) - 10).map(lambda value, by=by: nearest(value, by)), False))
    return [
        *cases,
        ("d66n", 10 * d(6) + d(6), False),
        ("d66a", icepool.map(lambda one, other: 10 * min(one, other) + max(one, other), d(6), d(6)), False),
        ("d66d", icepool.map(lambda one, other: 10 * max(one, other) + min(one, other), d(6), d(6)), False),
        ("3b6+2b8>=5", 3 @ (d(6) >= 5) + 2 @ (d(8) >= 5), False),
        ("1d20+5 adv", d(20).highest(2, 1) + 5, False),
        ("1d4+1d20 dis", d(20).lowest(2, 1) + d(4), False),
        ("2d6 adv", d(6).highest(3, 2), False),
    ]


def check() -> str:
    """A Sword World check, which a first double 1 fails and a first double 6 passes."""
    threshold, bonus = RANDOM.choice([None, None, 8, 10, 13]), RANDOM.randint(0, 12)
    sign, target = RANDOM.choice([">=", ">"] if threshold else list(COMPARE)), RANDOM.randint(2, 28)
    rest = open_ended(threshold) if threshold else NOTHING

    def succeeds(natural: int) -> Die:
        total = natural + bonus + (rest if threshold and natural >= threshold else NOTHING)
        return Die([natural == 12]) if natural in (2, 12) else total.map(lambda whole: COMPARE[sign](whole, target))

    text = f"2d6{f'@{threshold}' if threshold else ''}+{bonus}{sign}{target}"
    return f"{text};{float((2 @ d(6)).map(succeeds).probability(True)):.13g}"


def write(name: str, columns: str, lines: list[str]) -> None:
    (HERE / name).write_text("\n".join([f"# icepool {icepool.__version__}: {columns}", *lines, ""]))


def main() -> None:
    cases = [adjusted() for _ in range(130)] + [power() for _ in range(80)] + others()
    columns = "notation;range, unless dice explode;mean;value:chance of it or less"
    write("command_distributions.txt", columns, [line(case) for case in cases])
    write("checks.txt", "line, as BCDice reads it;chance of success", [check() for _ in range(80)])


if __name__ == "__main__":
    main()
