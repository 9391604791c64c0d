#include <stdio.h>

int n;
int src[400], cur[400];

void shift(int first, int lineStep, int step) {
    int prev = 0;
    for (int l = 0; l < n; l++) {
        int base = first + l * lineStep;
        int buf[21] = {0};
        int len = 0;
        for (int k = 0; k < n; k++) {
            int v = cur[base + k * step];
            if (len > 0 && v != 0 && v == prev) {
                buf[len - 1] = v * 2;
                prev = 0;
            } else if (v != 0) {
                buf[len++] = v;
                prev = v;
            }
        }
        for (int k = 0; k < n; k++) cur[base + k * step] = buf[k];
    }
}

int main() {
    int mx = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", src + i);

    // 4^5 = 1024가지
    for (int code = 0; code < 1024; code++) {
        for (int i = 0; i < n * n; i++) cur[i] = src[i];
        for (int t = 0; t < 5; t++) {
            switch ((code >> (2 * t)) & 3) {
                case 0: shift(0, n, 1); break;
                case 1: shift(n - 1, n, -1); break;
                case 2: shift(0, 1, n); break;
                case 3: shift(n * (n - 1), 1, -n); break;
            }
        }
        for (int i = 0; i < n * n; i++)
            if (cur[i] > mx) mx = cur[i];
    }
    printf("%d\n", mx);
    return 0;
}
