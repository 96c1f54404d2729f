#include<iostream>
#include<algorithm>
using namespace std;
int a[100005];
bool cmp(int x,int y){
    return x>y;
}
int main(){
    int n,w;
    cin>>n>>w;
    for(int i=1;i<=n;i++){
        cin>>a[i];
        sort(a+1,a+i+1,cmp);
        int k=max(1,i*w/100);
        cout<<a[k]<<" ";
    }
    return 0;
}
