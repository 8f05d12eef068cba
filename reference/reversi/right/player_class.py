# A class that draws lots among equal moves, answers with a list, and prints as it goes.
import random
from contextlib import suppress
from dataclasses import dataclass

EDGE_VALUES = [40, -6, 5, 3, 3, 5, -6, 40]


@dataclass
class Player:
    colour: str

    def lead(self, position):
        mine = position.count(self.colour)
        return 2 * mine - position.count("X") - position.count("O")

    def estimate(self, position):
        top, second, *_, seventh, bottom = rows = position.board
        columns = [row[0] for row in rows], [row[7] for row in rows]
        total = 0
        for edge in (top, bottom, *columns):
            for disc, worth in zip(edge, EDGE_VALUES):
                if disc != ".":
                    total += worth if disc == self.colour else -worth
        for disc in (second[1], second[6], seventh[1], seventh[6]):
            if disc != ".":
                total += -25 if disc == self.colour else 25
        mobility = 2 * len(position.moves)
        return total + (mobility if position.player == self.colour else -mobility)

    def search(self, position, depth, low=-1e9, high=1e9):
        if position.is_over:
            lead = self.lead(position)
            return 1e6 * ((lead > 0) - (lead < 0))
        if depth == 0:
            return self.estimate(position)
        values = []
        for move in position.moves or (None,):
            values.append(self.search(position.play(move), depth - 1, low, high))
            if position.player == self.colour:
                low = max(low, values[-1])
            else:
                high = min(high, values[-1])
            if low >= high:
                break
        return max(values) if position.player == self.colour else min(values)


def choose_move(position, budget, verbose=True):
    moves = list(position.moves)
    if len(moves) < 2:
        return list(moves[0]) if moves else None
    random.shuffle(moves)
    player, values = Player(position.player), {}
    late = "".join(position.board).count(".") <= 5
    with suppress(TimeoutError):
        for move in moves:
            floor = max(values.values(), default=-1e9)
            values[move] = player.search(position.play(move), 99 if late else 1, floor)
    if verbose:
        print("values:", values)
    return list(max(values, key=values.get, default=moves[0]))
