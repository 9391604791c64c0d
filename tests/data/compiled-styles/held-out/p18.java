import java.io.*;
import java.util.*;

class Main {
    static int n;

    static class Node {
        int[][] grid;
        int moves;
        Node(int[][] grid, int moves) { this.grid = grid; this.moves = moves; }
    }

    static int[] slide(int[] line) {
        int[] t = Arrays.stream(line).filter(v -> v != 0).toArray();
        int[] out = new int[n];
        int k = 0, i = 0;
        while (i < t.length) {
            if (i + 1 < t.length && t[i] == t[i + 1]) {
                out[k++] = t[i] * 2;
                i += 2;
            } else {
                out[k++] = t[i++];
            }
        }
        return out;
    }

    static int[][] apply(int[][] g, boolean vertical, boolean reverse) {
        int[][] res = new int[n][n];
        for (int a = 0; a < n; a++) {
            int[] line = new int[n];
            for (int b = 0; b < n; b++)
                line[reverse ? n - 1 - b : b] = vertical ? g[b][a] : g[a][b];
            line = slide(line);
            for (int b = 0; b < n; b++) {
                int v = line[reverse ? n - 1 - b : b];
                if (vertical) res[b][a] = v;
                else res[a][b] = v;
            }
        }
        return res;
    }

    static int maxOf(int[][] g) {
        int m = 0;
        for (int[] r : g) for (int v : r) m = Math.max(m, v);
        return m;
    }

    static int bfs(int[][] start) {
        int best = maxOf(start);
        Deque<Node> queue = new ArrayDeque<>();
        queue.add(new Node(start, 0));
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            best = Math.max(best, maxOf(now.grid));
            if (now.moves == 5) break;
            for (int d = 0; d < 4; d++) {
                int[][] next = apply(now.grid, d >= 2, d % 2 == 1);
                if (Arrays.deepEquals(next, now.grid)) continue; // nothing moved
                queue.add(new Node(next, now.moves + 1));
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));
        tk.nextToken();
        n = (int) tk.nval;
        int[][] start = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                tk.nextToken();
                start[i][j] = (int) tk.nval;
            }
        System.out.println(bfs(start));
    }
}
