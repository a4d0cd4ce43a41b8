// A JavaScript attempt at knapsack, for the benchmark to judge.

const [, capacity, ...items] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split(/\s+/)
  .map(Number);
const best = new Int32Array(capacity + 1);
for (let at = 0; at < items.length; at += 2) {
  const [weight, value] = [items[at], items[at + 1]];
  for (let room = capacity; room >= weight; room--) {
    best[room] = Math.max(best[room], best[room - weight] + value);
  }
}
console.log(best[capacity]);
