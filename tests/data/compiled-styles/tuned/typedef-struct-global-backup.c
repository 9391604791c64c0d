#include<stdio.h>
typedef struct { int a[20][20]; } Board;
Board cur,bak;
int n,mx;

void turn(){
	Board t=cur;
	int i,j;
	for(i=0;i<n;i++)for(j=0;j<n;j++)cur.a[j][n-1-i]=t.a[i][j];
}
void left(){
	int i,j;
	for(i=0;i<n;i++){
		int q[21]={0},c=0,w=0;
		for(j=0;j<n;j++){ if(cur.a[i][j])q[c++]=cur.a[i][j]; cur.a[i][j]=0; }
		for(j=0;j<c;j++){
			if(q[j]==q[j+1]){ cur.a[i][w++]=q[j]*2; j++; }
			else cur.a[i][w++]=q[j];
		}
	}
}
void f(int k){
	int i,j;
	if(k==5){
		for(i=0;i<n;i++)for(j=0;j<n;j++)if(cur.a[i][j]>mx)mx=cur.a[i][j];
		return;
	}
	bak=cur;
	for(i=0;i<4;i++){
		for(j=0;j<i;j++)turn();
		left();
		f(k+1);
		cur=bak;
	}
}
int main(){
	int i,j;
	scanf("%d",&n);
	for(i=0;i<n;i++)for(j=0;j<n;j++)scanf("%d",&cur.a[i][j]);
	f(0);
	printf("%d",mx);
	return 0;
}
