#include <stdio.h>
#include <string.h>

#define SZ 20

int size;
int board[SZ][SZ];
int biggest;

void squeeze(int *line)
{
    int out[SZ] = { 0 };
    int c = 0, open = 0, i;

    for (i = 0; i < size; i++) {
        if (line[i] == 0)
            continue;
        if (open && out[c - 1] == line[i]) {
            out[c - 1] <<= 1;
            open = 0;
        } else {
            out[c++] = line[i];
            open = 1;
        }
    }
    for (i = 0; i < size; i++)
        line[i] = out[i];
}

// 0:좌 1:우 2:상 3:하
void move_board(int dir)
{
    int line[SZ], i, j;

    for (i = 0; i < size; i++) {
        for (j = 0; j < size; j++) {
            int k = (dir & 1) ? size - 1 - j : j;
            line[j] = dir < 2 ? board[i][k] : board[k][i];
        }
        squeeze(line);
        for (j = 0; j < size; j++) {
            int k = (dir & 1) ? size - 1 - j : j;
            if (dir < 2) board[i][k] = line[j];
            else board[k][i] = line[j];
        }
    }
}

void backtrack(int step)
{
    int save[SZ][SZ];
    int i, j;

    if (step == 5) {
        for (i = 0; i < size; i++)
            for (j = 0; j < size; j++)
                if (board[i][j] > biggest)
                    biggest = board[i][j];
        return;
    }

    memcpy(save, board, sizeof(board));
    for (i = 0; i < 4; i++) {
        move_board(i);
        backtrack(step + 1);
        memcpy(board, save, sizeof(int) * size * size);
    }
}

int main(void)
{
    int i, j;

    scanf("%d", &size);
    for (i = 0; i < size; i++)
        for (j = 0; j < size; j++)
            scanf("%d", &board[i][j]);
    backtrack(0);
    printf("%d\n", biggest);
    return 0;
}
