import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        int[][] a = new int[n][n];
        for (int i=0;i<n;i++) for (int j=0;j<n;j++) a[i][j] = s.nextInt();
        int answer = 0;
        for (int t=0;t<1024;t++) {
            int[][] b = new int[n][n];
            for (int i=0;i<n;i++) for (int j=0;j<n;j++) b[i][j] = a[i][j];
            int x = t;
            for (int m=0;m<5;m++) {
                int d = x%4;
                x /= 4;
                int[] tmp = new int[n];
                for (int i=0;i<n;i++) {
                    int cnt = 0;
                    boolean can = false;
                    for (int j=0;j<n;j++) {
                        int v;
                        if (d==0) v = b[i][j];
                        else if (d==1) v = b[i][n-1-j];
                        else if (d==2) v = b[j][i];
                        else v = b[n-1-j][i];
                        if (v==0) continue;
                        if (can && tmp[cnt-1]==v) {
                            tmp[cnt-1] = v*2;
                            can = false;
                        } else {
                            tmp[cnt++] = v;
                            can = true;
                        }
                    }
                    for (int j=0;j<n;j++) {
                        if (d==0) b[i][j] = tmp[j];
                        else if (d==1) b[i][n-1-j] = tmp[j];
                        else if (d==2) b[j][i] = tmp[j];
                        else b[n-1-j][i] = tmp[j];
                    }
                }
            }
            for (int i=0;i<n;i++) for (int j=0;j<n;j++) if (b[i][j]>answer) answer = b[i][j];
        }
        System.out.println(answer);
    }
}
