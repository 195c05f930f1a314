"""Writes icepool's chances for comparisons that test the total, with labels, tags and advantage. Run by generate.js."""

import random

from commands import NOTHING, TABLE, write
from distributions import COMPARE
from icepool import Die, d

RANDOM = random.Random(3)


def beyond_every_face() -> tuple[str, Die, int]:
    count, sides = RANDOM.randint(2, 5), RANDOM.choice([4, 6, 10])
    return f"{count}d{sides}", count @ d(sides), RANDOM.randint(sides + 1, count * sides)


def one_die() -> tuple[str, Die, int]:
    text, die = RANDOM.choice([("1d20", d(20)), ("2d20kh1", d(20).highest(2, 1)), ("d%", d(100))])
    return text, die, RANDOM.randint(2, 19)


def with_advantage() -> tuple[str, Die, int]:
    word, die = RANDOM.choice([("adv", d(20).highest(2, 1)), ("dis", d(20).lowest(2, 1))])
    bonus = RANDOM.randint(-2, 9)
    return f"1d20{bonus:+} {word}", die + bonus, RANDOM.randint(5, 22)


def tagged_sum() -> tuple[str, Die, int]:
    count, bonus = RANDOM.randint(1, 4), RANDOM.randint(-3, 5)
    return f"1d8{bonus:+}[slash]+{count}d6[fire]", d(8) + bonus + count @ d(6), RANDOM.randint(3, 18)


def halved_power() -> tuple[str, Die, int]:
    row, bonus, afterwards = RANDOM.randint(0, 60), RANDOM.randint(0, 12), RANDOM.randint(0, 3)

    def result(natural: int) -> Die:
        return NOTHING if natural == 2 else Die([(TABLE[row][natural] + bonus + 1) // 2 + afterwards])

    return f"k{row}[13]+{bonus}//+{afterwards}", (2 @ d(6)).map(result), RANDOM.randint(3, 10)


def line(text: str, die: Die, target: int) -> str:
    sign = RANDOM.choice(list(COMPARE))
    chance = die.map(lambda total: COMPARE[sign](total, target)).probability(True)
    before, after = RANDOM.choice(["", "", "/r ", "Attack: ", "x2 "]), RANDOM.choice(["", "", " save", " // bow +1"])
    return f"{before}{text}{sign}{target}{after};{float(chance):.13g}"


if __name__ == "__main__":
    forms = [beyond_every_face, one_die, with_advantage, tagged_sum, halved_power]
    write("total_tests.txt", "line;chance of success", [line(*form()) for form in forms for _ in range(30)])
