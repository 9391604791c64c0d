import java.util.*;

public class Main {
    static int n, answer;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                board[i][j] = sc.nextInt();
        dfs(board, 0);
        System.out.println(answer);
    }

    static void dfs(int[][] board, int depth) {
        if (depth == 5) {
            for (int[] row : board)
                for (int v : row) answer = Math.max(answer, v);
            return;
        }
        for (int d = 0; d < 4; d++) {
            int[][] next = board.clone();
            moveLeft(next);
            dfs(next, depth + 1);
            board = rotate(board);
        }
    }

    static int[][] rotate(int[][] a) {
        int[][] r = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                r[j][n - 1 - i] = a[i][j];
        return r;
    }

    static void moveLeft(int[][] a) {
        for (int[] row : a) {
            Deque<Integer> dq = new ArrayDeque<>();
            for (int v : row) if (v != 0) dq.addLast(v);
            Arrays.fill(row, 0);
            int k = 0;
            while (!dq.isEmpty()) {
                int v = dq.pollFirst();
                if (!dq.isEmpty() && dq.peekFirst() == v) v += dq.pollFirst();
                row[k++] = v;
            }
        }
    }
}
