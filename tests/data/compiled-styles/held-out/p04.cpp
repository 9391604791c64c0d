// BOJ 12100
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

class Game {
public:
    int sz;
    vector<int> tile;

    int pos(int dir, int line, int k) const {
        if (dir % 2) k = sz - 1 - k;
        return dir < 2 ? line * sz + k : k * sz + line;
    }

    Game moved(int dir) const {
        Game nx;
        nx.sz = sz;
        nx.tile.assign(sz * sz, 0);
        for (int line = 0; line < sz; ++line) {
            vector<int> nums;
            for (int k = 0; k < sz; ++k)
                if (tile[pos(dir, line, k)]) nums.push_back(tile[pos(dir, line, k)]);
            int out = 0;
            for (size_t k = 0; k < nums.size(); ++k) {
                int v = nums[k];
                if (k + 1 < nums.size() && nums[k + 1] == v) {
                    v *= 2;
                    ++k;
                }
                nx.tile[pos(dir, line, out++)] = v;
            }
        }
        return nx;
    }

    int top() const {
        int m = 0;
        for (int v : tile) if (v > m) m = v;
        return m;
    }
};

set<vector<int> > seen;
int answer = 0;

void explore(const Game& g, int depth) {
    if (seen.count(g.tile)) return;
    seen.insert(g.tile);
    if (g.top() > answer) answer = g.top();
    if (depth == 5) return;
    for (int dir = 0; dir < 4; ++dir)
        explore(g.moved(dir), depth + 1);
}

int main() {
    Game g;
    scanf("%d", &g.sz);
    g.tile.resize(g.sz * g.sz);
    for (int& v : g.tile) scanf("%d", &v);
    explore(g, 0);
    printf("%d\n", answer);
    return 0;
}
