#include <stdio.h>

int n, ans;
int map[6][21][21];

/* k-th cell of line l, counted from the wall */
int *cell(int lv, int dir, int l, int k)
{
	switch (dir) {
	case 0: return &map[lv][k][l];
	case 1: return &map[lv][n - 1 - k][l];
	case 2: return &map[lv][l][k];
	}
	return &map[lv][l][n - 1 - k];
}

void tilt(int lv, int dir)
{
	int l, k;
	for (l = 0; l < n; l++) {
		int w = 0;
		for (k = 0; k < n; k++)
			*cell(lv + 1, dir, l, k) = 0;
		for (k = 0; k < n; k++) {
			int v = *cell(lv, dir, l, k);
			int *t;
			if (!v) continue;
			t = cell(lv + 1, dir, l, w);
			if (*t == 0) *t = v;
			else if (*t == v) { *t += v; w++; }
			else *cell(lv + 1, dir, l, ++w) = v;
		}
	}
}

void go(int lv)
{
	int i, j;
	for (i = 0; i < n; i++)
		for (j = 0; j < n; j++)
			if (map[lv][i][j] > ans) ans = map[lv][i][j];
	if (lv == 5) return;
	for (i = 0; i < 4; i++) {
		tilt(lv, i);
		go(lv + 1);
	}
}

int main(void)
{
	int i, j;
	scanf("%d", &n);
	for (i = 0; i < n; i++)
		for (j = 0; j < n; j++)
			scanf("%d", &map[0][i][j]);
	go(0);
	printf("%d\n", ans);
	return 0;
}
