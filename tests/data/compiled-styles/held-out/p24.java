import java.io.*;
import java.util.*;

public class Main {
    static int N, res;
    static int[][] arr;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        arr = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine(), " ");
            for (int j = 0; j < N; j++) arr[i][j] = Integer.parseInt(st.nextToken());
        }
        bt(0);
        System.out.println(res);
    }

    static void bt(int L) {
        if (L == 5) {
            for (int[] r : arr) for (int v : r) res = Math.max(res, v);
            return;
        }
        int[][] temp = new int[N][N];
        for (int i = 0; i < N; i++) temp[i] = arr[i].clone();

        for (int d = 0; d < 4; d++) {
            if (d == 0) moveUp();
            else if (d == 1) moveDown();
            else if (d == 2) moveLeft();
            else moveRight();
            bt(L + 1);
            for (int i = 0; i < N; i++) arr[i] = temp[i].clone(); //원상복구
        }
    }

    static void moveUp() {
        for (int i = 0; i < N; i++) {
            int index = 0, block = 0;
            for (int j = 0; j < N; j++) {
                if (arr[j][i] == 0) continue;
                if (block == arr[j][i]) {
                    arr[index - 1][i] = block * 2;
                    block = 0;
                    arr[j][i] = 0;
                } else {
                    block = arr[j][i];
                    arr[j][i] = 0;
                    arr[index++][i] = block;
                }
            }
        }
    }

    static void moveDown() {
        for (int i = 0; i < N; i++) {
            int index = N - 1, block = 0;
            for (int j = N - 1; j >= 0; j--) {
                if (arr[j][i] == 0) continue;
                if (block == arr[j][i]) {
                    arr[index + 1][i] = block * 2;
                    block = 0;
                    arr[j][i] = 0;
                } else {
                    block = arr[j][i];
                    arr[index--][i] = block;
                    arr[j][i] = 0;
                }
            }
        }
    }

    static void moveLeft() {
        for (int i = 0; i < N; i++) {
            int index = 0, block = 0;
            for (int j = 0; j < N; j++) {
                if (arr[i][j] == 0) continue;
                if (block == arr[i][j]) {
                    arr[i][index - 1] = block * 2;
                    block = 0;
                    arr[i][j] = 0;
                } else {
                    block = arr[i][j];
                    arr[i][j] = 0;
                    arr[i][index++] = block;
                }
            }
        }
    }

    static void moveRight() {
        for (int i = 0; i < N; i++) {
            int index = N - 1, block = 0;
            for (int j = N - 1; j >= 0; j--) {
                if (arr[i][j] == 0) continue;
                if (block == arr[i][j]) {
                    arr[i][index + 1] = block * 2;
                    block = 0;
                    arr[i][j] = 0;
                } else {
                    block = arr[i][j];
                    arr[i][j] = 0;
                    arr[i][index--] = block;
                }
            }
        }
    }
}
