#include <iostream>
#include <queue>
using namespace std;

struct Board
{
	int v[20][20];
	int cnt;
};

int n;

void Rotate(Board& b)
{
	// 시계 방향 90도
	for (int i = 0; i < n / 2; i++)
	{
		for (int j = 0; j < n / 2; j++)
		{
			int tmp = b.v[i][j];
			b.v[i][j] = b.v[n - 1 - j][i];
			b.v[n - 1 - j][i] = b.v[n - 1 - i][n - 1 - j];
			b.v[n - 1 - i][n - 1 - j] = b.v[j][n - 1 - i];
			b.v[j][n - 1 - i] = tmp;
		}
	}
}

void Up(Board& b)
{
	for (int x = 0; x < n; x++)
	{
		queue<int> line;
		for (int y = 0; y < n; y++)
		{
			if (b.v[y][x]) line.push(b.v[y][x]);
			b.v[y][x] = 0;
		}
		int y = 0;
		while (!line.empty())
		{
			int cur = line.front();
			line.pop();
			if (!line.empty() && line.front() == cur)
			{
				cur *= 2;
				line.pop();
			}
			b.v[y++][x] = cur;
		}
	}
}

int main()
{
	Board s = {};
	cin >> n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			cin >> s.v[i][j];

	int result = 0;
	queue<Board> q;
	q.push(s);
	while (!q.empty())
	{
		Board cur = q.front();
		q.pop();
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				if (result < cur.v[i][j]) result = cur.v[i][j];
		if (cur.cnt == 5) continue;

		for (int d = 0; d < 4; d++)
		{
			Board next = cur;
			for (int r = 0; r < d; r++) Rotate(next);
			Up(next);
			next.cnt++;
			q.push(next);
		}
	}
	cout << result << endl;
	return 0;
}
