import java.util.Arrays;
import java.util.Scanner;

class Board {
    final int n;
    final int[][] cells;

    Board(int n) {
        this.n = n;
        this.cells = new int[n][n];
    }

    Board turned() {
        Board b = new Board(n);
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                b.cells[y][x] = cells[n - 1 - x][y];
            }
        }
        return b;
    }

    Board swiped() {
        Board b = new Board(n);
        for (int y = 0; y < n; y++) {
            int[] row = cells[y].clone();
            for (int x = 0; x < n - 1; x++) {
                if (row[x] == row[x + 1]) {
                    row[x] *= 2;
                    row[x + 1] = 0;
                }
            }
            int write = 0;
            for (int value : row) {
                if (value != 0) {
                    b.cells[y][write++] = value;
                }
            }
        }
        return b;
    }

    int maxTile() {
        return Arrays.stream(cells).flatMapToInt(Arrays::stream).max().getAsInt();
    }
}

public class Main {
    private static final int LIMIT = 5;

    private static int find(Board board, int step) {
        if (step == LIMIT) {
            return board.maxTile();
        }
        int best = 0;
        for (int i = 0; i < 4; i++) {
            best = Math.max(best, find(board.swiped(), step + 1));
            board = board.turned();
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Board board = new Board(scanner.nextInt());
        for (int[] row : board.cells) {
            Arrays.setAll(row, x -> scanner.nextInt());
        }
        System.out.println(find(board, 0));
    }
}
