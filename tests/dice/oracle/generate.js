// Rewrites the test data beside this file from three outside implementations: node tests/dice/oracle/generate.js
// Everything is seeded, so a second run changes nothing.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { peer, python } from "../../../bench/peers.js";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const write = (name, heading, lines) => writeFileSync(beside(name), [`# ${heading}`, ...lines, ""].join("\n"));

let seed = 1;
const upTo = (most) => 1 + ((seed = (seed * 48271) % 2147483647) % most);
const pick = (...choices) => choices[upTo(choices.length) - 1];
const sometimes = (text) => pick(text, "");

const loader = new (peer("bcdice").DynamicLoader)();
const SwordWorld = await loader.dynamicLoad("SwordWorld2.0");
// Only the later edition reads `#`, `$~` and `oh`.
const LaterSwordWorld = await loader.dynamicLoad("SwordWorld2.5");

/** BCDice's total for `command`, taking faces from `next`. It words a first double 1 as an automatic failure. */
function bcdice(command, next) {
  const game = new SwordWorld(command);
  game.randomizer.$random = next;
  const last = game.eval().text.split(" ＞ ").at(-1);
  return last === "自動的失敗" ? 0 : Number(last);
}

function powerRow(power) {
  const figures = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((natural) => {
    const faces = [Math.floor(natural / 2), Math.ceil(natural / 2)];
    return bcdice(`k${power}@13`, () => faces.pop());
  });
  return figures.join(" ");
}

function powerRoll() {
  const [key, threshold] = [`k${upTo(101) - 1}`, upTo(10) + 3];
  const bonus = pick("", `+${upTo(15)}`, `-${upTo(15)}`, `+${upTo(9)}-${upTo(9)}`, `+${upTo(5)}*2`);
  const critical = pick(`@${threshold}`, `[${threshold}]`, `@(${threshold + 1}-1)`, "");
  const plain = key + pick(bonus + critical, critical + bonus);
  const command = pick(plain, plain, plain.toUpperCase(), `h${plain}`, `${plain}h`, `${plain}h+${upTo(4)}`);
  const faces = [];
  const total = bcdice(command, () => faces[faces.push(pick(1, upTo(6), upTo(6), 6)) - 1]);
  return `${command};${faces.join(" ")};${total}`;
}

const shuffled = (parts) => parts.map((part) => [upTo(1000), part]).sort(([one], [other]) => one - other).map(([, part]) => part);
const signed = (most) => pick("+", "+", "-") + upTo(most);

function powerCommand() {
  const scale = pick("", "", "h", "oh");
  const leads = upTo(2) === 1;
  const suffixes = [
    pick("", signed(15), signed(9) + signed(9), `${signed(20)}/${upTo(6)}`, `+(${upTo(20)}/${upTo(6)}${sometimes("U")})`),
    pick("", `@${upTo(9) + 4}`, `[${upTo(9) + 4}]`, `[(10${signed(2)})]`),
    pick("", `$${upTo(14) - 1}`, `$${signed(4)}`, `$~+${upTo(3)}`, "$+0"),
    pick("", "", `#${upTo(4) - 1}`, `#${signed(3)}`),
    pick("", "", `r${upTo(30)}`, `r-${upTo(30)}`),
    pick("", "", "", "gf", `sf${upTo(8) - 1}`, `tf${upTo(8) - 1}`),
    leads ? "" : scale && scale + sometimes(signed(5)),
  ];
  return `${leads ? scale : ""}k${upTo(101) - 1}${shuffled(suffixes).join("")}`;
}

function otherCommand() {
  const comparison = (most) => pick(">=", ">=", ">", "<=", "<", "=", "<>") + upTo(most);
  const test = (most) => pick("", comparison(most), comparison(most), comparison(most), ">=?", `>=${upTo(most)}+${upTo(4)}`);
  return pick(
    `2d${sometimes("6")}${sometimes(signed(9))}${test(18)}`,
    `2d${sometimes("6")}${sometimes(signed(9))}${test(18)}`,
    `2d6@${upTo(9) + 4}${pick("", signed(35), `+${upTo(40)}/${upTo(4)}`)}${pick("", `>=${upTo(45)}`, `>${upTo(45)}`)}`,
    `2d6@${upTo(6) + 4}+${upTo(20) + 15}>=${upTo(45)}`,
    `${upTo(10)}d${pick(4, 6, 10)}${sometimes(`+1d${pick(6, 8)}`)}${test(30)}`,
    `(${upTo(4)}d6-${upTo(12)})/${upTo(4) + 1}${pick("", "U", "C", "R", "F")}${test(5)}`,
    `${upTo(10)}B${pick(6, 10)}${sometimes(`+${upTo(3)}B8`)}${comparison(7)}`,
    `d66${pick("", "n", "a", "s", "d")}`,
  );
}

const VERDICTS = { 成功: "Success", 失敗: "Failure", 自動的成功: "AutomaticSuccess", 自動的失敗: "AutomaticFailure", 超成功: "Transcendent" };

