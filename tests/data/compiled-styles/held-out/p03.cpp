#include <bits/stdc++.h>
using namespace std;

int n, res;
int a[22][22];
bool hap[22][22];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

void mv(int d){
  for(int p = 1; p <= n; p++){
    for(int q = 1; q <= n; q++){
      int x = (d == 1) ? n + 1 - p : p;
      int y = (d == 3) ? n + 1 - q : q;
      if(a[x][y] == 0) continue;
      while(true){
        int nx = x + dx[d], ny = y + dy[d];
        if(nx < 1 || ny < 1 || nx > n || ny > n) break;
        if(a[nx][ny] == 0){
          swap(a[nx][ny], a[x][y]);
          x = nx; y = ny;
        }
        else if(a[nx][ny] == a[x][y] && !hap[nx][ny]){
          a[nx][ny] *= 2;
          a[x][y] = 0;
          hap[nx][ny] = true;
          x = nx; y = ny;
        }
        else break;
      }
    }
  }
}

void dfs(int cnt){
  if(cnt == 5){
    for(int i = 1; i <= n; i++)
      for(int j = 1; j <= n; j++) res = max(res, a[i][j]);
    return;
  }
  int bak[22][22];
  memcpy(bak, a, sizeof(a));
  for(int d = 0; d < 4; d++){
    memset(hap, 0, sizeof(hap));
    mv(d);
    dfs(cnt + 1);
    memcpy(a, bak, sizeof(a));
  }
}

int main(){
  ios::sync_with_stdio(0); cin.tie(0);
  cin >> n;
  for(int i = 1; i <= n; i++)
    for(int j = 1; j <= n; j++) cin >> a[i][j];
  dfs(0);
  cout << res;
}
