import java.util.*;

class Main {
    int n;

    int[] fold(int[] line) {
        int[] t = Arrays.stream(line).filter(x -> x > 0).toArray();
        int[] r = new int[n];
        for (int i = 0, k = 0; i < t.length; i++)
            r[k++] = (i + 1 < t.length && t[i] == t[i + 1]) ? t[i++] * 2 : t[i];
        return r;
    }

    int[][] cw(int[][] b) {
        int[][] r = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) r[i][j] = b[n - 1 - j][i];
        return r;
    }

    int[][] next(int[][] b, int d) {
        for (int i = 0; i < d; i++) b = cw(b);
        int[][] r = new int[n][];
        for (int i = 0; i < n; i++) r[i] = fold(b[i]);
        for (int i = d; i % 4 != 0; i++) r = cw(r);
        return r;
    }

    int bfs(int[][] start) {
        Set<String> visited = new HashSet<>();
        List<int[][]> level = new ArrayList<>();
        level.add(start);
        int top = 0;
        for (int t = 0; t < 5; t++) {
            List<int[][]> fresh = new ArrayList<>();
            for (int[][] b : level) {
                for (int d = 0; d < 4; d++) {
                    int[][] nb = next(b, d);
                    if (!visited.add(Arrays.deepToString(nb))) break;
                    fresh.add(nb);
                    for (int[] row : nb) for (int x : row) top = Math.max(top, x);
                }
            }
            level = fresh;
        }
        return top;
    }

    void run() {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[][] b = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[i][j] = sc.nextInt();
        System.out.println(bfs(b));
    }

    public static void main(String[] args) {
        new Main().run();
    }
}
