#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int n;
static int result = 0;

static int **new_grid(void) {
    int **g = malloc(sizeof(int *) * n);
    for (int i = 0; i < n; i++) g[i] = calloc(n, sizeof(int));
    return g;
}

static void free_grid(int **g) {
    for (int i = 0; i < n; i++) free(g[i]);
    free(g);
}

static int **dup_grid(int **src) {
    int **g = new_grid();
    for (int i = 0; i < n; i++)
        memcpy(g[i], src[i], n);
    return g;
}

static void shift(int **g, int vertical, int reverse) {
    for (int a = 0; a < n; a++) {
        int buf[21] = {0}, len = 0, can = 0;
        for (int b = 0; b < n; b++) {
            int k = reverse ? n - 1 - b : b;
            int v = vertical ? g[k][a] : g[a][k];
            if (v == 0) continue;
            if (can && buf[len - 1] == v) { buf[len - 1] += v; can = 0; }
            else { buf[len++] = v; can = 1; }
        }
        for (int b = 0; b < n; b++) {
            int k = reverse ? n - 1 - b : b;
            if (vertical) g[k][a] = buf[b];
            else g[a][k] = buf[b];
        }
    }
}

static void play(int **g, int turn) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (result < g[i][j]) result = g[i][j];
    if (turn >= 5) return;
    for (int d = 0; d < 4; d++) {
        int **h = dup_grid(g);
        shift(h, d / 2, d % 2);
        play(h, turn + 1);
        free_grid(h);
    }
}

int main(void) {
    scanf("%d", &n);
    int **g = new_grid();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &g[i][j]);
    play(g, 0);
    printf("%d\n", result);
    free_grid(g);
    return 0;
}
