#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
using namespace std;
int n;
int b1[21][21], b2[21][21];

void rot(){
    int t[21][21];
    rep(i,n) rep(j,n) t[i][j]=b2[i][j];
    rep(i,n) rep(j,n) b2[i][j]=t[n-1-j][i];
}

void tilt(int dir){
    rep(k,dir) rot();
    rep(i,n){
        int t[22]={}, idx=0;
        rep(j,n){
            if(!b2[i][j]) continue;
            if(!t[idx]) t[idx]=b2[i][j];
            else if(t[idx]==b2[i][j]) t[idx++]*=2;
            else t[++idx]=b2[i][j];
        }
        rep(j,n) b2[i][j]=t[j];
    }
    rep(k,(4-dir)%4) rot();
}

int main(){
    cin>>n;
    rep(i,n) rep(j,n) cin>>b1[i][j];
    int mx=0;
    rep(s,1<<10){
        rep(i,n) rep(j,n) b2[i][j]=b1[i][j];
        int brute=s;
        rep(t,5){
            tilt(brute&3);
            brute>>=1;
        }
        rep(i,n) rep(j,n) mx=max(mx,b2[i][j]);
    }
    cout<<mx;
}