/** A whole line, with each of its totals and verdicts. Those that BCDice refuses, or that never end, are passed over. */
function bcdiceLine() {
  const isPower = upTo(5) <= 3;
  const roll = isPower ? powerCommand() : otherCommand();
  const lead = pick("", "", "", "", "S", `x${upTo(3) + 1} `, "rep2 ");
  const line = lead + pick(roll, roll.toUpperCase()) + pick("", "", " Halved", " damage 2", " 半減／真語魔法", " D修正");
  const [game, faces] = [new LaterSwordWorld(line), []];
  game.randomizer.$random = (sides) => {
    if (faces.length > 60) throw new Error("too long");
    return faces[faces.push(pick(1, upTo(sides), upTo(sides), sides)) - 1];
  };
  let text;
  try {
    text = game.eval()?.text;
  } catch {
    return bcdiceLine();
  }
  if (!text?.includes(" ＞ ")) return bcdiceLine();
  const results = text.split("\n").filter((result) => result.includes(" ＞ ")).map((result) => {
    const [last, before] = result.split(" ＞ ").reverse();
    if (last in VERDICTS) return isPower ? "0" : `${Number(before)} ${VERDICTS[last]}`;
    return Number(last.replace("成功数", ""));
  });
  return `${line};${faces.join(" ")};${results.join(",")}`;
}

const { DiceRoll, NumberGenerator } = peer("@dice-roller/rpg-dice-roller");

function pool() {
  const [count, sides] = [upTo(5) + 2, pick(4, 6, 6, 8, 10, 20)];
  const inner = () => upTo(sides - 2) + 1;
  const few = () => pick(`=${inner()}`, `>=${sides - 1}`, `>${sides - 2}`, "<=2", "<2");
  const modifiers = [
    sometimes(`!${sometimes(few())}`),
    sometimes(pick(`r${sometimes(few())}`, `ro${sometimes(pick(few(), `!=${inner()}`, `<>${inner()}`))}`)),
    sometimes(pick("kh", "kl", "k", "dh", "dl", "d") + upTo(count - 1)),
  ];
  if (upTo(8) === 1) modifiers[2] = pick("dh1dl1", `kh${count - 1}dh1`, `kl${count - 1}dl1`, `kh${count - 1}kl2`);
  if (upTo(2) === 1) modifiers.reverse();
  const success = pick("", "", pick(">=", ">", "<", "<=", "=") + inner());
  // A comparison straight after a bare ! or r belongs to that modifier, so there it goes first.
  const rest = modifiers.join("");
  return `${count}d${sides}${/[!ro]$/.test(rest) ? success + rest : rest + success}`;
}

function sharedRoll() {
  const term = () => pick(pool(), pool(), pool(), `${upTo(4)}dF`, "d%", `d${upTo(30)}`, `${upTo(12)}`);
  const text = pick(pool(), `${term()}+${term()}`, `${term()}-${term()}*${term()}`, `(${term()}-${term()})*-${upTo(3)}`);
  return rolled(text);
}

/** Dice with `!!`, `!p`, `min` or `max`. Those that explode into separate dice cannot also be kept or dropped. */
function adjustedPool() {
  const [count, sides] = [upTo(5) + 1, pick(4, 6, 6, 8, 10, 20)];
  const kind = pick("", "!", "!!", "!!", "!p", "!!p");
  const limits = [`min${upTo(sides)}`, `max${upTo(sides)}`, `min${upTo(3)}max${upTo(sides)}`];
  const modifiers = [
    kind && kind + pick(`=${sides}`, `>=${sides - 1}`, "=1"),
    kind.length < 2 ? pick(...limits) : pick("", "", "", ...limits),
    pick("", "", "r<2", "r=2", "ro<3", `ro>=${sides}`),
    kind === "!" || kind === "!p" ? "" : sometimes(pick("kh", "kl", "dh", "dl") + upTo(count - 1)),
  ];
  const success = pick("", "", pick(">=", "<", "=") + upTo(sides + 2));
  const text = `${count}d${sides}${shuffled(modifiers).join("")}${success}`;
  return pick(text, text, text, text, `${count}d${sides}${pick("!!", "!p", "!!p")}${sometimes(signed(5))}`);
}

function rolled(text) {
  const faces = [];
  NumberGenerator.generator.integer = (least, most) => {
    const face = least - 1 + upTo(most - least + 1);
    faces.push(face);
    return face;
  };
  const roll = new DiceRoll(text);
  return `${text};${faces.join(" ")};${roll.total}`;
}

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
write("power_table.txt", "BCDice 4.9.0 (npm): a row for each Power, for dice from 3 to 12", many(101, powerRow));
write("power_rolls.txt", "BCDice 4.9.0 (npm): command;faces;total", many(500, powerRoll));
write("shared_rolls.txt", "rpg-dice-roller 5.5.1: notation;faces, with a Fudge die as a d3;total", many(800, sharedRoll));
write("adjusted_rolls.txt", "rpg-dice-roller 5.5.1: notation;faces;total", many(600, () => rolled(adjustedPool())));
write("bcdice_lines.txt", "BCDice 4.9.0 (npm): line;faces;each total, with its verdict", many(1500, bcdiceLine));
for (const script of ["distributions.py", "commands.py", "total_tests.py"]) {
  execFileSync(python(), ["-B", beside(script)], { stdio: "inherit" });
}
