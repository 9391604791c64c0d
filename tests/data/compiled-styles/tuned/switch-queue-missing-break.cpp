#include <iostream>
#include <queue>
using namespace std;

enum Dir { UP, DOWN, LEFT, RIGHT };
struct State { int m[20][20]; };
int N, Max;
queue<int> q;

void take(int& v)
{
    if (v != 0) q.push(v);
    v = 0;
}

int nextTile()
{
    if (q.empty()) return 0;
    int v = q.front(); q.pop();
    if (!q.empty() && q.front() == v) { q.pop(); return v * 2; }
    return v;
}

State Move(State s, int dir)
{
    switch (dir)
    {
    case UP:
        for (int c = 0; c < N; c++) {
            for (int r = 0; r < N; r++) take(s.m[r][c]);
            for (int r = 0; r < N; r++) s.m[r][c] = nextTile();
        }
        break;
    case DOWN:
        for (int c = 0; c < N; c++) {
            for (int r = N - 1; r >= 0; r--) take(s.m[r][c]);
            for (int r = N - 1; r >= 0; r--) s.m[r][c] = nextTile();
        }
        break;
    case LEFT:
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) take(s.m[r][c]);
            for (int c = 0; c < N; c++) s.m[r][c] = nextTile();
        }
    case RIGHT:
        for (int r = 0; r < N; r++) {
            for (int c = N - 1; c >= 0; c--) take(s.m[r][c]);
            for (int c = N - 1; c >= 0; c--) s.m[r][c] = nextTile();
        }
        break;
    }
    return s;
}

void DFS(State s, int cnt)
{
    if (cnt == 5) {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (s.m[r][c] > Max) Max = s.m[r][c];
        return;
    }
    for (int d = UP; d <= RIGHT; d++)
        DFS(Move(s, d), cnt + 1);
}

int main()
{
    State s = {};
    cin >> N;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            cin >> s.m[r][c];
    DFS(s, 0);
    cout << Max << endl;
    return 0;
}
