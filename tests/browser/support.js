import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const pot = join(root, "examples/pot.json");

const build = execFileSync("cargo", ["build", "--quiet", "--message-format=json"], { cwd: root, encoding: "utf8" });
const { executable } = build.trim().split("\n").map((line) => JSON.parse(line)).find((line) => line.executable);

const folder = mkdtempSync(join(tmpdir(), "ghostball-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const scratch = (name) => join(folder, name);

/** Runs the command of this checkout, in the scratch folder. */
export const ghostball = (...words) => spawnSync(executable, words, { cwd: folder, encoding: "utf8" });
