import java.util.*;

public class Main {
    static int n;
    static int[][] field;
    static List<String> cases = new ArrayList<>();

    static void makeCases(String s) {
        if (s.length() == 5) {
            cases.add(s);
            return;
        }
        for (char c : "LRUD".toCharArray()) makeCases(s + c);
    }

    static void command(int[][] f, char c) {
        boolean garo = c == 'L' || c == 'R';
        boolean ap = c == 'L' || c == 'U';
        for (int i = 0; i < n; i++) {
            ArrayDeque<Integer> dq = new ArrayDeque<>();
            for (int j = 0; j < n; j++) {
                int v = garo ? f[i][j] : f[j][i];
                if (v == 0) continue;
                if (ap) dq.addLast(v);
                else dq.addFirst(v);
            }
            for (int j = 0; j < n; j++) {
                int v = 0;
                if (!dq.isEmpty()) {
                    Integer head = dq.pollFirst();
                    v = head.equals(dq.peekFirst()) ? head + dq.pollFirst() : head;
                }
                int at = ap ? j : n - j - 1;
                if (garo) f[i][at] = v;
                else f[at][i] = v;
            }
        }
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        n = kb.nextInt();
        field = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) field[i][j] = kb.nextInt();

        makeCases("");
        int maxBlock = 0;
        for (String cs : cases) {
            int[][] f = new int[n][];
            for (int i = 0; i < n; i++) f[i] = field[i].clone();
            for (char c : cs.toCharArray()) command(f, c);
            for (int[] r : f) for (int v : r) maxBlock = Math.max(maxBlock, v);
        }
        System.out.println(maxBlock);
    }
}
