Square = tuple[int, int]

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def jumps(rows: int, columns: int, square: Square) -> list[Square]:
    landings = [(square[0] + down, square[1] + right) for down, right in JUMPS]
    return [(row, column) for row, column in landings if 0 <= row < rows and 0 <= column < columns]


def reachable(rows: int, columns: int, start: Square, moves: int) -> set[Square]:
    reached, frontier = {start}, {start}
    for _ in range(moves):
        frontier = {to for square in frontier for to in jumps(rows, columns, square)} - reached
        reached |= frontier
    return reached


def tour(rows: int, columns: int, start: Square) -> list[Square] | None:
    exits = {(r, c): jumps(rows, columns, (r, c)) for r in range(rows) for c in range(columns)}
    path, visited = [start], {start}

    def onward(square: Square) -> list[Square]:
        return [to for to in exits[square] if to not in visited]

    def extend() -> bool:
        if len(path) == rows * columns:
            return True
        for square in sorted(onward(path[-1]), key=lambda to: len(onward(to))):
            path.append(square)
            visited.add(square)
            if extend():
                return True
            path.pop()
            visited.remove(square)
        return False

    return path if extend() else None
