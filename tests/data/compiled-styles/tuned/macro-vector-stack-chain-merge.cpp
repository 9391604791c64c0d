#include <iostream>
#include <vector>
#include <algorithm>
#define rep(i,n) for(int i=0;i<(n);i++)
#define all(x) (x).begin(),(x).end()
#define pb push_back
using namespace std;
typedef vector<int> vi;
typedef vector<vi> vvi;
int n;

vi squash(const vi& row){
    vi s;
    for(auto x:row){
        if(!x) continue;
        if(!s.empty() && s.back()==x) s.back()*=2;
        else s.pb(x);
    }
    s.resize(n);
    return s;
}
vvi mv(vvi b,int d){
    if(d&2) rep(i,n) rep(j,i) swap(b[i][j],b[j][i]);
    for(auto& r:b){
        if(d&1) reverse(all(r));
        r=squash(r);
        if(d&1) reverse(all(r));
    }
    if(d&2) rep(i,n) rep(j,i) swap(b[i][j],b[j][i]);
    return b;
}
int sol(const vvi& b,int k){
    int r=0;
    if(k==5) { rep(i,n) r=max(r,*max_element(all(b[i]))); return r; }
    rep(d,4) r=max(r,sol(mv(b,d),k+1));
    return r;
}
int main(){
    cin>>n;
    vvi b(n,vi(n));
    rep(i,n) rep(j,n) cin>>b[i][j];
    cout<<sol(b,0)<<'\n';
}
