from dataclasses import dataclass


@dataclass(frozen=True)
class Queens:
    rows: tuple

    def threats(self, row, column):
        return sum(c != column and abs(r - row) in (0, abs(c - column)) for c, r in enumerate(self.rows))

    def ascent(self):
        yield self.rows
        span = range(len(self.rows))
        gain, row, column = max(
            (self.threats(self.rows[c], c) - self.threats(r, c), r, c) for r in span for c in span
        )
        if gain > 0:
            yield from Queens(tuple(row if c == column else self.rows[c] for c in span)).ascent()


def attacks(board):
    return sum(map(Queens(board).threats, board, range(len(board)))) / 2


def climb(board):
    return tuple(Queens(board).ascent())


def restarts(n, tries, random):
    starts = [tuple(map(random.randrange, [n] * n)) for _ in range(tries)]
    done = []
    for boards in map(climb, starts):
        done += [boards]
        if not attacks(boards[-1]):
            return done
    return done
