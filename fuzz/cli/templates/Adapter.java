// javac Adapter.java && diff2048 engine -- java Adapter
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Adapter {
    // `board` is rows of tiles, 0 for empty. `move` is "up", "down", "left" or "right". Change the board.
    // Return "", or more fields, such as ",\"score\":4,\"moved\":true,\"legal\":[\"up\"],\"over\":false".
    static String play(int[][] board, String move) {
        throw new UnsupportedOperationException("call your engine here");
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            String move = line.replaceAll(".*\"(up|down|left|right)\".*", "$1");
            String[] cells = line.replaceAll("\\D+", " ").trim().split(" ");
            int side = (int) Math.round(Math.sqrt(cells.length));
            int[][] board = new int[side][side];
            for (int at = 0; at < cells.length; at++) board[at / side][at % side] = Integer.parseInt(cells[at]);

            String fields = play(board, move);
            System.out.println("{\"board\":" + Arrays.deepToString(board) + fields + "}");
        }
    }
}
