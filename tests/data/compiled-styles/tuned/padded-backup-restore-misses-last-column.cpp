#include <iostream>
#include <vector>
using namespace std;
typedef long long ll;

ll A[23][23], B[6][23][23], ans;
int n;

void doLine(vector<ll*> p) {
  vector<ll> v;
  for (auto x : p) { if (*x) v.push_back(*x); *x = 0; }
  size_t i = 0, k = 0;
  while (i < v.size()) {
    if (i + 1 < v.size() && v[i] == v[i+1]) { *p[k++] = v[i] * 2; i += 2; }
    else *p[k++] = v[i++];
  }
}

void doMove(char ch) {
  for (int i = 1; i <= n; i++) {
    vector<ll*> p;
    for (int j = 1; j <= n; j++) {
      if (ch == 'L') p.push_back(&A[i][j]);
      if (ch == 'R') p.push_back(&A[i][n+1-j]);
      if (ch == 'U') p.push_back(&A[j][i]);
      if (ch == 'D') p.push_back(&A[n+1-j][i]);
    }
    doLine(p);
  }
}

void store(int k) {
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) B[k][r][c] = A[r][c];
}

void load(int k) {
  for (int r = 1; r <= n; r++)
    for (int c = 1; c < n; c++) A[r][c] = B[k][r][c];
}

void run(int k) {
  if (k == 5) {
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= n; c++) ans = max(ans, A[r][c]);
    return;
  }
  store(k);
  for (char ch : {'L', 'R', 'U', 'D'}) {
    doMove(ch);
    run(k + 1);
    load(k);
  }
}

int main() {
  cin >> n;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) cin >> A[r][c];
  run(0);
  cout << ans << endl;
}
