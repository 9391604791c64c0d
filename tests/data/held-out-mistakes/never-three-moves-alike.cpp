// Assumes two pushes settle a direction, so it never tries a third in a row.
#include <algorithm>
#include <cstdio>
using namespace std;
struct Board { int a[20][20]; };
int n;
int top(const Board& b) {
    int m = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) m = max(m, b.a[i][j]);
    return m;
}
// d: 0 up, 1 down, 2 left, 3 right; k counts from the wall
int& at(Board& b, int d, int l, int k) {
    if (d & 1) k = n - 1 - k;
    return d < 2 ? b.a[k][l] : b.a[l][k];
}
Board go(Board b, int d) {
    for (int l = 0; l < n; l++) {
        int t[20], c = 0, p = 0;
        for (int k = 0; k < n; k++) if (at(b, d, l, k)) t[c++] = at(b, d, l, k);
        for (int k = 0; k < c; k++) {
            if (k + 1 < c && t[k] == t[k + 1]) { at(b, d, l, p++) = t[k] * 2; k++; }
            else at(b, d, l, p++) = t[k];
        }
        while (p < n) at(b, d, l, p++) = 0;
    }
    return b;
}
int dfs(const Board& b, int depth, int last, int run) {
    int best = top(b);
    if (depth == 5) return best;
    for (int d = 0; d < 4; d++) {
        if (d == last && run == 2) continue;
        best = max(best, dfs(go(b, d), depth + 1, d, d == last ? run + 1 : 1));
    }
    return best;
}
int solve(Board b) { return dfs(b, 0, -1, 0); }
int main() {
    Board b = {};
    if (scanf("%d", &n) != 1) return 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
        if (scanf("%d", &b.a[i][j]) != 1) return 0;
    printf("%d\n", solve(b));
}
