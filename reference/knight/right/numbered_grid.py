from collections import deque

DR = [-2, -2, -1, -1, 1, 1, 2, 2]
DC = [-1, 1, -2, 2, -2, 2, -1, 1]


def reachable(rows, columns, start, moves):
    dist = {start: 0}
    q = deque([start])
    while q:
        r, c = q.popleft()
        for k in range(8):
            s = (r + DR[k], c + DC[k])
            if dist[r, c] < moves and s[0] in range(rows) and s[1] in range(columns) and s not in dist:
                dist[s] = dist[r, c] + 1
                q.append(s)
    return list(dist)


def free(grid, r, c):
    out = []
    for k in range(8):
        y, x = r + DR[k], c + DC[k]
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == 0:
            out.append((y, x))
    return out


def solve(grid, r, c, n):
    grid[r][c] = n
    if n == len(grid) * len(grid[0]):
        return True
    for _, y, x in sorted((len(free(grid, y, x)), y, x) for y, x in free(grid, r, c)):
        if solve(grid, y, x, n + 1):
            return True
    grid[r][c] = 0
    return False


def tour(rows, columns, start):
    grid = [[0] * columns for _ in range(rows)]
    if solve(grid, start[0], start[1], 1):
        return sorted(([r, c] for r in range(rows) for c in range(columns)), key=lambda s: grid[s[0]][s[1]])
