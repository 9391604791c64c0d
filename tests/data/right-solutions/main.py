# A right solution. 정답 코드.
import sys


def slide(row: list[int]) -> list[int]:
    tiles = [tile for tile in reversed(row) if tile]
    slid: list[int] = []
    while tiles:
        tile = tiles.pop()
        slid.append(tile + tiles.pop() if tiles[-1:] == [tile] else tile)
    return slid + [0] * (len(row) - len(slid))


def best(board: list[list[int]], moves: int) -> int:
    answer = max(map(max, board))
    for _ in range(4 if moves else 0):
        answer = max(answer, best([slide(row) for row in board], moves - 1))
        board = [list(row) for row in zip(*reversed(board))]
    return answer


n = int(sys.stdin.readline())
print(best([list(map(int, sys.stdin.readline().split())) for _ in range(n)], 5))
