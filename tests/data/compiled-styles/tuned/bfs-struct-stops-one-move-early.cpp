#include <cstdio>
#include <queue>
#include <stack>
#define FOR(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;

int N;
struct Node {
    int t[21][21];
    int moves;
    int& ref(int d, int a, int b) {
        if (d & 1) b = N + 1 - b;
        return d < 2 ? t[a][b] : t[b][a];
    }
    void apply(int d) {
        FOR(a,1,N) {
            stack<int> st;
            FOR(b,1,N) {
                int& c = ref(d, a, N + 1 - b);
                if (c) st.push(c);
                c = 0;
            }
            for (int b = 1; !st.empty(); b++) {
                int v = st.top(); st.pop();
                if (!st.empty() && st.top() == v) v *= 2, st.pop();
                ref(d, a, b) = v;
            }
        }
    }
};

int bfs(Node first) {
    int big = 0;
    queue<Node> Q;
    first.moves = 1;
    Q.push(first);
    while (!Q.empty()) {
        Node now = Q.front(); Q.pop();
        FOR(i,1,N) FOR(j,1,N) if (now.t[i][j] > big) big = now.t[i][j];
        if (now.moves == 5) continue;
        FOR(d,0,3) {
            Node nxt = now;
            nxt.apply(d);
            nxt.moves++;
            Q.push(nxt);
        }
    }
    return big;
}

int main() {
    Node s{};
    scanf("%d", &N);
    FOR(i,1,N) FOR(j,1,N) scanf("%d", &s.t[i][j]);
    printf("%d\n", bfs(s));
}
