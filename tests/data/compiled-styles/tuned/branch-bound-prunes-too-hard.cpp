#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Solver {
    typedef vector<vector<int>> Mat;
    int n, record = 0;

    Mat rotated(const Mat &m) {
        Mat r = m;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) r[j][n - 1 - i] = m[i][j];
        return r;
    }

    Mat pushed(Mat m) {
        for (auto &row : m) {
            row.erase(remove(row.begin(), row.end(), 0), row.end());
            for (int j = 0; j + 1 < (int)row.size(); j++)
                if (row[j] == row[j + 1]) {
                    row[j] *= 2;
                    row.erase(row.begin() + j + 1);
                }
            row.resize(n, 0);
        }
        return m;
    }

    void search(Mat m, int rest) {
        int hi = 0;
        for (auto &row : m) for (int x : row) hi = max(hi, x);
        record = max(record, hi);
        if (rest == 0) return;
        if (hi * rest <= record) return; // cannot beat the record
        for (int k = 0; k < 4; k++) {
            search(pushed(m), rest - 1);
            m = rotated(m);
        }
    }
};

int main() {
    Solver s;
    cin >> s.n;
    Solver::Mat m(s.n, vector<int>(s.n));
    for (auto &row : m) for (int &x : row) cin >> x;
    s.search(m, 5);
    cout << s.record << '\n';
    return 0;
}
