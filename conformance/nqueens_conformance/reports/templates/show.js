// Draws the frames of traces/frames.py, and moves among them. It works nothing out about the search.

const LEAP = 100;
const byId = (id) => document.getElementById(id);
const slider = byId("slider"), stepBox = byId("step"), playButton = byId("play");
const first = Number(slider.min), last = Number(slider.max);
const panels = [...document.querySelectorAll(".panel")];

// For each step, a frame for each panel, or null where that trace has ended.
const packed = Uint8Array.from(atob(byId("frames").textContent), (char) => char.charCodeAt(0));
const steps = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const solved = steps.flatMap((frames, index) => (frames.some((frame) => frame?.event === "solved") ? [first + index] : []));

let step = first;
let animation = null;

function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function piecesOf({ square, attackers, queens }) {
  const queen = ([y, x], role = "") => shape("use", { href: "#queen", x, y, class: role });
  if (!square) return queens.map((each) => queen(each));
  const [row, column] = square;
  return [
    shape("rect", { class: "square", x: column + 0.04, y: row + 0.04, width: 0.92, height: 0.92 }),
    ...attackers.map(([y, x]) => shape("line", { class: "attack", x1: x + 0.5, y1: y + 0.5, x2: column + 0.5, y2: row + 0.5 })),
    ...attackers.map(([y, x]) => shape("circle", { class: "marked", cx: x + 0.5, cy: y + 0.5, r: 0.44 })),
    ...queens.map((each) => queen(each)),
    queen(square, "tried"),
  ];
}

function drawArray(array, frame) {
  const values = frame.arrays[array.dataset.name] ?? [], marks = frame.marks[array.dataset.name] ?? {};
  const cells = Array.from({ length: Math.max(array.dataset.length, values.length) }, (_, index) => {
    const cell = document.createElement("li");
    cell.textContent = values[index] ?? "0";
    cell.dataset.index = index;
    cell.className = marks[index] ?? (cell.textContent === "0" ? "zero" : "");
    return cell;
  });
  array.querySelector("ol").replaceChildren(...cells);
}

function drawPanel(panel, frame) {
  panel.dataset.event = frame?.event ?? "ended";
  panel.querySelector(".sentence").textContent = frame?.sentence ?? "This trace has ended.";
  panel.querySelector(".pieces").replaceChildren(...(frame ? piecesOf(frame) : []));
  for (const fact of ["call", "checks", "solutions"]) panel.querySelector(`.${fact}`).textContent = frame?.[fact] ?? "";
  if (frame) for (const array of panel.querySelectorAll(".array")) drawArray(array, frame);
}

// The number of queens over the run, averaged in each of a few hundred columns, with a line at each solution.
function drawProfile() {
  const columns = Math.min(steps.length, 400), profile = byId("profile");
  const lineAt = (number) => `M${(number - first) / Math.max(last - first, 1)} 0v1`;
  const heights = Array.from({ length: columns }, (_, column) => {
    const part = steps.slice((column * steps.length) / columns, ((column + 1) * steps.length) / columns);
    return part.reduce((sum, [frame]) => sum + (frame ? frame.queens.length + 1 : 0), 0) / part.length / panels[0].dataset.n;
  });
  profile.querySelector(".depth").setAttribute("d", `M0 1${heights.map((height) => `V${1 - height}h${1 / columns}`).join("")}V1z`);
  profile.querySelector(".found").setAttribute("d", solved.map(lineAt).join(""));
  if (byId("difference")) profile.querySelector(".parting").setAttribute("d", lineAt(byId("difference").value));
}

function goTo(number) {
  step = Math.min(Math.max(Math.round(number), first), last);
  slider.value = stepBox.value = step;
  panels.forEach((panel, index) => drawPanel(panel, steps[step - first][index]));
  byId("next-solution").ariaDisabled = !(solved.at(-1) > step);
  byId("previous-solution").ariaDisabled = !(solved[0] < step);
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  playButton.textContent = "Play";
}

function play() {
  if (step === last) goTo(first);
  let before = performance.now(), due = 1;
  playButton.textContent = "Pause";
  animation = requestAnimationFrame(function tick(now) {
    // A hidden tab gets no ticks, and must not make up for them on its return.
    due += (Math.min(Math.max(now - before, 0), 250) / 1000) * byId("speed").value;
    before = now;
    if (due >= 1) goTo(step + Math.floor(due));
    due %= 1;
    if (step === last) pause();
    else animation = requestAnimationFrame(tick);
  });
}

function jumpTo(number) {
  pause();
  goTo(number ?? step);
}

// Each button's id, its key, and what it does.
const actions = [
  ["first", "home", () => jumpTo(first)],
  ["back", "arrowleft", (event) => jumpTo(step - (event.shiftKey ? LEAP : 1))],
  ["play", " ", () => (animation === null ? play() : pause())],
  ["forward", "arrowright", (event) => jumpTo(step + (event.shiftKey ? LEAP : 1))],
  ["last", "end", () => jumpTo(last)],
  ["previous-solution", "p", () => jumpTo(solved.findLast((number) => number < step))],
  ["next-solution", "n", () => jumpTo(solved.find((number) => number > step))],
  ["difference", "d", () => jumpTo(byId("difference")?.value)],
];
for (const [id, , act] of actions) byId(id)?.addEventListener("click", act);
addEventListener("keydown", (event) => {
  const action = actions.find(([, key]) => key === event.key.toLowerCase());
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("#step, #speed")) return;
  event.preventDefault();
  action[2](event);
});
slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));
stepBox.addEventListener("focus", pause);
stepBox.addEventListener("change", () => jumpTo(stepBox.value || step));

drawProfile();
goTo(stepBox.defaultValue);
