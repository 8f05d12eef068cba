def attacks(board):
    total = 0
    for i in range(len(board)):
        for j in range(i):
            if board[i] - board[j] in (0, i - j, j - i):
                total += 1
    return total


def climb(board):
    rows = list(board)
    path = [rows[:]]
    while attacks(rows):
        now = least = attacks(rows)
        for c in range(len(rows)):
            was = rows[c]
            for r in range(len(rows)):
                rows[c] = r
                if attacks(rows) <= least:
                    least, move = attacks(rows), (c, r)
            rows[c] = was
        if least == now:
            break
        rows[move[0]] = move[1]
        path.append(rows[:])
    return path


def restarts(n, tries, random):
    out = []
    while len(out) < tries and not (out and attacks(out[-1][-1]) == 0):
        rows = []
        for _ in range(n):
            rows.append(random.randrange(0, n))
        out.append(climb(rows))
    return out
