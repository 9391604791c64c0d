#include <stdio.h>
int N;

void pack(int *p, int step) {
  int w = 0;
  for (int k = 0; k < N; k++) {
    int t = p[k*step];
    p[k*step] = 0;
    if (t) p[(w++)*step] = t;
  }
}

void combine(int *p, int step) {
  for (int k = 0; k+1 < N; k++)
    if (p[k*step] == p[(k+1)*step]) {
      p[k*step] <<= 1;
      p[(k+1)*step] = 0;
    }
}

void push_line(int *p, int step) {
  pack(p, step);
  combine(p, step);
}

void tilt(int *b, int dir) {
  for (int k = 0; k < N; k++)
    switch (dir) {
    case 0: push_line(b + k*N, 1); break;
    case 1: push_line(b + k*N + N-1, -1); break;
    case 2: push_line(b + k, N); break;
    case 3: push_line(b + (N-1)*N + k, -N); break;
    }
}

int go(int *b, int left) {
  int r = 0, nb[400];
  if (!left) {
    for (int i = 0; i < N*N; i++) if (b[i] > r) r = b[i];
    return r;
  }
  for (int d = 0; d < 4; d++) {
    for (int i = 0; i < N*N; i++) nb[i] = b[i];
    tilt(nb, d);
    int x = go(nb, left-1);
    if (x > r) r = x;
  }
  return r;
}

int main() {
  int b[400];
  scanf("%d", &N);
  for (int i = 0; i < N*N; i++) scanf("%d", b+i);
  printf("%d", go(b, 5));
}
