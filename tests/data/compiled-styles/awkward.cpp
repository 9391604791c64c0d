// A right solution, in as many forms as a rewritten copy could trip over.
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#ifdef LOCAL
int debug[20][20];
#endif
using namespace std;
typedef vector<int> Line;
namespace game {
int n;
const char *braces = "{ ; \" }"; /* } */
struct Board;
Line merged(Line);
Line merged(Line, int);
struct Board {
    vector<Line> rows;
    Board *parent;
    static int count() { return n; }
    explicit Board(int side) : rows(side, Line(side)), parent{nullptr} {}
    bool operator==(const Board &other) const { return rows == other.rows; }
    Board moved(int way) const;
};
constexpr int twice(int tile) { return 2 * tile; }
Line merged(Line tiles) {
    Line out;
    size_t at = 0;
    if (tiles.empty()) goto padded;
    do {
        if (at + 1 < tiles.size() && tiles[at] == tiles[at + 1]) out.push_back(twice(tiles[at++]));
        else out.push_back(tiles[at]);
    } while (++at < tiles.size());
padded:
    out.resize(n);
    return out;
}
Board Board::moved(int way) const {
    Board after(count());
    int places[n][2];
    rep(line, n) {
        Line tiles;
        rep(k, n) {
            switch (way) {
            case 0: places[k][0] = line, places[k][1] = k; break;
            case 1: { places[k][0] = line, places[k][1] = n - 1 - k; } break;
            default:
                places[k][0] = way == 2 ? k : n - 1 - k;
                places[k][1] = line;
            }
            if (int tile = rows[places[k][0]][places[k][1]]) tiles.push_back(tile);
        }
        auto out = merged(tiles);
        rep(k, n) after.rows[places[k][0]][places[k][1]] = out[k];
    }
    return after;
}
}
signed main() {
    using namespace game;
    if (scanf("%lld", &n) != 1) return 1;
    Board start(n);
    int best = 0, **unset;
    for (auto &row : start.rows) for (auto &cell : row) if (scanf("%lld", &cell) != 1) return 1;
    auto top = [](const Board &board) -> int {
        int most = 0;
        for (auto &row : board.rows) for (int cell : row) most = max(most, cell);
        return most;
    };
    queue<pair<Board, int>> waiting;
    waiting.push({start, 0});
    while (!waiting.empty()) {
        auto [board, depth] = waiting.front();
        waiting.pop();
        try { best = max(best, top(board)); } catch (...) { return 1; }
        if (depth == 5) continue;
        rep(way, 4) waiting.push({board.moved(way), depth + 1});
    }
    printf("%lld\n", best);
}
