import java.util.Scanner;

public class Main {
    static int w;

    static int[] step(int[] a, int dir) {
        int[] first = {0, w - 1, 0, w * (w - 1)};
        int[] along = {1, -1, w, -w};
        int[] across = {w, w, 1, 1};
        int[] b = new int[w * w];
        int prev = 0, prevAt = 0;
        for (int l = 0; l < w; l++) {
            int base = first[dir] + l * across[dir];
            int put = base;
            for (int k = 0; k < w; k++) {
                int x = a[base + k * along[dir]];
                if (x == 0) continue;
                if (x == prev) {
                    b[prevAt] = x << 1;
                    prev = 0;
                } else {
                    b[put] = prev = x;
                    prevAt = put;
                    put += along[dir];
                }
            }
        }
        return b;
    }

    public static void main(String[] args) {
        var s = new Scanner(System.in);
        w = s.nextInt();
        var a = new int[w * w];
        for (int i = 0; i < a.length; i++) a[i] = s.nextInt();
        int best = 0;
        for (int code = 0; code < 1024; code++) {
            var b = a;
            for (int t = 0, c = code; t < 5; t++, c /= 4) b = step(b, c % 4);
            for (int x : b) best = Math.max(best, x);
        }
        System.out.println(best);
    }
}
