#include <stdio.h>
#define MAX(a,b) ((a)>(b)?(a):(b))

int size, best;
int stage[6][20][20];

int *cell(int lv, int dir, int line, int k)
{
    if (dir == 0) return &stage[lv][line][k];
    if (dir == 1) return &stage[lv][line][size - 1 - k];
    if (dir == 2) return &stage[lv][k][line];
    return &stage[lv][size - 1 - k][line];
}

void make_next(int lv, int dir)
{
    int line, k;
    for (line = 0; line < size; line++)
    {
        int hold = 0, out = 0;
        for (k = 0; k < size; k++)
        {
            int now = *cell(lv, dir, line, k);
            if (now == 0)
                continue;
            if (now == hold)
            {
                *cell(lv + 1, dir, line, out - 1) = now * 2;
                hold = 0;
            }
            else
            {
                *cell(lv + 1, dir, line, out++) = now;
                hold = now;
            }
        }
    }
}

void search(int lv)
{
    int i, j;
    for (i = 0; i < size; i++)
        for (j = 0; j < size; j++)
            best = MAX(best, stage[lv][i][j]);
    if (lv == 5)
        return;
    for (i = 0; i < 4; i++)
    {
        make_next(lv, i);
        search(lv + 1);
    }
}

int main(void)
{
    int i, j;
    scanf("%d", &size);
    for (i = 0; i < size; i++)
        for (j = 0; j < size; j++)
            scanf("%d", &stage[0][i][j]);
    search(0);
    printf("%d\n", best);
    return 0;
}
