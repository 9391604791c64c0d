// A right solution. 정답 코드.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

function slide(row) {
  const tiles = row.filter((tile) => tile);
  return row.map(() => (tiles.length > 1 && tiles[0] === tiles[1] ? tiles.shift() + tiles.shift() : tiles.shift() || 0));
}

function best(board, moves) {
  let answer = Math.max(...board.flat());
  for (let turn = 0; moves > 0 && turn < 4; turn++) {
    answer = Math.max(answer, best(board.map(slide), moves - 1));
    board = board.map((_, c) => board.map((row) => row[c]).reverse());
  }
  return answer;
}

console.log(best(lines.slice(1).map((line) => line.split(" ").map(Number)), 5));
