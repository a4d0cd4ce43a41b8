// A JavaScript attempt at light-cycle. The gym calls `solution`; the peer runs the file itself.

const down = [-1, 0, 1, 0];
const right = [0, 1, 0, -1];

/**
 * @param {string[]} grid
 * @returns {number[]}
 */
function solution(grid) {
  const [rows, columns] = [grid.length, grid[0].length];
  const seen = new Uint8Array(rows * columns * 4);
  const lengths = [];
  for (let start = 0; start < seen.length; start++) {
    let length = 0;
    for (let beam = start; !seen[beam]; length++) {
      seen[beam] = 1;
      const y = (Math.floor(beam / 4 / columns) + down[beam % 4] + rows) % rows;
      const x = (((beam >> 2) % columns) + right[beam % 4] + columns) % columns;
      beam = (y * columns + x) * 4 + ((beam + "SR L".indexOf(grid[y][x])) % 4);
    }
    if (length > 0) lengths.push(length);
  }
  return lengths.sort((left, right) => left - right);
}

if (require.main === module) {
  const grid = require("fs").readFileSync(0, "utf8").trim().split("\n");
  console.log(solution(grid).join("\n"));
}
