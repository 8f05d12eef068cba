"""Two additive pattern databases, each from a 0-1 breadth-first search that charges only its own tiles."""
from collections import deque
from operator import ge

NEXT = [[b for b in range(9) if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1] for a in range(9)]


def table(kept):
    goal = bytes(t if t in kept or t == 0 else 9 for t in (1, 2, 3, 4, 5, 6, 7, 8, 0))
    best, queue = {goal: 0}, deque([goal])
    while queue:
        board = queue.popleft()
        blank = board.index(0)
        for square in NEXT[blank]:
            after = bytearray(board)
            after[blank], after[square] = board[square], 0
            after, price = bytes(after), board[square] != 9
            if best[board] + price < best.get(after, 99):
                best[after] = best[board] + price
                queue.append(after) if price else queue.appendleft(after)
    return bytes(t if t in kept or t == 0 else 9 for t in range(256)), best


(MASK_A, TABLE_A), (MASK_B, TABLE_B) = table({1, 2, 3, 4}), table({5, 6, 7, 8})


def heuristic(state):
    board = bytes(state)
    return TABLE_A[board.translate(MASK_A)] + TABLE_B[board.translate(MASK_B)]


def misplaced(state, goal):
    return len([t for t in range(1, 9) if state.index(t) != goal.index(t)])


def manhattan(state, goal):
    where = {tile: complex(*divmod(i, 3)) for i, tile in enumerate(goal)}
    gaps = [where[tile] - complex(*divmod(i, 3)) for i, tile in enumerate(state) if tile]
    return sum(abs(gap.real) + abs(gap.imag) for gap in gaps)


def dominates(h1, h2, states):
    return all(map(ge, map(h1, states), map(h2, states)))
