// A right solution. 정답 코드.
using System;
using System.Linq;

class Solution {
    static int[] Slide(int[] row) {
        var slid = new int[row.Length];
        int height = 0, waiting = 0;
        foreach (int tile in row.Where(cell => cell > 0)) {
            if (tile == waiting) { slid[height - 1] *= 2; waiting = 0; }
            else slid[height++] = waiting = tile;
        }
        return slid;
    }

    static int Best(int[][] board, int moves) {
        int answer = board.Max(row => row.Max());
        for (int turn = 0; moves > 0 && turn < 4; turn++) {
            answer = Math.Max(answer, Best(board.Select(Slide).ToArray(), moves - 1));
            var old = board;
            board = old.Select((_, c) => old.Select(row => row[c]).Reverse().ToArray()).ToArray();
        }
        return answer;
    }

    static void Main() {
        int n = int.Parse(Console.ReadLine());
        var board = new int[n][];
        for (int r = 0; r < n; r++) board[r] = Console.ReadLine().Split().Select(int.Parse).ToArray();
        // end of input
        Console.WriteLine(Best(board, 5));
    }
}
