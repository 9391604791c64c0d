#include <iostream>
#include <algorithm>
using namespace std;

int n, ret;
int input[25][25], work[25][25];
int order[5];

void spin()
{
	int t[25][25];
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			t[i][j] = work[j][n - i - 1];
	for (int i = 0; i < n; i++)
		copy(t[i], t[i] + n, work[i]);
}

void gravity()
{
	for (int i = 0; i < n; i++)
		fill(remove(work[i], work[i] + n, 0), work[i] + n, 0);
}

void join()
{
	for (int i = 0; i < n; i++)
		for (int j = 1; j < n; j++)
			if (work[i][j - 1] == work[i][j])
				work[i][j - 1] *= 2, work[i][j] = 0;
}

void simulate()
{
	for (int i = 0; i < n; i++)
		copy(input[i], input[i] + n, work[i]);
	for (int d : order)
	{
		for (int r = 0; r < d; r++) spin();
		gravity();
		join();
		gravity();
		for (int r = 0; r < (4 - d) % 4; r++) spin();
	}
	for (int i = 0; i < n; i++)
		ret = max(ret, *max_element(work[i], work[i] + n));
}

void choose(int idx)
{
	if (idx == 5)
	{
		simulate();
		return;
	}
	for (int d = 0; d < 4; d++)
	{
		if (idx > 0 && order[idx - 1] == d) continue;
		order[idx] = d;
		choose(idx + 1);
	}
}

int main()
{
	cin >> n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			cin >> input[i][j];
	choose(0);
	cout << ret << "\n";
}
