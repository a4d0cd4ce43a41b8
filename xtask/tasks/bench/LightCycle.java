import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A Java attempt at light-cycle. The gym calls `solution`; the peer needs the `main` too. */
class LightCycle {
  static int[] down = {-1, 0, 1, 0};
  static int[] right = {0, 1, 0, -1};

  public List<Integer> solution(String[] grid) {
    int rows = grid.length;
    int columns = grid[0].length();
    boolean[] seen = new boolean[rows * columns * 4];
    List<Integer> lengths = new ArrayList<>();
    for (int start = 0; start < seen.length; start++) {
      int length = 0;
      for (int beam = start; !seen[beam]; length++) {
        seen[beam] = true;
        int y = (beam / 4 / columns + down[beam % 4] + rows) % rows;
        int x = (beam / 4 % columns + right[beam % 4] + columns) % columns;
        beam = (y * columns + x) * 4 + (beam + "SR L".indexOf(grid[y].charAt(x))) % 4;
      }
      if (length > 0) {
        lengths.add(length);
      }
    }
    Collections.sort(lengths);
    return lengths;
  }

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    List<String> grid = new ArrayList<>();
    for (String row = in.readLine(); row != null; row = in.readLine()) {
      grid.add(row);
    }
    for (int length : new LightCycle().solution(grid.toArray(new String[0]))) {
      System.out.println(length);
    }
  }
}
