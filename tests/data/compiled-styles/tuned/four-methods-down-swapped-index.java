import java.util.Scanner;

public class Main
{
    static int size;
    static int biggest = 0;
    static int[][] g;

    static void up()
    {
        for (int c = 0; c < size; c++) {
            int idx = 0, last = 0;
            for (int r = 0; r < size; r++) {
                int v = g[r][c];
                if (v == 0) continue;
                g[r][c] = 0;
                if (v == last) { g[idx - 1][c] = v * 2; last = 0; }
                else { g[idx++][c] = v; last = v; }
            }
        }
    }

    static void down()
    {
        for (int c = 0; c < size; c++) {
            int idx = size - 1, last = 0;
            for (int r = size - 1; r >= 0; r--) {
                int v = g[r][c];
                if (v == 0) continue;
                g[c][r] = 0;
                if (v == last) { g[idx + 1][c] = v * 2; last = 0; }
                else { g[idx--][c] = v; last = v; }
            }
        }
    }

    static void left()
    {
        for (int r = 0; r < size; r++) {
            int idx = 0, last = 0;
            for (int c = 0; c < size; c++) {
                int v = g[r][c];
                if (v == 0) continue;
                g[r][c] = 0;
                if (v == last) { g[r][idx - 1] = v * 2; last = 0; }
                else { g[r][idx++] = v; last = v; }
            }
        }
    }

    static void right()
    {
        for (int r = 0; r < size; r++) {
            int idx = size - 1, last = 0;
            for (int c = size - 1; c >= 0; c--) {
                int v = g[r][c];
                if (v == 0) continue;
                g[r][c] = 0;
                if (v == last) { g[r][idx + 1] = v * 2; last = 0; }
                else { g[r][idx--] = v; last = v; }
            }
        }
    }

    static void game(int count)
    {
        if (count == 5) {
            for (int r = 0; r < size; r++)
                for (int c = 0; c < size; c++)
                    if (g[r][c] > biggest) biggest = g[r][c];
            return;
        }
        int[][] keep = new int[size][];
        for (int r = 0; r < size; r++) keep[r] = g[r].clone();
        for (int k = 0; k < 4; k++) {
            switch (k) {
                case 0: up(); break;
                case 1: down(); break;
                case 2: left(); break;
                default: right();
            }
            game(count + 1);
            for (int r = 0; r < size; r++) g[r] = keep[r].clone();
        }
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        g = new int[size][size];
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                g[r][c] = in.nextInt();
        game(0);
        System.out.print(biggest);
    }
}
