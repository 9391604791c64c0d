import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
  static int N;
  static int[][][] state;
  static int best;

  public static void main(String[] args) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    N = Integer.parseInt(reader.readLine().trim());
    state = new int[6][N][N];
    for (int i = 0; i < N; i++) {
      String[] sp = reader.readLine().trim().split(" +");
      for (int j = 0; j < N; j++) state[0][i][j] = Integer.parseInt(sp[j]);
    }
    search(0);
    System.out.println(best);
  }

  static void search(int lv) {
    int now = 0;
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++) now = Math.max(now, state[lv][i][j]);
    best = Math.max(best, now);
    // 가지치기: 한 번에 최대 2배
    if (lv == 5 || (now << (5 - lv)) <= best) return;

    for (int d = 0; d < 4; d++) {
      step(state[lv], state[lv + 1], d);
      search(lv + 1);
    }
  }

  static void step(int[][] from, int[][] to, int d) {
    int[] dy = {1, -1, 0, 0};
    int[] dx = {0, 0, 1, -1};
    for (int i = 0; i < N; i++) {
      int y = d == 0 ? 0 : d == 1 ? N - 1 : i;
      int x = d == 2 ? 0 : d == 3 ? N - 1 : i;
      int wy = y, wx = x, last = -1;
      for (int k = 0; k < N; k++, y += dy[d], x += dx[d]) {
        to[y][x] = 0;
        int v = from[y][x];
        if (v == 0) continue;
        if (v == last) {
          to[wy - dy[d]][wx - dx[d]] = v * 2;
          last = -1;
        } else {
          to[wy][wx] = last = v;
          wy += dy[d];
          wx += dx[d];
        }
      }
    }
  }
}
