import java.io.*;
import java.util.*;

public class Main
{
	static int N;
	static int[][] A;
	static int MAX = 0;

	public static void main(String[] args) throws IOException
	{
		BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(bf.readLine().trim());
		A = new int[N+1][N+1];
		for(int i=1; i<=N; i++)
		{
			StringTokenizer st = new StringTokenizer(bf.readLine());
			for(int j=1; j<=N; j++)
				A[i][j] = Integer.parseInt(st.nextToken());
		}
		solve(A, 1);
		System.out.println(MAX);
	}

	static void solve(int[][] m, int turn)
	{
		if(turn > 5)
		{
			for(int i=1; i<N; i++)
				for(int j=1; j<=N; j++)
					if(m[i][j] > MAX) MAX = m[i][j];
			return;
		}
		solve(horizontal(m, 1, 1), turn+1);
		solve(horizontal(m, N, -1), turn+1);
		solve(vertical(m, 1, 1), turn+1);
		solve(vertical(m, N, -1), turn+1);
	}

	static int[][] horizontal(int[][] m, int s, int inc)
	{
		int[][] r = new int[N+1][N+1];
		for(int i=1; i<=N; i++)
		{
			int pos = s;
			for(int j=s; j>=1 && j<=N; j+=inc)
			{
				if(m[i][j] == 0) continue;
				if(r[i][pos] == m[i][j]) { r[i][pos] *= 2; pos += inc; continue; }
				if(r[i][pos] != 0) pos += inc;
				r[i][pos] = m[i][j];
			}
		}
		return r;
	}

	static int[][] vertical(int[][] m, int s, int inc)
	{
		int[][] r = new int[N+1][N+1];
		for(int j=1; j<=N; j++)
		{
			int pos = s;
			for(int i=s; i>=1 && i<=N; i+=inc)
			{
				if(m[i][j] == 0) continue;
				if(r[pos][j] == m[i][j]) { r[pos][j] *= 2; pos += inc; continue; }
				if(r[pos][j] != 0) pos += inc;
				r[pos][j] = m[i][j];
			}
		}
		return r;
	}
}
