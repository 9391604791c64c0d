#include <algorithm>
#include <array>
#include <iostream>

class Game {
 public:
  void Read() {
    std::cin >> n_;
    for (int y = 0; y < n_; ++y)
      for (int x = 0; x < n_; ++x) std::cin >> grid_[y][x];
  }

  void Rotate() {
    auto& old = grid_;
    for (int y = 0; y < n_; ++y)
      for (int x = 0; x < n_; ++x) grid_[y][x] = old[n_ - 1 - x][y];
  }

  void PushLeft() {
    for (int y = 0; y < n_; ++y) {
      std::array<int, 20> row{};
      int top = -1;
      bool fresh = false;
      for (int x = 0; x < n_; ++x) {
        if (grid_[y][x] == 0) continue;
        if (fresh && row[top] == grid_[y][x]) {
          row[top] *= 2;
          fresh = false;
        } else {
          row[++top] = grid_[y][x];
          fresh = true;
        }
      }
      grid_[y] = row;
    }
  }

  int Largest() const {
    int m = 0;
    for (const auto& row : grid_)
      for (int v : row) m = std::max(m, v);
    return m;
  }

 private:
  int n_ = 0;
  std::array<std::array<int, 20>, 20> grid_{};
};

int Best(Game game, int remaining) {
  if (remaining == 0) return game.Largest();
  int best = 0;
  for (int i = 0; i < 4; ++i) {
    Game next = game;
    next.PushLeft();
    best = std::max(best, Best(next, remaining - 1));
    game.Rotate();
  }
  return best;
}

int main() {
  Game game;
  game.Read();
  std::cout << Best(game, 5) << "\n";
}
