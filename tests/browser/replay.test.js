import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { ghostball, pot, scratch } from "./support.js";

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(() => browser.close());

/** Opens, offline, the page that a command writes. The test fails on any request or console message. */
async function open(t, ...words) {
  ghostball(...words, "--html", "page.html");
  const page = await browser.newPage({ offline: true, viewport: { width: 375, height: 700 } });
  const [url, trouble] = [pathToFileURL(scratch("page.html")).href, []];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  t.after(() => assert.deepEqual(trouble, []));
  await page.goto(url);
  return page;
}

const clock = (page) => page.textContent("#clock");
const now = async (page) => Number(await page.inputValue("#scrub"));

function scrubTo(page, time) {
  return page.$eval("#scrub", (scrub, value) => {
    scrub.value = value;
    scrub.dispatchEvent(new Event("input"));
  }, time);
}

/** Each ball's centre in metres. The page draws in millimetres. */
function positions(page) {
  return page.$$eval("#table .ball", (balls) =>
    balls.map((ball) => ball.getAttribute("transform").match(/[-\d][^ )]*/g).map((length) => length / 1000)));
}

for (const shot of ["break --angle 0.4", "tring", "nine-ball --engine stepped"]) {
  test(`scrubbing ${shot} puts the balls where the frames say`, async (t) => {
    const page = await open(t, "simulate", ...shot.split(" "), "--frames", "frames.csv");
    const rows = readFileSync(scratch("frames.csv"), "utf8").trim().split("\n").map((row) => row.split(","));
    for (const frame of [250, 0, 19, 20, 61, Number(rows.at(-1)[0])]) {
      const balls = rows.filter((row) => row[0] === String(frame));
      await scrubTo(page, balls[0][1]);
      const shown = await positions(page);
      assert.equal(shown.length, balls.length);
      const misses = balls.map((row, ball) => Math.hypot(shown[ball][0] - row[4], shown[ball][1] - row[5]));
      assert.ok(Math.max(...misses) < 1e-9, `frame ${frame}: ${misses}`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  });
}

test("keys step frames and events, and a click jumps to an event", async (t) => {
  const page = await open(t, "simulate", pot);
  const { events } = JSON.parse(ghostball("simulate", pot, "--json").stdout);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.match(await clock(page), /frame 2$/);
  await page.keyboard.press("ArrowDown");
  assert.ok(Math.abs((await now(page)) - events[0].t) < 1e-12);
  await page.locator("#events [data-time]").last().click();
  assert.ok(Math.abs((await now(page)) - events.at(-1).t) < 1e-12);
  await page.keyboard.press("Home");
  assert.equal(await now(page), 0);
});

test("it plays, pauses and slows down", async (t) => {
  const page = await open(t, "simulate", pot);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1e6);
  await page.keyboard.press(" ");
  await page.clock.runFor(1000);
  await page.keyboard.press("s");
  await page.clock.runFor(1000);
  await page.click("#play");
  await page.clock.runFor(1000);
  assert.ok(Math.abs((await now(page)) - 1.25) < 0.05, await clock(page));
});

test("an id stays text", async (t) => {
  const scene = JSON.parse(readFileSync(pot, "utf8"));
  scene.balls[1].id = "</script><b>";
  writeFileSync(scratch("scene.json"), JSON.stringify(scene));
  const page = await open(t, "simulate", "scene.json");
  assert.ok((await page.textContent("#events")).includes("</script><b>"));
  assert.equal(await page.locator("b").count(), 0);
});

test("a cross-check overlays both engines and jumps to a finding", async (t) => {
  const scene = { ...JSON.parse(readFileSync(pot, "utf8")), table: { cushionRestitution: 0.6 } };
  writeFileSync(scratch("game.json"), JSON.stringify(scene));
  ghostball("simulate", "game.json", "--engine", "stepped", "--frames", "trace.csv");
  const words = ["crosscheck", pot, "--trace", "trace.csv"];
  const [finding] = JSON.parse(ghostball(...words, "--json").stdout).findings;
  const page = await open(t, ...words);
  assert.equal((await positions(page)).length, 4);
  await page.locator("#findings [data-time]").first().click();
  assert.match(await clock(page), new RegExp(`frame ${finding.frame}$`));
  await page.click("#drift");
  assert.ok((await now(page)) > 2);
});
