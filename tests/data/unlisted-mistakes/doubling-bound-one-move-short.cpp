#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;
typedef int Tile;
struct Board { Tile a[20][20]; };
int n;
int top(const Board& b) {
    int m = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) m = max(m, (int)b.a[i][j]);
    return m;
}
void turn(Board& b) {
    Board t = b;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b.a[i][j] = t.a[n - 1 - j][i];
}
Board go(Board b, int d) {
    for (int r = 0; r < d; r++) turn(b);
    for (int i = 0; i < n; i++) {
        int t[21] = {}, p = 0;
        for (int j = 0; j < n; j++) {
            int v = b.a[i][j];
            if (!v) continue;
            if (!t[p]) t[p] = v;
            else if (t[p] == v) t[p++] *= 2;
            else t[++p] = v;
        }
        for (int j = 0; j < n; j++) b.a[i][j] = t[j];
    }
    for (int r = 0; r < (4 - d) % 4; r++) turn(b);
    return b;
}
int best;
void dfs(const Board& b, int depth) {
    int m = top(b);
    best = max(best, m);
    if (depth == 5) return;
    if ((m << (4 - depth)) <= best) return;
    for (int d = 0; d < 4; d++) {
        Board c = go(b, d);
        dfs(c, depth + 1);
    }
}
int solve(Board b) {
    best = 0;
    dfs(b, 0);
    return best;
}
int main() {
    Board b = {};
    if (scanf("%d", &n) != 1) return 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        int v = 0;
        if (scanf("%d", &v) == 1) b.a[i][j] = v;
    }
    printf("%d\n", solve(b));
}
