#include<stdio.h>
int N,MAX;
void up(int b[20][20]){
    for(int j=0;j<N;j++){
        int p=0;
        for(int i=1;i<N;i++){
            if(b[i][j]==0)continue;
            int t=b[i][j]; b[i][j]=0;
            if(b[p][j]==0) b[p][j]=t;
            else if(b[p][j]==t){ b[p][j]=t*2; p++; }
            else { p++; b[p][j]=t; }
        }
    }
}
void down(int b[20][20]){
    for(int j=0;j<N;j++){
        int p=N-1;
        for(int i=N-2;i>=0;i--){
            if(b[i][j]==0)continue;
            int t=b[i][j]; b[i][j]=0;
            if(b[p][j]==0) b[p][j]=t;
            else if(b[p][j]==t){ b[p][j]=t*2; p--; }
            else { p--; b[p][j]=t; }
        }
    }
}
void left(int b[20][20]){
    for(int i=0;i<N;i++){
        int p=0;
        for(int j=1;j<N;j++){
            if(b[i][j]==0)continue;
            int t=b[i][j]; b[i][j]=0;
            if(b[i][p]==0) b[i][p]=t;
            else if(b[i][p]==t){ b[i][p]=t*2; p++; }
            else { p++; b[i][p]=t; }
        }
    }
}
void right(int b[20][20]){
    for(int i=0;i<N;i++){
        int p=N-1;
        for(int j=N-2;j>0;j--){
            if(b[i][j]==0)continue;
            int t=b[i][j]; b[i][j]=0;
            if(b[i][p]==0) b[i][p]=t;
            else if(b[i][p]==t){ b[i][p]=t*2; p--; }
            else { p--; b[i][p]=t; }
        }
    }
}
void f(int b[20][20],int c){
    int t[20][20];
    if(c==5){
        for(int i=0;i<N;i++)for(int j=0;j<N;j++)if(MAX<b[i][j])MAX=b[i][j];
        return;
    }
    for(int k=0;k<4;k++){
        for(int i=0;i<N;i++)for(int j=0;j<N;j++)t[i][j]=b[i][j];
        if(k==0)up(t);
        if(k==1)down(t);
        if(k==2)left(t);
        if(k==3)right(t);
        f(t,c+1);
    }
}
int main(){
    int b[20][20];
    scanf("%d",&N);
    for(int i=0;i<N;i++)for(int j=0;j<N;j++)scanf("%d",&b[i][j]);
    f(b,0);
    printf("%d",MAX);
    return 0;
}
