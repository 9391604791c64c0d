#include <stdio.h>
#include <string.h>

int n, ans;
int map[22][22];

void move(int d)
{
	int i, j, p;
	if (d == 0) { // up
		for (j = 1; j <= n; j++) {
			p = 1;
			for (i = 2; i <= n; i++) {
				int v = map[i][j];
				if (!v) continue;
				map[i][j] = 0;
				if (map[p][j] == 0) map[p][j] = v;
				else if (map[p][j] == v) map[p++][j] *= 2;
				else map[++p][j] = v;
			}
		}
	}
	else if (d == 1) { // down
		for (j = 1; j <= n; j++) {
			p = n;
			for (i = n - 1; i >= 1; i--) {
				int v = map[i][j];
				if (!v) continue;
				map[i][j] = 0;
				if (map[p][j] == 0) map[p][j] = v;
				else if (map[p][j] == v) map[p--][j] *= 2;
				else map[--p][j] = v;
			}
		}
	}
	else if (d == 2) { // left
		for (i = 1; i <= n; i++) {
			p = 1;
			for (j = 2; j <= n; j++) {
				int v = map[i][j];
				if (!v) continue;
				map[i][j] = 0;
				if (map[i][p] == 0) map[i][p] = v;
				else if (map[i][p] == v) map[i][p++] *= 2;
				else map[i][++p] = v;
			}
		}
	}
	else { // right
		for (i = 1; i < n; i++) {
			p = n;
			for (j = n - 1; j >= 1; j--) {
				int v = map[i][j];
				if (!v) continue;
				map[i][j] = 0;
				if (map[i][p] == 0) map[i][p] = v;
				else if (map[i][p] == v) map[i][p--] *= 2;
				else map[i][--p] = v;
			}
		}
	}
}

void dfs(int cnt)
{
	int save[22][22];
	int i, j;
	if (cnt == 5) {
		for (i = 1; i <= n; i++)
			for (j = 1; j <= n; j++)
				if (map[i][j] > ans) ans = map[i][j];
		return;
	}
	memcpy(save, map, sizeof(map));
	for (i = 0; i < 4; i++) {
		move(i);
		dfs(cnt + 1);
		memcpy(map, save, sizeof(map));
	}
}

int main(void)
{
	scanf("%d", &n);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			scanf("%d", &map[i][j]);
	dfs(0);
	printf("%d\n", ans);
	return 0;
}
