#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

typedef vector<vector<int>> Grid;
int N;

Grid turn(const Grid& g) {
    Grid r(N, vector<int>(N));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            r[j][N - 1 - i] = g[i][j];
    return r;
}

Grid pushLeft(Grid g) {
    for (auto& row : g) {
        // 같은 숫자 합치기
        for (int j = 0; j + 1 < N; j++) {
            if (row[j] != 0 && row[j] == row[j + 1]) {
                row[j] *= 2;
                row[j + 1] = 0;
            }
        }
        // 왼쪽으로 당기기
        vector<int> v;
        for (int x : row)
            if (x) v.push_back(x);
        v.resize(N, 0);
        row = v;
    }
    return g;
}

int solve(Grid g, int left) {
    int best = 0;
    if (left == 0) {
        for (auto& row : g)
            best = max(best, *max_element(row.begin(), row.end()));
        return best;
    }
    for (int d = 0; d < 4; d++) {
        best = max(best, solve(pushLeft(g), left - 1));
        g = turn(g);
    }
    return best;
}

int main() {
    cin >> N;
    Grid g(N, vector<int>(N));
    for (auto& row : g)
        for (auto& x : row) cin >> x;
    cout << solve(g, 5) << '\n';
}
