#include <stdio.h>
#include <string.h>

int N;
int D[7][23][23];   // D[깊이][행][열]
int ret = 0;

void Move(int (*A)[23], int (*B)[23], int dir) {
    int chk[23][23];
    memset(chk, 0, sizeof(chk));
    for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) B[i][j] = 0;

    if (dir == 0) { //위
        for (int c = 1; c <= N; c++) {
            int e = 0;
            for (int r = 1; r <= N; r++) {
                if (A[r][c] == 0) continue;
                if (B[e][c] == A[r][c] && !chk[e][c]) { B[e][c] *= 2; chk[e][c] = 1; }
                else B[++e][c] = A[r][c];
            }
        }
    }
    else if (dir == 1) { //아래
        for (int c = 1; c <= N; c++) {
            int e = N + 1;
            for (int r = N; r >= 1; r--) {
                if (A[r][c] == 0) continue;
                if (B[e][c] == A[r][c] && !chk[e][c]) { B[e][c] *= 2; chk[e][c] = 1; }
                else B[--e][c] = A[r][c];
            }
        }
    }
    else if (dir == 2) { //왼쪽
        for (int r = 1; r <= N; r++) {
            int e = 0;
            for (int c = 1; c <= N; c++) {
                if (A[r][c] == 0) continue;
                if (B[r][e] == A[r][c] && !chk[r][e]) { B[r][e] *= 2; chk[e][r] = 1; }
                else B[r][++e] = A[r][c];
            }
        }
    }
    else { //오른쪽
        for (int r = 1; r <= N; r++) {
            int e = N + 1;
            for (int c = N; c >= 1; c--) {
                if (A[r][c] == 0) continue;
                if (B[r][e] == A[r][c] && !chk[r][e]) { B[r][e] *= 2; chk[r][e] = 1; }
                else B[r][--e] = A[r][c];
            }
        }
    }
}

void DFS(int k) {
    if (k > 5) {
        for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++)
            ret = ret < D[5][i][j] ? D[5][i][j] : ret;
        return;
    }
    for (int dir = 0; dir < 4; dir++) {
        Move(D[k - 1], D[k], dir);
        DFS(k + 1);
    }
}

int main() {
    scanf("%d", &N);
    for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) scanf("%d", &D[0][i][j]);
    DFS(1);
    printf("%d\n", ret);
}
