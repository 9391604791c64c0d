import java.io.*;
import java.util.*;

public class Main {
    static int N, max;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        int[][] map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                max = Math.max(max, map[i][j]);
            }
        }
        dfs(map, 0);
        System.out.println(max);
    }

    static void dfs(int[][] map, int depth) {
        for (int[] row : map)
            for (int v : row) max = Math.max(max, v);
        if (depth == 5) return;

        int[][] copy = new int[N][];
        for (int i = 0; i < N; i++) copy[i] = map[i].clone();
        for (int d = 0; d < 4; d++) {
            move(copy, d);
            dfs(copy, depth + 1);
        }
    }

    // 상 하 좌 우
    static void move(int[][] map, int d) {
        for (int i = 0; i < N; i++) {
            Queue<Integer> q = new LinkedList<>();
            for (int j = 0; j < N; j++) {
                int k = d % 2 == 0 ? j : N - 1 - j;
                int v = d < 2 ? map[k][i] : map[i][k];
                if (v > 0) q.offer(v);
            }
            for (int j = 0; j < N; j++) {
                int v = q.isEmpty() ? 0 : q.poll();
                if (!q.isEmpty() && q.peek() == v) v += q.poll();
                int k = d % 2 == 0 ? j : N - 1 - j;
                if (d < 2) map[k][i] = v;
                else map[i][k] = v;
            }
        }
    }
}
