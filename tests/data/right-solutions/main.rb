# A right solution. 정답 코드.
def slide(row)
  runs = (row - [0]).chunk_while { |a, b| a == b }
  slid = runs.flat_map { |run| run.each_slice(2).map(&:sum) }
  slid + [0] * (row.size - slid.size)
end

def best(board, moves)
  return board.flatten.max if moves.zero?

  Array.new(4) do
    board = board.reverse.transpose
    best(board.map { |row| slide(row) }, moves - 1)
  end.max
end

n = gets.to_i
board = Array.new(n) { gets.split.map(&:to_i) }
# end of input
puts best(board, 5)
