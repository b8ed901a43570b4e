// The book of drills.

import assert from "node:assert/strict";

import jsQR from "jsqr";

import { loadScene, odds, simulate } from "../../dist/index.js";
import { POSITION, assertNear, mainPath, once, savedScene } from "./support.js";
import { linkTo, until } from "./user.js";

const CUT = { ...POSITION, balls: POSITION.balls.with(0, { number: 0, position: [-0.25, -0.3] }), shot: { speed: 2, angle: 69.06 } };
const BOOK = { drills: [{ title: "Stop <i id=x>", note: "Low, and firm.", shots: [POSITION] }, { title: "Cut", note: "", shots: [CUT, POSITION] }] };

async function add(user, title, note = "", shots = "0") {
  await user.tap("#open-menu", "#open-book", "#new-drill");
  await user.write("#drill-title", title);
  await user.write("#drill-note", note);
  await user.page.select("#drill-shots", shots);
  await user.tap("#drill-save");
}

async function titles(user) {
  await user.tap("#open-menu", "#open-book");
  const all = await user.texts("#drills b");
  await user.press("Escape");
  return all;
}

const chances = (user) => until(async () => /%|nothing/.test(await user.text("#lesson-chances")) && user.text("#lesson-chances"));

mainPath("a drill is kept with its words, mirrored, and saved in a book that opens again", async (user) => {
  await user.visit(linkTo(POSITION));
  await add(user, "Stop shot", "Stay for the 9.");
  assert.deepEqual([await user.text("#lesson-title"), (await savedScene(user)).note], ["Stop shot", "Stay for the 9."]);
  await user.tap("#edit-drill", "#drill-mirror");
  assert.deepEqual([await user.ball(8), await user.number("#angle")], [[0, -0.4], -90]);
  await user.reload();
  const file = await user.save("#open-book", "#save-book");
  assert.deepEqual(JSON.parse(file).drills.map(({ title }) => title), ["Stop shot", "Stop shot, mirrored"]);

  await user.tap("#tab-drill", "#edit-drill", "#drill-remove");
  assert.deepEqual(await titles(user), ["Stop shot"]);
  assert.match(await user.open("saved.json", file), /1 new drill, and 1 that the book has/);
  await user.press("Escape");
  assert.equal(await user.save("#open-book", "#save-book"), file);
}, ["phone"]);

once("a scene's file brings its title and note, and each level's chance is that of the named pot", async (user) => {
  await user.visit();
  await user.open("cut.json", JSON.stringify({ ...CUT, title: "A cut", note: "Stun it." }));
  assert.deepEqual([await user.text("#lesson-title"), await user.text("#lesson-note")], ["A cut", "Stun it."]);
  const levels = ["beginner", "club", "pro", "computer"].map((level) => {
    const { probability } = odds(CUT, { level, pot: 8, pocket: "bottom-middle", shots: 1000 });
    return `${level} ${Math.min(99, Math.round(100 * probability))}%`;
  });
  assert.equal(await chances(user), `To pot the 8 in the bottom-middle pocket: ${levels.join(", ")}.`);
}, "desktop");

once("shots that were played become a sequence", async (user) => {
  await user.visit(linkTo(POSITION));
  await user.playOut();
  await user.tap("#play", "#tab-angles");
  await user.cards("angles");
  await user.tap("#panel-angles .card");
  await add(user, "Run out", "", "1");
  assert.deepEqual([await user.text("#lesson-title"), await user.ball(8)], ["Run out, shot 1 of 2", [0, 0.4]]);
  assert.match(await chances(user), /^To pot the 8.*\nAll 2, each from its mark: beginner/);
  await user.tap("#next-drill");
  assert.deepEqual((await savedScene(user)).balls, simulate(POSITION).nextScene().balls);
  assert.match(await user.text("#headline"), /^Pots the 9/);
});

mainPath("a quiz hides the paths until the pupil has played", async (user) => {
  await user.visit();
  await user.open("drills.json", JSON.stringify(BOOK));
  await user.tap("#as-quiz", "#drills > :nth-child(2)");
  const told = async () => [await user.count("#trails path, #ends > *, #events li"), await user.count("#tab-best:enabled, #tab-angles:enabled")];
  assert.deepEqual([await told(), await user.text("#headline")], [[0, 0], "Cut"]);
  assert.notEqual(await user.number("#angle"), CUT.shot.angle);
  await user.type("#angle", "10");
  await user.reload();
  assert.deepEqual([await told(), await user.number("#angle")], [[0, 0], 10]);
  await user.playOut();
  assert.match(await user.text(".ruled #ruling"), /^Foul/);
  await user.tap("#play");
  assert.deepEqual([await user.number("#angle"), await user.sees("#trails path")], [CUT.shot.angle, true]);
  await user.tap("#next-drill");
  assert.deepEqual([await told(), await user.ball(0)], [[0, 0], [0, 0]]);
}, ["phone"]);

