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
// d: 0 up, 1 down, 2 left, 3 right; k counts from the wall
Tile& at(Board& b, int d, int l, int k) {
    if (d & 1) k = n - 1 - k;
    return d < 2 ? b.a[k][l] : b.a[l][k];
}
Board go(Board b, int d) {
    int t[21] = {};
    for (int l = 0; l < n; l++) {
        int c = 0, p = 0;
        for (int k = 0; k < n; k++) if (at(b, d, l, k)) t[c++] = at(b, d, l, k);
        for (int k = 0; k < c; k++) {
            if (t[k] == t[k + 1]) { at(b, d, l, p++) = t[k] * 2; k++; }
            else at(b, d, l, p++) = t[k];
        }
        while (p < n) at(b, d, l, p++) = 0;
    }
    return b;
}
int best;
void dfs(const Board& b, int depth) {
    int m = top(b);
    best = max(best, m);
    if (depth == 5) return;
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
