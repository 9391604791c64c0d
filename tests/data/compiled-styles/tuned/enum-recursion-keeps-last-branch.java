import java.util.*;

public class Main {
    enum Way {
        NORTH(true, false), SOUTH(true, true), WEST(false, false), EAST(false, true);

        final boolean vertical, backwards;

        Way(boolean v, boolean b) {
            vertical = v;
            backwards = b;
        }
    }

    static int[][] apply(int[][] grid, Way way) {
        int len = grid.length;
        int[][] out = new int[len][len];
        for (int line = 0; line < len; line++) {
            LinkedList<Integer> list = new LinkedList<>();
            for (int k = 0; k < len; k++) {
                int tile = way.vertical ? grid[k][line] : grid[line][k];
                if (tile == 0) continue;
                if (way.backwards) list.addFirst(tile);
                else list.addLast(tile);
            }
            for (int k = 0; !list.isEmpty(); k++) {
                int tile = list.poll();
                if (Objects.equals(list.peek(), tile)) tile += list.poll();
                int at = way.backwards ? len - 1 - k : k;
                if (way.vertical) out[at][line] = tile;
                else out[line][at] = tile;
            }
        }
        return out;
    }

    static int highest(int[][] grid) {
        int h = 0;
        for (int[] row : grid) for (int tile : row) h = Math.max(h, tile);
        return h;
    }

    static int reach(int[][] grid, int chances) {
        int here = highest(grid);
        if (chances == 0) return here;
        int best = here;
        for (Way way : Way.values())
            best = Math.max(here, reach(apply(grid, way), chances - 1));
        return best;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int len = input.nextInt();
        int[][] grid = new int[len][len];
        for (int[] row : grid) for (int k = 0; k < len; k++) row[k] = input.nextInt();
        System.out.println(reach(grid, 5));
    }
}