once("the book prints a page to a shot, in light ink, with a code that links back", async (user) => {
  const frame = { title: "The break", note: "Thin off the corner red.", shots: [loadScene("snooker")] };
  await user.visit();
  await user.open("drills.json", JSON.stringify({ drills: [...BOOK.drills, frame] }));
  await user.page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await user.tap("#print-book");
  await user.page.waitForSelector("[data-printed]");
  const pages = await user.texts("#paper .sheet");
  assert.match(pages[0], /^Stop <i id=x>.*Low, and firm.*To pot the 8.*beginner \d+%/s);
  assert.match(pages[1], /Shot 1 of 2.*All 2/s);
  assert.equal(await user.count("#paper .sheet:first-of-type .diamond"), 20);
  assert.equal(Buffer.from(await user.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 4);

  await user.page.emulateMediaType("print");
  const pixelsOf = async (selector) => {
    const png = await (await user.page.$(selector)).screenshot({ encoding: "base64" });
    return user.page.evaluate(async (png) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return [[...context.getImageData(0, 0, picture.width, picture.height).data.filter((_, index) => index % 4 === 0)], picture.width, picture.height];
    }, png);
  };
  const [greys] = await pixelsOf("#paper .diagram");
  assert.ok(greys.reduce((sum, grey) => sum + grey) / greys.length > 240, "the diagram takes much ink");
  await user.page.setViewport({ ...user.page.viewport(), deviceScaleFactor: 3 });
  const [code, ...size] = await pixelsOf("#paper .sheet:last-of-type .code svg");
  const link = jsQR(Uint8ClampedArray.from(code.flatMap((grey) => [grey, grey, grey, 255])), ...size).data;
  await user.page.emulateMediaType("screen");
  await user.visit("", link);
  assert.deepEqual(await savedScene(user), { title: frame.title, note: frame.note, ...frame.shots[0] });
}, "desktop");

once("a bad book is refused whole, with the drill that is at fault", async (user) => {
  await user.visit();
  const books = [
    [[BOOK.drills[0], { title: "None" }], /drill 2: it needs "shots"/],
    [[BOOK.drills[0], { title: "x".repeat(201), shots: [POSITION] }], /drill 2: title: is longer/],
    [[{ notes: "", shots: [POSITION] }], /drill 1: unknown key “notes”/],
    [[{ shots: [{ ...POSITION, shot: { speed: -1 } }] }], /drill 1: shot.speed/],
    ["none", /must be a list/],
  ];
  for (const [index, [drills, cause]] of books.entries()) assert.match(await user.open(`${index}.json`, JSON.stringify({ drills })), cause);
  assert.deepEqual(await titles(user), []);
  assert.match(await user.open("notepad.json", Buffer.from(`\ufeff${JSON.stringify(BOOK)}`, "utf16le")), /2 new drills/);
});

once("a book never grows past what its file may hold", async (user) => {
  await user.visit(linkTo(POSITION));
  const full = { drills: [{ title: "Full", shots: Array(2000).fill(POSITION) }] };
  assert.match(await user.open("full.json", JSON.stringify(full)), /1 new drill/);
  await user.press("Escape");
  assert.match(await user.open("more.json", JSON.stringify(BOOK)), /2000 shots at most/);
  await add(user, "One more");
  assert.match(await user.text("#notice-text"), /2000 shots at most/);
  await user.press("Escape");
  assert.deepEqual(await titles(user), ["Full"]);
});

once("two tabs lose nothing of each other's", async (user) => {
  const other = await user.inAnotherTab();
  const turnTo = (tab) => tab.page.bringToFront();
  await other.visit(linkTo(CUT));
  await turnTo(user);
  await user.visit(linkTo(POSITION));
  await add(user, "First");
  await user.tap("#edit-drill");
  await user.write("#drill-title", "First, here");

  await turnTo(other);
  await add(other, "Second");
  await other.tap("#previous-drill", "#edit-drill");
  await other.write("#drill-title", "First, there");
  await other.tap("#drill-save");

  await turnTo(user);
  await user.tap("#drill-save");
  assert.match(await user.notice(), /now has both/);
  assert.deepEqual(await titles(user), ["First, there", "Second", "First, here"]);
});

once("a browser that will not keep the book is said not to, and the book can still be saved", async (user) => {
  await user.page.evaluateOnNewDocument(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.visit(linkTo(POSITION));
  await add(user, "Stop shot");
  assert.match(await user.notice(), /will not keep the book/);
  const { drills } = JSON.parse(await user.save("#open-book", "#save-book"));
  assertNear(drills[0].shots[0].balls[1].position, [0, 0.4], 0);
  assert.match(await user.text("#book-state"), /will not keep the book/);
});
