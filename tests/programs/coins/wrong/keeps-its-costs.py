from collections import deque
DIRS=[(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]
def find(m,ch):
    for i,row in enumerate(m):
        for j,v in enumerate(row):
            if v==ch: return i,j
best={}
def bfs(m):
    s,g=find(m,'S'),find(m,'G')
    best[s]=(0,0); q=deque([s])
    while q:
        r,c=q.popleft(); d,k=best[r,c]
        for a,b in DIRS:
            y,x=r+a,c+b
            if 0<=y<len(m) and 0<=x<len(m[0]) and m[y][x]!='X':
                n=(d+1,k+(int(m[y][x]) if m[y][x].isdigit() else 0))
                if (y,x) not in best: best[y,x]=n; q.append((y,x))
                elif n<best[y,x]: best[y,x]=n
    return best.get(g,(-1,-1))
print(*[bfs(open(f"maze_{n}x{n}.txt").read().split())[1] for n in (11,31,101)],sep=",")
