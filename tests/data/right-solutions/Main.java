// A right solution. 정답 코드. It takes only the judge's exact form of input.
import java.io.*;

public class Main {
    static int best(int[][] board, int moves) {
        int n = board.length, answer = 0;
        for (int turn = 0; turn < (moves > 0 ? 4 : 1); turn++) {
            int[][] slid = new int[n][n], turned = new int[n][n];
            for (int r = 0; r < n; r++) {
                int height = 0, waiting = 0;
                for (int c = 0; c < n; c++) {
                    int tile = turned[c][n - 1 - r] = board[r][c];
                    answer = Math.max(answer, tile);
                    if (tile == 0) continue;
                    if (tile == waiting) { slid[r][height - 1] *= 2; waiting = 0; }
                    else slid[r][height++] = waiting = tile;
                }
            }
            if (moves > 0) answer = Math.max(answer, best(slid, moves - 1));
            board = turned;
        }
        return answer;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        int[][] board = new int[n][n];
        for (int r = 0; r < n; r++) {
            String[] row = in.readLine().split(" ", -1);
            for (int c = 0; c < row.length; c++) board[r][c] = Integer.parseInt(row[c]);
        }
        System.out.println(best(board, 5));
    }
}
