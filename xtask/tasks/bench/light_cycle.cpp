// A C++ attempt at light-cycle. The gym calls `solution`; the peer needs the `main` too.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int down[] = {-1, 0, 1, 0};
int across[] = {0, 1, 0, -1};

std::vector<int> solution(std::vector<std::string> grid) {
    const int rows = static_cast<int>(grid.size());
    const int columns = static_cast<int>(grid[0].size());
    std::vector<bool> seen(4UL * rows * columns);
    std::vector<int> lengths;
    for (int start = 0; start < rows * columns * 4; start++) {
        int length = 0;
        for (int beam = start; !seen[beam]; length++) {
            seen[beam] = true;
            const int y = (beam / 4 / columns + down[beam % 4] + rows) % rows;
            const int x = (beam / 4 % columns + across[beam % 4] + columns) % columns;
            const int turn = grid[y][x] == 'R' ? 1 : grid[y][x] == 'L' ? 3 : 0;
            beam = (y * columns + x) * 4 + (beam + turn) % 4;
        }
        if (length > 0) {
            lengths.push_back(length);
        }
    }
    std::sort(lengths.begin(), lengths.end());
    return lengths;
}

int main() {
    std::vector<std::string> grid;
    for (std::string row; std::cin >> row;) {
        grid.push_back(row);
    }
    for (const int length : solution(grid)) {
        std::cout << length << '\n';
    }
}
