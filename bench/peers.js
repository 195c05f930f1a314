// Installs the peer libraries into the user's cache folder on first use, and loads them from there.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

const home = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "spellwright", "peers");

/**
 * Runs `commands` in the cache folder, unless they have already succeeded for this text of `list`.
 * @param {string} list a file beside this one
 * @param {string[][]} commands
 */
function install(list, commands) {
  const wanted = readFileSync(new URL(list, import.meta.url), "utf8");
  const stamp = join(home, `${list}.installed`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, list), wanted);
  for (const [program, ...words] of commands) execFileSync(program, words, { cwd: home, stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, wanted);
}

/**
 * @param {string} name a package in package.json
 * @returns {any}
 */
export function peer(name) {
  install("package.json", [["npm", "install", "--no-audit", "--no-fund"]]);
  return createRequire(join(home, "package.json"))(name);
}

/** @returns {string} the path of a Python that has icepool */
export function python() {
  const program = join(home, "venv", "bin", "python");
  install("requirements.txt", [
    ["python3", "-m", "venv", "venv"],
    [program, "-m", "pip", "install", "--quiet", "--requirement", "requirements.txt"],
  ]);
  return program;
}
