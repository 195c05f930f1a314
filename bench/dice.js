// Races the dice engine, built as the app is, against icepool and rpg-dice-roller. Fails if a budget is missed.
// Turns alternate between the two sides and each keeps its best, so that a busy machine favours neither.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { peer, python } from "./peers.js";

const ODDS = "1d20+5 2d6+3 3d6 2d20kh1 4d6kh3 10d6>=5 8d6r 3d6! d%*d% 100d6 100d20 20d10kh10 20d6!".split(" ");
ODDS.push(..."3d6!! 3d6!p 5d10!!kh3 8d6min2 4d6max5kh3 2d6@10 d66n k20+5$+1#1 k20+5r10 ohk20+5gf@10".split(" "));
ODDS.push(..."3d6!!p k20+5$12 k20+5$~+1 k20+5sf4 k20+5tf4 k20+5h+2@10 d66a d66d 3b6+2b8>=5 3d6/2U 3d6/4R".split(" "));
ODDS.push("1d20+5 adv", "1d20+5 dis", "1d8[slash]+2d6[fire]");
const ROLLS = "1d20 2d6+3 4d6kh3 10d6>=5 8d6r 3d6! (2d8+1d6)*2-1 100d6 20d10kh10 20d6! 999d20".split(" ");
ROLLS.push(..."3d6!! 3d6!p 3d6!!p 5d10!!kh3 8d6min2 4d6max5kh3".split(" "));
const USUAL_LINES = [
  "3d6<=12",
  "2d6+3>=9",
  "/r Attack 1d20+5 adv >= 15",
  "1d20+5 dis // stealth",
  "1d8+3[slash]+2d6[fire]",
  "Hit 1d20+5; 1d8+3 ダメージ",
  "6 4d6dl1",
  "x100 10d6",
];
const BCDICE_LINES = [
  "x3 k20+5@9$+1 damage",
  "Sk20[(10-1)]+7r5gf 半減",
  "k20+15/6$9#1sf4",
  "ohk20+6$~+1tf4",
  "k20h+2+3",
  "Halved k20[13]+7//+1",
  "2d+7>=12 check",
  "2d+7>=? check",
  "2d6@10+5>=20",
  "10b6>=5",
  "d66",
];
/** Ten lines, with a heading, nested variables, a note and a line that cannot roll. */
const PALETTE = `### Magic
//bonus=1
//crit=10
//twist=$+{bonus}#0
2d+7+{bonus}>=? Spellcasting
k20[({crit})]+7+{bonus}{twist} ダメージ
Halved k20[13]+7//
x2 k10[13]+5 Herbs
Fairies dislike metal armour
2d+{missing} Lore
`;
const HEAVY = "1000d20 100d1000 1000d6! d1000*d1000 100d20kh50 k100@3 1000d1000 1000d1000kh500 50d20!dl1".split(" ");
HEAVY.push(..."1000d6!! 100d10!!kh50 1000d6!p k0@3r1 2d6@3".split(" "));
const TURNS = 3;

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** @typedef {(text: string, times: number) => number} Job does its work `times` over and returns the mean result */

/** @returns {{ odds: Job, roll: Job, usualLine: Job, bcdiceLine: Job, preview: Job, palette: Job }} */
function buildEngine() {
  run("cargo", "build", "--quiet", "--release", "--target", "wasm32-unknown-unknown", "--example", "engine");
  const target = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version", "1")).target_directory;
  const [built, out] = [join(target, "wasm32-unknown-unknown/release/examples/engine.wasm"), join(target, "engine")];
  run("wasm-bindgen", "--target", "nodejs", "--out-dir", out, built);
  const wasm = join(out, "engine_bg.wasm");
  const features = readFileSync(join(root, "index.html"), "utf8").match(/--enable-[a-z-]+/g) ?? [];
  run("wasm-opt", "-Oz", ...features, wasm, "-o", wasm);
  writeFileSync(join(out, "package.json"), '{ "type": "commonjs" }');
  return createRequire(import.meta.url)(join(out, "engine.js"));
}

