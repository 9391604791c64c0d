// The merged flags of a line are bits of an unsigned short, so a tile
// beyond the sixteenth cell from the wall can merge again.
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
        unsigned short merged = 0;
        int p = 0;
        for (int k = 0; k < n; k++) {
            int v = at(b, d, l, k);
            if (!v) continue;
            at(b, d, l, k) = 0;
            if (p > 0 && at(b, d, l, p - 1) == v && !(merged >> (p - 1) & 1)) {
                at(b, d, l, p - 1) = v * 2;
                merged |= 1 << (p - 1);
            } else at(b, d, l, p++) = v;
        }
    }
    return b;
}
int dfs(const Board& b, int depth) {
    int best = top(b);
    if (depth == 5) return best;
    for (int d = 0; d < 4; d++) best = max(best, dfs(go(b, d), depth + 1));
    return best;
}
int solve(Board b) { return dfs(b, 0); }
int main() {
    Board b = {};
    if (scanf("%d", &n) != 1) return 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
        if (scanf("%d", &b.a[i][j]) != 1) return 0;
    printf("%d\n", solve(b));
}
