#include <deque>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

Grid slide(Grid g, bool column, bool toEnd) {
    const int n = g.size();
    auto at = [&](int i, int j) -> int& { return column ? g[j][i] : g[i][j]; };
    for (int i = 0; i < n; ++i) {
        deque<int> in, out;
        for (int j = 0; j < n; ++j)
            if (at(i, j)) in.push_back(at(i, j));
        while (!in.empty()) {
            auto v = in.front();
            in.pop_front();
            if (!in.empty() && in.front() == v) {
                v += v;
                in.pop_front();
            }
            out.push_back(v);
        }
        while ((int)out.size() < n)
            toEnd ? out.push_front(0) : out.push_back(0);
        for (int j = 0; j < n; ++j) at(i, j) = out[j];
    }
    return g;
}

int main() {
    int n, top = 0;
    cin >> n;
    Grid start(n, vector<int>(n));
    for (auto& row : start) for (auto& v : row) cin >> v;

    function<void(const Grid&, int)> rec = [&](const Grid& g, int used) {
        if (used == 5) {
            for (auto& row : g) for (auto v : row) top = max(top, v);
            return;
        }
        for (bool column : {false, true})
            for (bool toEnd : {false, true})
                rec(slide(g, column, toEnd), used + 1);
    };
    rec(start, 0);
    cout << top << '\n';
}
