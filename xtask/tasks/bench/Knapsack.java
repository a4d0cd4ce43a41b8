import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** A Java attempt at knapsack, for the benchmark to judge. */
class Knapsack {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer head = new StringTokenizer(in.readLine());
    int count = Integer.parseInt(head.nextToken());
    int capacity = Integer.parseInt(head.nextToken());
    int[] best = new int[capacity + 1];
    for (int item = 0; item < count; item++) {
      StringTokenizer words = new StringTokenizer(in.readLine());
      int weight = Integer.parseInt(words.nextToken());
      int value = Integer.parseInt(words.nextToken());
      for (int room = capacity; room >= weight; room--) {
        best[room] = Math.max(best[room], best[room - weight] + value);
      }
    }
    System.out.println(best[capacity]);
  }
}
