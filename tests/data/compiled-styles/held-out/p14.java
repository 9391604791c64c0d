import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {

	static int n;

	static List<Integer> merge(List<Integer> list) {
		for (int i = 0; i < list.size() - 1; i++) {
			if (list.get(i) == list.get(i + 1)) {
				list.set(i, list.get(i) * 2);
				list.remove(i + 1);
			}
		}
		while (list.size() < n) list.add(0);
		return list;
	}

	static int[][] left(int[][] arr) {
		int[][] ret = new int[n][n];
		for (int i = 0; i < n; i++) {
			List<Integer> list = new ArrayList<>();
			for (int j = 0; j < n; j++) {
				if (arr[i][j] != 0) list.add(arr[i][j]);
			}
			list = merge(list);
			for (int j = 0; j < n; j++) ret[i][j] = list.get(j);
		}
		return ret;
	}

	static int[][] rotate(int[][] arr) {
		int[][] ret = new int[n][n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				ret[n - 1 - j][i] = arr[i][j];
		return ret;
	}

	static int recur(int[][] arr, int cnt) {
		int res = 0;
		if (cnt == 5) {
			for (int[] r : arr)
				for (int x : r) res = Math.max(res, x);
			return res;
		}
		for (int i = 0; i < 4; i++) {
			res = Math.max(res, recur(left(arr), cnt + 1));
			arr = rotate(arr);
		}
		return res;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		int[][] arr = new int[n][n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				arr[i][j] = sc.nextInt();
		System.out.println(recur(arr, 0));
	}
}
