// The script of replay.html.
"use strict";

/**
 * @typedef {{ cells: string[][], is_cut: boolean }} Grid
 * @typedef {object} Step
 * @property {number} line
 * @property {number} depth
 * @property {Record<string, string>} changed
 * @property {Record<string, Grid>} [grids]
 * @property {string} [enters]
 * @property {string} [returned]
 * @property {string} [printed]
 * @typedef {{ text: string, grid?: Grid, earlier?: Grid, step: Step }} Variable
 * @typedef {{ name?: string, variables: Map<string, Variable> }} Call
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
/** @type {{ title: string, input: string, ending: string, source: string[], steps: Step[], isCutShort: boolean, labels: Record<string, string> }} */
const { title, input, ending, source, steps, isCutShort, labels } = JSON.parse(
  byId("data").textContent,
);
const last = steps.length - 1;
let index = 0;

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string} text
 * @param {boolean} isChanged
 * @returns {HTMLElement}
 */
function add(parent, tag, text = "", isChanged = false) {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.classList.toggle("changed", isChanged);
  return element;
}

/**
 * @param {string} label
 * @param {Record<string, unknown>} values What stands for each name in braces.
 * @returns {string}
 */
function fill(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** @returns {Call} The innermost call, as the steps so far have left it. */
function currentCall() {
  /** @type {Call[]} */
  const calls = [];
  for (const step of steps.slice(0, index + 1)) {
    calls.splice(step.enters === undefined ? step.depth : step.depth - 1);
    while (calls.length < step.depth) calls.push({ name: step.enters, variables: new Map() });
    const { variables } = calls[step.depth - 1];
    const grids = new Map(Object.entries(step.grids ?? {}));
    for (const [name, text] of Object.entries(step.changed)) {
      variables.set(name, {
        text,
        grid: grids.get(name),
        earlier: variables.get(name)?.grid,
        step,
      });
    }
  }
  return calls[calls.length - 1];
}

/**
 * @param {HTMLElement} parent
 * @param {Grid} grid
 * @param {Grid | undefined} earlier Cells that differ from these are marked.
 * @returns {void}
 */
function drawGrid(parent, { cells }, earlier) {
  const table = add(parent, "table");
  const head = add(table, "tr");
  const columns = Math.max(...cells.map((row) => row.length));
  for (let column = -1; column < columns; column++) add(head, "th", column < 0 ? "" : `${column}`);
  cells.forEach((texts, row) => {
    const line = add(table, "tr");
    add(line, "th", `${row}`);
    texts.forEach((text, column) => {
      add(line, "td", text, earlier !== undefined && earlier.cells[row]?.[column] !== text);
    });
  });
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function show(wanted) {
  index = Math.max(0, Math.min(last, wanted));
  const [step, { name, variables }] = [steps[index], currentCall()];
  slider.value = `${index}`;
  byId("position").textContent = `${index + 1} / ${steps.length}${isCutShort ? "+" : ""}`;
  const call = name === undefined ? labels.topLevel : labels.call;
  byId("call").textContent = fill(call, { name, depth: step.depth });

  const [code, line] = [
    byId("source"),
    /** @type {HTMLElement} */ (byId("source").children[step.line - 1]),
  ];
  code.querySelector(".current")?.classList.remove("current");
  line.classList.add("current");
  const top = line.offsetTop - code.scrollTop;
  if (top < 0 || top + line.offsetHeight > code.clientHeight) {
    code.scrollTop = line.offsetTop - code.clientHeight / 2;
  }

  const list = byId("variables");
  list.replaceChildren();
  const ordered = [...variables].sort(([, a], [, b]) => Number(!!a.grid) - Number(!!b.grid));
  if (step.returned !== undefined) {
    add(add(list, "div"), "span", fill(labels.returns, { value: step.returned }), true);
  }
  for (const [label, { text, grid, earlier, step: changedBy }] of ordered) {
    const [row, isChanged] = [add(list, "div"), changedBy === step];
    add(
      row,
      "span",
      grid ? label + (grid.is_cut ? ` ${labels.part}` : "") : `${label} = ${text}`,
      isChanged,
    );
    if (grid) drawGrid(row, grid, isChanged ? earlier : undefined);
  }
  const printed = byId("printed");
  printed.textContent = steps
    .slice(0, index + 1)
    .map((each) => each.printed ?? "")
    .join("");
  printed.scrollTop = printed.scrollHeight;
}

/**
 * Goes to the nearest step in that direction that is `wanted`, else to `otherwise`.
 * @param {number} direction
 * @param {(step: Step) => boolean} wanted
 * @param {number} otherwise
 * @returns {void}
 */
function seek(direction, wanted, otherwise) {
  let at = index + direction;
  while (steps[at] && !wanted(steps[at])) at += direction;
  show(steps[at] ? at : otherwise);
}

/** @type {(step: Step) => boolean} */
const isNoDeeper = (step) => step.depth <= steps[index].depth;
const moves = new Map([
  ["ArrowRight", () => show(index + 1)],
  ["ArrowLeft", () => show(index - 1)],
  ["ArrowDown", () => seek(1, isNoDeeper, last)],
  ["ArrowUp", () => seek(-1, isNoDeeper, 0)],
  ["Home", () => show(0)],
  ["End", () => show(last)],
]);

document.title = byId("title").textContent = title;
byId("input").textContent = input;
byId("ending").textContent = ending;
for (const id of ["back", "next", "over", "end", "keys", "output"]) {
  byId(id).textContent = labels[id];
}
slider.setAttribute("aria-label", labels.slider);
source.forEach((code, at) => {
  add(byId("source"), "div", code).onclick = () => seek(1, (step) => step.line === at + 1, index);
});
if (steps.length > 0) {
  const buttons = { back: "ArrowLeft", next: "ArrowRight", over: "ArrowDown", end: "End" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = () => moves.get(key)?.();
  document.onkeydown = (event) => {
    const move = event.altKey || event.ctrlKey || event.metaKey ? undefined : moves.get(event.key);
    if (move) event.preventDefault();
    move?.();
  };
  slider.max = `${last}`;
  slider.oninput = () => show(Number(slider.value));
  show(0);
}
