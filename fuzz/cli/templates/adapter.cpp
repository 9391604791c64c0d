// g++ -O2 -o adapter adapter.cpp && diff2048 engine -- ./adapter
#include <cctype>
#include <cmath>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// `board` is rows of tiles, 0 for empty. `move` is "up", "down", "left" or "right". Change the board.
// Return "", or more fields, such as R"(,"score":4,"moved":true,"legal":["up"],"over":false)".
std::string play(std::vector<std::vector<int>>& board, const std::string& move) {
    throw std::logic_error("call your engine here");
}

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        std::string move;
        for (const char* name : {"up", "down", "left", "right"})
            if (line.find(name) != std::string::npos) move = name;
        for (char& c : line)
            if (!std::isdigit(c)) c = ' ';
        std::istringstream numbers(line);
        std::vector<int> cells;
        for (int cell; numbers >> cell;) cells.push_back(cell);
        const long side = std::lround(std::sqrt(cells.size()));
        std::vector<std::vector<int>> board;
        for (auto row = cells.begin(); row != cells.end(); row += side) board.emplace_back(row, row + side);

        const std::string fields = play(board, move);
        std::string rows;
        for (const auto& row : board) {
            rows += rows.empty() ? "[" : ",[";
            for (size_t at = 0; at < row.size(); at++) rows += (at ? "," : "") + std::to_string(row[at]);
            rows += "]";
        }
        std::cout << "{\"board\":[" << rows << "]" << fields << "}" << std::endl;
    }
}
