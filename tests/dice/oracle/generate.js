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

const SwordWorld = await new (peer("bcdice").DynamicLoader)().dynamicLoad("SwordWorld2.0");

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
execFileSync(python(), [beside("distributions.py")], { stdio: "inherit" });
