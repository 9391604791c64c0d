#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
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
    for (int l = 0; l < n; l++) {
        int t[21] = {};
        int c = 0, p = 0;
        for (int k = 0; k < n; k++) if (at(b, d, l, k)) t[c++] = at(b, d, l, k);
        for (int k = 0; k < c; k++) {
            if (k + 1 < c && t[k] == t[k + 1]) { at(b, d, l, p++) = t[k] * 2; k++; }
            else at(b, d, l, p++) = t[k];
        }
        while (p < n) at(b, d, l, p++) = 0;
    }
    return b;
}
int tiles(const Board& b) {
    int c = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) c += b.a[i][j] != 0;
    return c;
}
int solve(Board b) {
    int best = top(b);
    vector<Board> cur(1, b);
    for (int s = 0; s < 5; s++) {
        vector<Board> next;
        for (const Board& x : cur) for (int d = 0; d < 4; d++) {
            Board c = go(x, d);
            best = max(best, top(c));
            next.push_back(c);
        }
        vector<pair<int, int>> order;
        for (int i = 0; i < (int)next.size(); i++) order.push_back({tiles(next[i]), i});
        sort(order.begin(), order.end());
        cur.clear();
        for (int i = 0; i < (int)order.size() && i < 50; i++) cur.push_back(next[order[i].second]);
    }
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
