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
        bool merged[20] = {};
        for (int k = 1; k < n; k++) {
            int v = at(b, d, l, k), p = k;
            if (!v) continue;
            at(b, d, l, k) = 0;
            while (p > 0 && !at(b, d, l, p - 1)) p--;
            if (p > 0 && at(b, d, l, p - 1) == v && !merged[p - 1]) {
                at(b, d, l, p - 1) = v * 2;
                merged[p - 1] = true;
                if (d == 0) merged[k] = true;
            } else at(b, d, l, p) = v;
        }
    }
    return b;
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
        cur.swap(next);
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
