import java.io.*;
import java.util.*;

public class Main {
	static int N;

	static List<Integer> mergeLine(List<Integer> tiles) {
		List<Integer> out = new ArrayList<>();
		for (int i = 0; i < tiles.size(); i++) {
			if (i + 1 < tiles.size() && tiles.get(i) == tiles.get(i + 1)) {
				out.add(tiles.get(i) * 2);
				i++;
			} else {
				out.add(tiles.get(i));
			}
		}
		while (out.size() < N) out.add(0);
		return out;
	}

	static int[][] move(int[][] map, int dir) {
		int[][] res = new int[N][N];
		for (int i = 0; i < N; i++) {
			List<Integer> tiles = new ArrayList<>();
			for (int j = 0; j < N; j++) {
				int v = dir < 2 ? map[i][j] : map[j][i];
				if (v > 0) tiles.add(v);
			}
			if (dir % 2 == 1) Collections.reverse(tiles);
			tiles = mergeLine(tiles);
			if (dir % 2 == 1) Collections.reverse(tiles);
			for (int j = 0; j < N; j++) {
				if (dir < 2) res[i][j] = tiles.get(j);
				else res[j][i] = tiles.get(j);
			}
		}
		return res;
	}

	static int solve(int[][] map, int cnt) {
		int max = 0;
		if (cnt == 5) {
			for (int[] r : map) for (int v : r) max = Math.max(max, v);
			return max;
		}
		for (int dir = 0; dir < 4; dir++) max = Math.max(max, solve(move(map, dir), cnt + 1));
		return max;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		int[][] map = new int[N][N];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) map[i][j] = Integer.parseInt(st.nextToken());
		}
		System.out.println(solve(map, 0));
	}
}
