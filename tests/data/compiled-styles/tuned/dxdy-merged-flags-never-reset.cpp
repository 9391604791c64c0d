#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int dx[4] = { -1, 0, 1, 0 };
const int dy[4] = { 0, 1, 0, -1 };
int N, answer;
int arr[20][20];
bool merged[20][20];

bool inRange(int x, int y) { return 0 <= x && x < N && 0 <= y && y < N; }

void moveBlocks(int dir) {
	for (int a = 0; a < N; a++) {
		for (int b = 0; b < N; b++) {
			int x = dx[dir] == 1 ? N - 1 - a : a;
			int y = dy[dir] == 1 ? N - 1 - b : b;
			if (arr[x][y] == 0) continue;
			while (true) {
				int nx = x + dx[dir], ny = y + dy[dir];
				if (!inRange(nx, ny)) break;
				if (arr[nx][ny] == 0) {
					swap(arr[nx][ny], arr[x][y]);
					x = nx; y = ny;
					continue;
				}
				if (arr[nx][ny] == arr[x][y] && !merged[nx][ny]) {
					arr[nx][ny] *= 2;
					arr[x][y] = 0;
					merged[nx][ny] = true;
				}
				break;
			}
		}
	}
}

void backtrack(int depth) {
	if (depth == 5) {
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++)
				answer = max(answer, arr[i][j]);
		return;
	}
	int temp[20][20];
	memcpy(temp, arr, sizeof arr);
	for (int dir = 0; dir < 4; dir++) {
		moveBlocks(dir);
		backtrack(depth + 1);
		memcpy(arr, temp, sizeof arr);
	}
}

int main() {
	scanf("%d", &N);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			scanf("%d", &arr[i][j]);
	backtrack(0);
	printf("%d\n", answer);
}
