n,w=map(int,input().split())
s=list(map(int,input().split()))
b=[]
for i in range(1,n+1):
    b.append(s[i-1])
    b.sort(reverse=True)
    k=max(1,i*w//100)
    print(b[k-1],end=" ")
