import java.io.*;
import java.util.*;

public class Main {
  static int n, ans;
  static int[][][] hist;

  static void tilt(int[][] from, int[][] to, int d) {
    for (int a = 0; a < n; a++) {
      Stack<Integer> s = new Stack<>();
      boolean just = false;
      for (int b = 0; b < n; b++) {
        int p = (d == 0 || d == 2) ? b : n - 1 - b;
        int cur = d <= 1 ? from[p][a] : from[a][p];
        if (cur == 0) continue;
        if (!just && !s.isEmpty() && s.peek() == cur) {
          s.push(s.pop() + cur);
          just = true;
        } else
          s.push(cur);
      }
      for (int b = 0; b < n; b++) {
        int p = (d == 0 || d == 2) ? b : n - 1 - b;
        int val = b < s.size() ? s.get(b) : 0;
        if (d <= 1) to[p][a] = val;
        else to[a][p] = val;
      }
    }
  }

  static void recur(int k) {
    if (k == 5) {
      for (int[] r : hist[5]) for (int x : r) if (x > ans) ans = x;
      return;
    }
    for (int d = 0; d < 4; d++) {
      tilt(hist[k], hist[k + 1], d);
      recur(k + 1);
    }
  }

  public static void main(String[] z) throws Exception {
    StreamTokenizer t = new StreamTokenizer(new BufferedInputStream(System.in));
    t.nextToken();
    n = (int) t.nval;
    hist = new int[6][n][n];
    for (int i = 0; i < n * n; i++) {
      t.nextToken();
      hist[0][i / n][i % n] = (int) t.nval;
    }
    recur(0);
    System.out.println(ans);
  }
}
