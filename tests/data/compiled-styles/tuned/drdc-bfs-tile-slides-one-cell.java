import java.util.*;

public class Main {
	static int N;
	static int[] dr = {-1, 1, 0, 0};
	static int[] dc = {0, 0, -1, 1};

	static class Node {
		int[][] map;
		int time;
		Node(int[][] map, int time) { this.map = map; this.time = time; }
	}

	static boolean isIn(int r, int c) {
		return r >= 0 && c >= 0 && r < N && c < N;
	}

	static int[][] push(int[][] src, int d) {
		int[][] m = new int[N][N];
		boolean[][] done = new boolean[N][N];
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				int r = d == 1 ? N - 1 - i : i;
				int c = d == 3 ? N - 1 - j : j;
				int num = src[r][c];
				if (num == 0) continue;
				if (isIn(r + dr[d], c + dc[d]) && m[r + dr[d]][c + dc[d]] == 0) {
					r += dr[d];
					c += dc[d];
				}
				int nr = r + dr[d], nc = c + dc[d];
				if (isIn(nr, nc) && m[nr][nc] == num && !done[nr][nc]) {
					m[nr][nc] += num;
					done[nr][nc] = true;
				} else m[r][c] = num;
			}
		}
		return m;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		int[][] init = new int[N][N];
		for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) init[i][j] = sc.nextInt();
		int result = 0;
		Queue<Node> que = new LinkedList<>();
		que.offer(new Node(init, 0));
		while (!que.isEmpty()) {
			Node cur = que.poll();
			if (cur.time == 5) {
				for (int[] row : cur.map) for (int x : row) result = Math.max(result, x);
				continue;
			}
			for (int d = 0; d < 4; d++) que.offer(new Node(push(cur.map, d), cur.time + 1));
		}
		System.out.println(result);
	}
}
