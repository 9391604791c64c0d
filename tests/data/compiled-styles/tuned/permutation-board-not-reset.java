import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static int N, MAX;
	static int[][] origin, play;
	static int[] selected = new int[5];

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		origin = new int[N + 2][N + 2];
		play = new int[N + 2][N + 2];
		for (int i = 1; i <= N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 1; j <= N; j++)
				play[i][j] = origin[i][j] = Integer.parseInt(st.nextToken());
		}
		perm(0);
		System.out.println(MAX);
	}

	private static void perm(int cnt) {
		if (cnt == 5) {
			start();
			return;
		}
		for (int i = 0; i < 4; i++) {
			selected[cnt] = i;
			perm(cnt + 1);
		}
	}

	private static void start() {
		for (int d : selected)
			move(d);
		for (int i = 1; i <= N; i++)
			for (int j = 1; j <= N; j++)
				MAX = Math.max(MAX, play[i][j]);
	}

	private static void move(int d) {
		for (int i = 1; i <= N; i++) {
			int[] tmp = new int[N + 2];
			int p = 1;
			for (int j = 1; j <= N; j++) {
				int k = d % 2 == 0 ? j : N + 1 - j;
				int v = d < 2 ? play[k][i] : play[i][k];
				if (v == 0) continue;
				if (tmp[p] == 0) tmp[p] = v;
				else if (tmp[p] == v) tmp[p++] *= 2;
				else tmp[++p] = v;
			}
			for (int j = 1; j <= N; j++) {
				int k = d % 2 == 0 ? j : N + 1 - j;
				if (d < 2) play[k][i] = tmp[j];
				else play[i][k] = tmp[j];
			}
		}
	}
}
