import java.util.*;

public class Main {

    static int n, answer;

    static class Puzzle {
        int[][] p = new int[n][n];

        Puzzle copy() {
            Puzzle o = new Puzzle();
            for (int i = 0; i < n; i++) o.p[i] = p[i].clone();
            return o;
        }

        void spin() {
            int[][] t = new int[n][n];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) t[i][j] = p[n - j - 1][i];
            p = t;
        }

        // pull everything to the left
        void pull() {
            for (int[] row : p) {
                for (int j = 0; j < n; j++) {
                    if (row[j] == 0) continue;
                    for (int k = j + 1; k < n; k++) {
                        if (row[k] == row[j]) {
                            row[j] *= 2;
                            row[k] = 0;
                            break;
                        }
                    }
                }
                int w = 0;
                for (int j = 0; j < n; j++) {
                    int v = row[j];
                    row[j] = 0;
                    if (v != 0) row[w++] = v;
                }
            }
        }

        int getMax() {
            int m = 0;
            for (int[] row : p) for (int v : row) if (v > m) m = v;
            return m;
        }
    }

    static void run(Puzzle cur, int k) {
        if (k == 5) {
            answer = Math.max(answer, cur.getMax());
            return;
        }
        for (int i = 0; i < 4; i++) {
            Puzzle nxt = cur.copy();
            nxt.pull();
            run(nxt, k + 1);
            cur.spin();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        Puzzle first = new Puzzle();
        for (int i = 0; i < n * n; i++) first.p[i / n][i % n] = sc.nextInt();
        run(first, 0);
        System.out.println(answer);
        sc.close();
    }
}
