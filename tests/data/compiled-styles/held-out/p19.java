import java.util.Scanner;
import java.util.Stack;

public class Main {
    static int size;
    static int result = 0;
    static int[][] board;

    static class Block {
        int num;
        boolean isMerged;

        Block(int num, boolean isMerged) {
            this.num = num;
            this.isMerged = isMerged;
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        size = scan.nextInt();
        board = new int[size][size];
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                board[y][x] = scan.nextInt();
        game(0);
        System.out.print(result);
    }

    public static void game(int count) {
        if (count == 5) {
            for (int y = 0; y < size; y++)
                for (int x = 0; x < size; x++)
                    result = Math.max(result, board[y][x]);
            return;
        }
        int[][] backup = deepCopy(board);
        for (int dir = 0; dir < 4; dir++) {
            moveAll(dir);
            game(count + 1);
            board = deepCopy(backup);
        }
    }

    public static int[][] deepCopy(int[][] from) {
        int[][] to = new int[size][size];
        for (int y = 0; y < size; y++) System.arraycopy(from[y], 0, to[y], 0, size);
        return to;
    }

    public static void put(Stack<Block> stack, int num) {
        if (num == 0) return;
        if (!stack.isEmpty() && stack.peek().num == num && !stack.peek().isMerged) {
            stack.pop();
            stack.push(new Block(num * 2, true));
        } else {
            stack.push(new Block(num, false));
        }
    }

    public static void moveAll(int dir) {
        int[][] next = new int[size][size];
        for (int i = 0; i < size; i++) {
            Stack<Block> stack = new Stack<>();
            switch (dir) {
            case 0: // 위
                for (int y = 0; y < size; y++) put(stack, board[y][i]);
                for (int y = stack.size() - 1; y >= 0; y--) next[y][i] = stack.pop().num;
                break;
            case 1: // 아래
                for (int y = size - 1; y >= 0; y--) put(stack, board[y][i]);
                for (int y = size - stack.size(); y < size; y++) next[y][i] = stack.pop().num;
                break;
            case 2: // 왼쪽
                for (int x = 0; x < size; x++) put(stack, board[i][x]);
                for (int x = stack.size() - 1; x >= 0; x--) next[i][x] = stack.pop().num;
            case 3: // 오른쪽
                for (int x = size - 1; x >= 0; x--) put(stack, board[i][x]);
                for (int x = size - stack.size(); x < size; x++) next[i][x] = stack.pop().num;
                break;
            }
        }
        board = next;
    }
}
