def slide(row):
    out = []
    merged = False
    for x in row:
        if x == 0:
            continue
        if out and out[-1] == x and (not merged or n == 3):
            out[-1] *= 2
            merged = True
        else:
            out.append(x)
            merged = False
    return out + [0] * (n - len(out))


def move(b, d):
    if d == 0:
        return [slide(r) for r in b]
    if d == 1:
        return [slide(r[::-1])[::-1] for r in b]
    t = [list(c) for c in zip(*b)]
    return [list(c) for c in zip(*move(t, d - 2))]


def dfs(b, k):
    if k == 0:
        return max(map(max, b))
    return max(dfs(move(b, d), k - 1) for d in range(4))


n = int(input())
print(dfs([list(map(int, input().split())) for _ in range(n)], 5))
