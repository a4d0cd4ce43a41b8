// The checked run: `sort()` orders numbers by value, and reports where that made a difference.
"use strict";

const { callsIn, raised, reply } = require("./incident.cjs");

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isNumeric(value) {
  return (
    ["number", "bigint"].includes(typeof value) || (Array.isArray(value) && value.every(isNumeric))
  );
}

/**
 * @param {number | unknown[]} left
 * @param {number | unknown[]} right
 * @returns {number}
 */
function byValue(left, right) {
  const [ours, theirs] = [left, right].map((side) => /** @type {number[]} */ ([side].flat(9)));
  const at = ours.findIndex((item, index) => item !== theirs[index]);
  return at < 0 ? ours.length - theirs.length : ours[at] < theirs[at] ? -1 : 1;
}

/**
 * @param {string} name The attempt's file.
 * @returns {() => void} Forgets which lines have been reported.
 */
function checkSorting(name) {
  const reported = new Set();
  for (const method of ["sort", "toSorted"]) {
    const real = Reflect.get(Array.prototype, method);
    /** @type {(this: unknown[], order?: unknown) => unknown[]} */
    const checked = function (order) {
      if (order !== undefined || !isNumeric(this)) return real.call(this, order);
      const asText = real.call([...this]);
      const sorted = real.call(this, byValue);
      const calls = callsIn(String(new Error().stack), name);
      const line = calls.calls.at(-1)?.[0];
      if (String(asText) !== String(sorted) && !reported.has(line)) {
        reported.add(line);
        reply("finding", 0, { cause: raised(method, method, "sorted-as-text"), ...calls });
      }
      return sorted;
    };
    if (real) Reflect.set(Array.prototype, method, checked);
  }
  return () => reported.clear();
}

module.exports = { checkSorting };
