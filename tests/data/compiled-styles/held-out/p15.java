import java.util.*;

public class Main {
    enum Dir { UP, DOWN, LEFT, RIGHT }

    /** Immutable game position. */
    static final class Board {
        private final int size;
        private final int[] cells;

        Board(int size, int[] cells) {
            this.size = size;
            this.cells = cells;
        }

        private int index(Dir dir, int lane, int offset) {
            switch (dir) {
                case UP:   return offset * size + lane;
                case DOWN: return (size - 1 - offset) * size + lane;
                case LEFT: return lane * size + offset;
                default:   return lane * size + size - 1 - offset;
            }
        }

        Board swipe(Dir dir) {
            int[] result = new int[cells.length];
            for (int lane = 0; lane < size; lane++) {
                int held = 0;
                int filled = 0;
                for (int offset = 0; offset < size; offset++) {
                    int tile = cells[index(dir, lane, offset)];
                    if (tile == 0) {
                        continue;
                    }
                    if (tile == held) {
                        result[index(dir, lane, filled++)] = tile * 2;
                        held = 0;
                    } else {
                        if (held != 0) {
                            result[index(dir, lane, filled++)] = held;
                        }
                        held = tile;
                    }
                }
                if (held != 0) {
                    result[index(dir, lane, filled)] = held;
                }
            }
            return new Board(size, result);
        }

        int largest() {
            return Arrays.stream(cells).max().getAsInt();
        }
    }

    private static int best(Board board, int movesLeft) {
        int best = board.largest();
        if (movesLeft > 0) {
            for (Dir dir : Dir.values()) {
                best = Math.max(best, best(board.swipe(dir), movesLeft - 1));
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int[] cells = new int[size * size];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = in.nextInt();
        }
        System.out.println(best(new Board(size, cells), 5));
    }
}
