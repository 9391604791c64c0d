import java.io.*;
import java.util.*;

public class Main {
	static int N, ans;
	static int[][] input, map;
	static int[] sel = new int[5];
	static int[] dr = { -1, 0, 1, 0 }; // 상 우 하 좌
	static int[] dc = { 0, 1, 0, -1 };

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		input = new int[N + 2][N + 2];
		for (int[] row : input) Arrays.fill(row, -1); // 벽
		for (int r = 1; r <= N; r++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int c = 1; c <= N; c++) input[r][c] = Integer.parseInt(st.nextToken());
		}
		perm(0);
		System.out.println(ans);
	}

	// 중복순열
	private static void perm(int idx) {
		if (idx == 5) {
			map = new int[N + 2][];
			for (int r = 0; r < N + 2; r++) map[r] = Arrays.copyOf(input[r], N + 2);
			for (int d : sel) gravity(d);
			for (int r = 1; r <= N; r++)
				for (int c = 1; c <= N; c++) ans = Math.max(ans, map[r][c]);
			return;
		}
		for (int d = 0; d < 4; d++) {
			sel[idx] = d;
			perm(idx + 1);
		}
	}

	private static void gravity(int d) {
		boolean[][] merged = new boolean[N + 2][N + 2];
		if (d < 2) {
			for (int r = 1; r <= N; r++)
				for (int c = 1; c <= N; c++) drop(r, c, d, merged);
		} else {
			for (int r = N; r >= 1; r--)
				for (int c = N; c >= 1; c--) drop(r, c, d, merged);
		}
	}

	private static void drop(int r, int c, int d, boolean[][] merged) {
		int num = map[r][c];
		if (num == 0) return;
		map[r][c] = 0;
		while (map[r + dr[d]][c + dc[d]] == 0) {
			r += dr[d];
			c += dc[d];
		}
		int nr = r + dr[d], nc = c + dc[d];
		if (map[nr][nc] == num && !merged[nr][nc]) {
			map[nr][nc] += num;
			merged[nr][nc] = true;
		} else {
			map[r][c] = num;
		}
	}
}
