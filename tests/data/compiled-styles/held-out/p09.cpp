#include <algorithm>
#include <array>
#include <iostream>
#include <set>

using Row = std::array<int, 20>;
using State = std::array<Row, 20>;

int main() {
  int n;
  std::cin >> n;
  State init{};
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c) std::cin >> init[r][c];

  auto transpose = [&](State& s) {
    for (int r = 0; r < n; ++r)
      for (int c = 0; c < r; ++c) std::swap(s[r][c], s[c][r]);
  };
  auto mirror = [&](State& s) {
    for (int r = 0; r < n; ++r) std::reverse(s[r].begin(), s[r].begin() + n);
  };
  auto pack = [&](Row& row) {
    std::fill(std::remove(row.begin(), row.end(), 0), row.end(), 0);
  };

  // every position reachable in exactly `turn` moves
  std::set<State> frontier{init};
  for (int turn = 0; turn < 5; ++turn) {
    std::set<State> next;
    for (const State& from : frontier) {
      for (int mask = 0; mask < 4; ++mask) {
        State s = from;
        if (mask & 1) transpose(s);
        if (mask & 2) mirror(s);
        for (int r = 0; r < n; ++r) {
          pack(s[r]);
          for (int c = 1; c < n; ++c)
            if (s[r][c] == s[r][c - 1]) s[r][c - 1] *= 2, s[r][c] = 0;
          pack(s[r]);
        }
        if (mask & 2) mirror(s);
        if (mask & 1) transpose(s);
        next.insert(s);
      }
    }
    frontier.swap(next);
  }

  int best = 0;
  for (const State& s : frontier)
    for (const Row& row : s) best = std::max(best, *std::max_element(row.begin(), row.end()));
  std::cout << best << '\n';
}
