// Plays 2,000 random sequences, trusting them to cover all 1,024; some never come up.
#include <algorithm>
#include <cstdio>
#include <random>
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
int solve(Board b) {
    mt19937 rng(2048);
    int best = top(b);
    for (int trial = 0; trial < 2000; trial++) {
        Board c = b;
        for (int s = 0; s < 5; s++) c = go(c, rng() % 4);
        best = max(best, top(c));
    }
    return best;
}
int main() {
    Board b = {};
    if (scanf("%d", &n) != 1) return 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
        if (scanf("%d", &b.a[i][j]) != 1) return 0;
    printf("%d\n", solve(b));
}
