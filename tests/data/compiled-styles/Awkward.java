// A right solution, in as many forms as a rewritten copy could trip over.
package 풀이;

import java.util.*;
import java.util.function.*;

public class Awkward {
    enum Way { LEFT, RIGHT, UP, DOWN }

    interface Scored { int top(); }

    static class Base {
        final int[][] cells;
        Base(int[][] cells) { this.cells = cells; }
    }

    static final class Board extends Base implements Scored {
        Board(int 판[][]) { super(판); }

        @Override
        public int top() {
            return Arrays.stream(cells).flatMapToInt(row -> { return Arrays.stream(row); }).max().orElse(0);
        }

        @SuppressWarnings("unused")
        Board moved(Way way) {
            int[][] after, unset;
            after = new int[][] {};
            after = new int[n][n];
            lines:
            for (int line = 0, k; line < n; line++) {
                Deque<Integer> tiles = new ArrayDeque<>();
                int[] row;
                if (n > 0) { row = new int[n]; } else continue lines;
                IntUnaryOperator at = step -> { return way == Way.LEFT || way == Way.UP ? step : n - 1 - step; };
                for (k = 0; k < n; k++) {
                    int tile;
                    switch (way) {
                        case LEFT: case RIGHT:
                            int[] own = cells[line];
                            tile = own[at.applyAsInt(k)];
                            break;
                        default:
                            tile = cells[at.applyAsInt(k)][line];
                    }
                    if (tile > 0) tiles.add(tile);
                }
                k = 0;
                do {
                    int tile = tiles.isEmpty() ? 0 : tiles.poll();
                    if (!tiles.isEmpty() && tiles.peek() == tile) tile += tiles.poll();
                    if (way.ordinal() < 2) after[line][at.applyAsInt(k)] = tile;
                    else after[at.applyAsInt(k)][line] = tile;
                } while (++k < n);
            }
            return new Board(after);
        }
    }

    static int best(Board board, int left) throws IllegalStateException {
        int most = board.top();
        if (left > 0) for (Way way : Way.values()) most = Math.max(most, best(board.moved(way), left - 1));
        return most;
    }

    public static void main(String... arguments) {
        try (Scanner input = new Scanner(System.in)) {
            n = input.nextInt();
            var start = new int[n][n];
            for (int[] row : start) Arrays.setAll(row, column -> input.nextInt());
            System.out.println(best(new Board(start), moves[0]));
        } finally {
            System.out.flush();
        }
    }

    static int n, moves[];
    static { moves = new int[] {'{' - 118}; }
}
