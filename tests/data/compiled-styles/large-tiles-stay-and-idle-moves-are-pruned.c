#include <stdio.h>
#include <string.h>
int n, best;
int a[20][20];
void move(int d) {
    for (int k = 0; k < n; k++) {
        int t[21] = {0}, c = 0, m = 0;
        for (int i = 0; i < n; i++) {
            int j = d & 1 ? n - 1 - i : i;
            int v = d & 2 ? a[k][j] : a[j][k];
            if (!v) continue;
            if (c && !m && t[c-1] == v && v < 1024) { t[c-1] *= 2; m = 1; }
            else { t[c++] = v; m = 0; }
        }
        for (int i = 0; i < n; i++) {
            int j = d & 1 ? n - 1 - i : i;
            if (d & 2) a[k][j] = t[i]; else a[j][k] = t[i];
        }
    }
}
void dfs(int depth) {
    if (depth == 5) {
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) if (a[i][j] > best) best = a[i][j];
        return;
    }
    int s[20][20];
    memcpy(s, a, sizeof a);
    for (int d = 0; d < 4; d++) {
        move(d);
        if (memcmp(a, s, sizeof a)) dfs(depth + 1); else dfs(5);
        memcpy(a, s, sizeof a);
    }
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    dfs(0);
    printf("%d\n", best);
}