/** @typedef {{ mean: number, seconds: number }} Timing */

/** @type {(job: Job, text: string) => Timing} */
function time(job, text) {
  let [times, seconds, mean] = [1, Infinity, NaN];
  for (const stop = performance.now() + 150; performance.now() < stop; ) {
    const start = performance.now();
    mean = job(text, times);
    const taken = (performance.now() - start) / 1000;
    seconds = Math.min(seconds, taken / times);
    if (taken < 0.001) times *= 2;
  }
  return { mean, seconds };
}

/** @type {(seconds: number) => string} */
const shown = (seconds) => (seconds < 1e-3 ? `${(seconds * 1e6).toFixed(1)} µs` : `${(seconds * 1e3).toFixed(1)} ms`);

/**
 * @param {string} name
 * @param {number} budget how many times faster we must be
 * @param {string[]} texts
 * @param {Job} job
 * @param {(text: string) => Timing} rival
 * @param {number} tolerance how far apart the two means may be, as a share of them
 */
function race(name, budget, texts, job, rival, tolerance) {
  console.log(`\n| Expression | Spellwright | ${name} | Times faster (budget ${budget}) |\n|---|--:|--:|--:|`);
  for (const text of texts) {
    let [ours, theirs] = [Infinity, Infinity];
    for (let turn = 0; turn < TURNS; turn++) {
      const [us, them] = [time(job, text), rival(text)];
      if (!(Math.abs(us.mean / them.mean - 1) < tolerance)) throw new Error(`${text}: ${us.mean} is not ${them.mean}`);
      [ours, theirs] = [Math.min(ours, us.seconds), Math.min(theirs, them.seconds)];
    }
    const missed = theirs / ours < budget;
    if (missed) process.exitCode = 1;
    console.log(`| \`${text}\` | ${shown(ours)} | ${shown(theirs)} | ${(theirs / ours).toFixed(1)}${missed ? " MISSED" : ""} |`);
  }
}

const engine = buildEngine();
const { DiceRoll } = peer("@dice-roller/rpg-dice-roller");

/** @type {Job} */
function theirRoll(text, times) {
  let sum = 0;
  for (let turn = 0; turn < times; turn++) sum += new DiceRoll(text).total;
  return sum / times;
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
race("icepool", 100, ODDS, engine.odds, (text) => JSON.parse(run(python(), "bench/icepool_odds.py", text)), 1e-9);
// Warmed up first, so that its early rows are not timed before they are compiled.
for (const text of ROLLS) theirRoll(text, 10_000);
// Random means only show that both sides rolled something of the right size.
race("rpg-dice-roller", 8, ROLLS, engine.roll, (text) => time(theirRoll, text), 2);

/** @type {(job: Job, text: string) => string} */
function timed(job, text) {
  const { mean, seconds } = time(job, text);
  if (Number.isNaN(mean)) throw new Error(`${text} is refused`);
  return shown(seconds);
}

console.log("\n| Whole line | Read and rolled in | Words, odds and chance in |\n|---|--:|--:|");
for (const text of USUAL_LINES) console.log(`| \`${text}\` | ${timed(engine.usualLine, text)} | ${timed(engine.preview, text)} |`);

console.log("\n| Whole line, as BCDice reads it | Read and rolled in |\n|---|--:|");
for (const text of BCDICE_LINES) console.log(`| \`${text}\` | ${timed(engine.bcdiceLine, text)} |`);

console.log("\n| Lines in a palette | Read in |\n|--:|--:|");
for (const copies of [1, 10, 100]) console.log(`| ${10 * copies} | ${timed(engine.palette, PALETTE.repeat(copies))} |`);

console.log("\n| Heavy expression | Odds | Time |\n|---|---|--:|");
for (const text of HEAVY) {
  const mean = engine.odds(text, 1);
  // These outlast a time slice, so only CPU time is free of other programs' work.
  const before = process.cpuUsage();
  engine.odds(text, 5);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 5e6;
  console.log(`| \`${text}\` | ${Number.isNaN(mean) ? "declined" : "exact"} | ${shown(seconds)} |`);
}
