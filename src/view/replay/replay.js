const byId = (id) => document.getElementById(id);
const { rate, end, tracks } = JSON.parse(byId("data").textContent);
const balls = document.querySelectorAll("#table .ball");
const cursor = byId("cursor");
const timeOf = (mark) => Number(mark.dataset.time);
const marks = [...document.querySelectorAll("[data-time]")].sort((a, b) => timeOf(a) - timeOf(b));

let now = 0;
let markIndex = -1;
let animation = null;

/** How many of `items`, which are in order, start by `time`. */
function countBegun(items, startOf, time) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function place(ball, { until, pieces }) {
  const time = Math.min(now, until);
  const piece = pieces[Math.max(0, countBegun(pieces, ([start]) => start, time) - 1)];
  const [start, x, z, vx, vz, ax, az, isPotted] = piece;
  const age = Math.max(0, time - start);
  const millimetres = (position, velocity, acceleration) =>
    1000 * (position + (velocity + 0.5 * acceleration * age) * age);
  ball.setAttribute("transform", `translate(${millimetres(x, vx, ax)} ${millimetres(z, vz, az)})`);
  ball.classList.toggle("potted", isPotted === 1);
}

function highlight(index) {
  if (index === markIndex) return;
  marks[markIndex]?.removeAttribute("aria-current");
  markIndex = index;
  const mark = marks[index];
  if (!mark) return;
  mark.setAttribute("aria-current", "true");
  // Only the list scrolls, so that on a phone the table stays in view.
  const list = mark.closest("ol");
  const top = mark.offsetTop - list.scrollTop;
  if (top < 0 || top + mark.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 2;
}

function show(time, index) {
  now = Math.min(Math.max(time, 0), end);
  tracks.forEach((track, ball) => place(balls[ball], track));
  highlight(index ?? countBegun(marks, timeOf, now) - 1);
  byId("scrub").value = now;
  byId("clock").textContent = `${now.toFixed(3)} s · frame ${frameAt(now)}`;
  if (cursor) {
    const [left, right, last] = plotScale();
    cursor.setAttribute("transform", `translate(${left + (right - left) * Math.min(now / last, 1)} 0)`);
  }
}

function frameAt(time) {
  return Math.floor(time * rate + 1e-6);
}

function plotScale() {
  return ["left", "right", "last"].map((key) => Number(cursor.dataset[key]));
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  byId("play").textContent = "Play";
}

function play() {
  if (now >= end) show(0);
  byId("play").textContent = "Pause";
  let before = null;
  const tick = (stamp) => {
    show(now + ((stamp - (before ?? stamp)) / 1000) * Number(byId("speed").value));
    before = stamp;
    if (now < end) animation = requestAnimationFrame(tick);
    else pause();
  };
  animation = requestAnimationFrame(tick);
}

function jump(time, index) {
  pause();
  show(time, index);
}

function jumpToMark(index) {
  if (index < 0) jump(0, -1);
  else if (index < marks.length) jump(timeOf(marks[index]), index);
}

const actions = {
  play: () => (animation === null ? play() : pause()),
  "frame-on": () => jump((frameAt(now) + 1) / rate),
  "frame-back": () => jump((Math.ceil(now * rate - 1e-6) - 1) / rate),
  "event-on": () => jumpToMark(markIndex + 1),
  "event-back": () => jumpToMark(markIndex >= 0 && timeOf(marks[markIndex]) < now ? markIndex : markIndex - 1),
};
const keys = {
  " ": actions.play,
  ArrowRight: actions["frame-on"],
  ArrowLeft: actions["frame-back"],
  ArrowDown: actions["event-on"],
  ArrowUp: actions["event-back"],
  Home: () => jump(0),
  End: () => jump(end),
  s: () => (byId("speed").selectedIndex = (byId("speed").selectedIndex + 1) % byId("speed").length),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
marks.forEach((mark, index) => mark.addEventListener("click", () => jumpToMark(index)));
byId("scrub").addEventListener("input", ({ target }) => jump(Number(target.value)));
// While it has the focus, the keys are the list's own.
byId("speed").addEventListener("change", ({ target }) => target.blur());
byId("show-trails").addEventListener("change", ({ target }) => {
  byId("trails").style.display = target.checked ? "" : "none";
});
byId("drift")?.addEventListener("click", ({ clientX, currentTarget }) => {
  const [left, right, last] = plotScale();
  const { x } = new DOMPoint(clientX, 0).matrixTransform(currentTarget.getScreenCTM().inverse());
  jump((last * (x - left)) / (right - left));
});
document.addEventListener("keydown", (event) => {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  const isTheControlsOwn = event.target.matches(event.key === " " ? "select, [type=checkbox]" : "select");
  if (!action || isTheControlsOwn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
show(0);
