// cc -O2 -o adapter adapter.c && diff2048 engine -- ./adapter
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 20

// `board` has `side` rows of tiles, 0 for empty. `move` is "up", "down", "left" or "right". Change the board.
// `fields` has room for 255 characters of further fields: sprintf(fields, ",\"score\":%d,\"over\":%d", score, over).
static void play(int side, long board[MAX_SIDE][MAX_SIDE], const char *move, char *fields) {
    fputs("call your engine here\n", stderr), exit(1);
}

int main(void) {
    static char line[16384];
    while (fgets(line, sizeof line, stdin)) {
        const char *moves[] = {"up", "down", "left", "right"}, *move = "";
        for (int at = 0; at < 4; at++)
            if (strstr(line, moves[at])) move = moves[at];
        long cells[MAX_SIDE * MAX_SIDE], board[MAX_SIDE][MAX_SIDE];
        int count = 0, side = 0;
        for (char *rest = line; (rest = strpbrk(rest, "0123456789"));) cells[count++] = strtol(rest, &rest, 10);
        while (side * side < count) side++;
        for (int at = 0; at < count; at++) board[at / side][at % side] = cells[at];

        char fields[256] = "";
        play(side, board, move, fields);
        printf("{\"board\":[[");
        for (int at = 0; at < count; at++)
            printf("%s%ld", at % side ? "," : at ? "],[" : "", board[at / side][at % side]);
        printf("]]%s}\n", fields);
        fflush(stdout);
    }
    return 0;
}
