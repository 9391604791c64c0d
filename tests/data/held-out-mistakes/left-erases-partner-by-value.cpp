// Moving left erases the absorbed tile by value, which removes an earlier
// equal tile if the row has one: 2 8 2 2 gives 8 4 2.
#include <algorithm>
#include <cstdio>
#include <vector>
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
Board goLeft(Board b) {
    for (int i = 0; i < n; i++) {
        vector<int> v;
        for (int j = 0; j < n; j++) if (b.a[i][j]) v.push_back(b.a[i][j]);
        for (int j = 0; j + 1 < (int)v.size(); j++) if (v[j] == v[j + 1]) {
            v[j] *= 2;
            v.erase(find(v.begin(), v.end(), v[j + 1]));
        }
        v.resize(n);
        for (int j = 0; j < n; j++) b.a[i][j] = v[j];
    }
    return b;
}
Board go(Board b, int d) {
    if (d == 2) return goLeft(b);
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
