#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, org[20][20], b[20][20], ans = 0;
    cin >> n;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        cin >> org[i][j];
        ans = max(ans, org[i][j]);
    }
    for (int mask = 0; mask < (1 << 10); mask++) {
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[i][j] = org[i][j];
        for (int t = 0; t < 5; t++) {
            int d = (mask >> (2 * t)) & 3;
            for (int i = 0; i < n; i++) {
                int line[20] = {}, idx = 0, prev = 0;
                for (int j = 0; j < n; j++) {
                    int k = d % 2 ? n - 1 - j : j;
                    int v = d < 2 ? b[i][k] : b[k][i];
                    if (v == 0) continue;
                    if (prev == 0) prev = v;
                    else if (prev == v) { line[idx++] = v * 2; prev = 0; }
                    else { line[idx++] = prev; prev = v; }
                }
                for (int j = 0; j < n; j++) {
                    int k = d % 2 ? n - 1 - j : j;
                    if (d < 2) b[i][k] = line[j];
                    else b[k][i] = line[j];
                    ans = max(ans, line[j]);
                }
            }
        }
    }
    cout << ans;
}
