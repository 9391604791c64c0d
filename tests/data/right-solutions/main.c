// A right solution. 정답 코드.
#include <stdio.h>

typedef struct { int cell[20][20]; } Board;
int n;

/* Slides left, then turns a quarter, so four calls try every direction. */
int best(Board board, int moves) {
    int answer = 0;
    for (int turn = 0; turn < (moves ? 4 : 1); turn++) {
        Board slid = {{{0}}}, turned = {{{0}}};
        for (int r = 0; r < n; r++) {
            int height = 0, waiting = 0;
            for (int c = 0; c < n; c++) {
                int tile = turned.cell[c][n - 1 - r] = board.cell[r][c];
                if (tile > answer) answer = tile;
                if (tile && tile == waiting) slid.cell[r][height - 1] *= 2, waiting = 0;
                else if (tile) slid.cell[r][height++] = waiting = tile;
            }
        }
        int deeper = moves ? best(slid, moves - 1) : 0;
        if (deeper > answer) answer = deeper;
        board = turned;
    }
    return answer;
}

int main(void) {
    Board board = {{{0}}};
    /* start */
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &board.cell[i / n][i % n]);
    printf("%d\n", best(board, 5));
    /* end */
    return 0;
}
