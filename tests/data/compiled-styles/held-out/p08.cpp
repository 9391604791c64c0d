#include <iostream>
#include <deque>
#include <vector>
using namespace std;

int N, Answer;
int origin[21][21], work[21][21];
vector<int> order;

void Play(int dir) {
	for (int i = 0; i < N; i++) {
		deque<int> dq;
		for (int j = 0; j < N; j++) {
			int &c = (dir < 2) ? work[i][j] : work[j][i];
			if (c != 0) dq.push_back(c);
			c = 0;
		}
		if (dir == 0 || dir == 2) { // left, up
			int idx = 0;
			while (!dq.empty()) {
				int val = dq.front(); dq.pop_front();
				if (!dq.empty() && dq.front() == val) {
					val += dq.front(); dq.pop_front();
				}
				if (dir == 0) work[i][idx] = val;
				else work[idx][i] = val;
				idx++;
			}
		}
		else { // right, down
			int idx = N - 1;
			while (!dq.empty()) {
				int val = dq.back(); dq.pop_back();
				if (!dq.empty() && dq.back() == val) {
					val += dq.back(); dq.pop_front();
				}
				if (dir == 1) work[i][idx] = val;
				else work[idx][i] = val;
				idx--;
			}
		}
	}
}

void Simulate() {
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++) work[i][j] = origin[i][j];
	for (int d : order) Play(d);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++) Answer = max(Answer, work[i][j]);
}

void Pick() {
	if (order.size() == 5) { Simulate(); return; }
	for (int d = 0; d < 4; d++) {
		order.push_back(d);
		Pick();
		order.pop_back();
	}
}

int main() {
	cin >> N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++) cin >> origin[i][j];
	Pick();
	cout << Answer << "\n";
}
