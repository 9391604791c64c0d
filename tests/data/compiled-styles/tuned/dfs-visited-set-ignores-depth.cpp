#include <iostream>
#include <set>
#include <vector>
using namespace std;

int n, res;
set<vector<int> > seen;

int pos(int d, int i, int j) {
	if (d == 0) return i * n + j;
	if (d == 1) return i * n + (n - 1 - j);
	if (d == 2) return j * n + i;
	return (n - 1 - j) * n + i;
}

vector<int> sweep(const vector<int> &v, int d) {
	vector<int> r(n * n, 0);
	for (int i = 0; i < n; i++) {
		int w = 0;
		for (int j = 0; j < n; j++) {
			int x = v[pos(d, i, j)];
			if (x == 0) continue;
			if (r[pos(d, i, w)] == 0) r[pos(d, i, w)] = x;
			else if (r[pos(d, i, w)] == x) r[pos(d, i, w++)] = 2 * x;
			else r[pos(d, i, ++w)] = x;
		}
	}
	return r;
}

void explore(vector<int> v, int dep) {
	if (seen.count(v)) return;
	seen.insert(v);
	for (int i = 0; i < n * n; i++) res = max(res, v[i]);
	if (dep == 5) return;
	for (int d = 0; d < 4; d++) explore(sweep(v, d), dep + 1);
}

int main() {
	cin >> n;
	vector<int> v(n * n);
	for (int i = 0; i < n * n; i++) cin >> v[i];
	explore(v, 0);
	cout << res;
}
