import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ghostball, root, scratch } from "./support.js";

const [, lines] = readFileSync(join(root, "docs/crosscheck.md"), "utf8").match(/```js\n(.*?)```/s);
const [RADIUS, STEP] = [0.028575, 1 / 120];

/** A game with one ball that rolls along x, recorded at 30 fps by the lines in the docs. */
function judge(roll) {
  const { record, trace } = new Function(`${lines}; return { record, trace };`)();
  for (let step = 0, x = -0.5, speed = 0.4; speed > 0; step++) {
    const [position, velocity, spin] = [{ x, z: 0 }, { x: speed, z: 0 }, { x: 0, z: -speed / RADIUS }];
    if (step % 4 === 0) record(step, [{ number: 0, position, velocity, spin }]);
    speed -= roll * 9.81 * STEP;
    x += speed * STEP;
  }
  writeFileSync(scratch("trace.csv"), trace());
  writeFileSync(scratch("scene.json"), JSON.stringify({ balls: [{ number: 0, position: [-0.5, 0] }] }));
  return ghostball("crosscheck", "scene.json", "--trace", "trace.csv");
}

test("the recorder's trace of a correct game agrees", () => {
  const { status, stdout } = judge(0.01);
  assert.equal(status, 0);
  assert.match(stdout, /Verdict: agrees/);
});

test("its trace of a slow cloth gives the friction", () => {
  const { status, stdout } = judge(0.011);
  assert.equal(status, 1);
  assert.match(stdout, /roll: .*0\.011/);
});
