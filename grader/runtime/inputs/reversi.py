import random
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

OPENING = "X", "......../......../......../...OX.../...XO.../......../......../........"
MATCH_GAMES, MATCH_WINS, RANDOM_FIRST_MOVES = 20, 16, 4

Square = tuple[int, int]

# A side's discs are one int, with bit 8 * row + column for each.
_SQUARES = {1 << index: divmod(index, 8) for index in range(64)}
_BITS = {square: bit for bit, square in _SQUARES.items()}
_ALL, _OFF_THE_SIDES = (1 << 64) - 1, 0x7E7E7E7E7E7E7E7E
_DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_RAYS = {
    bit: [
        [_BITS[at] for far in range(1, 8) if (at := (row + far * down, col + far * right)) in _BITS]
        for down, right in _DIRECTIONS
    ]
    for bit, (row, col) in _SQUARES.items()
}
_DISC_LETTERS = str.maketrans("012", ".XO")


def _playable(own: int, other: int) -> tuple[Square, ...]:
    found, inner = 0, other & _OFF_THE_SIDES
    for shift, passable in ((1, inner), (7, inner), (9, inner), (8, other)):
        run = own << shift
        while run := (run & passable) << shift:
            found |= run
        run = own >> shift
        while run := (run & passable) >> shift:
            found |= run
    found &= _ALL ^ own ^ other
    squares = []
    while found:
        squares.append(_SQUARES[lowest := found & -found])
        found ^= lowest
    return tuple(squares)


def _flipped(own: int, other: int, placed: int) -> int:
    flipped = 0
    for ray in _RAYS[placed]:
        run = 0
        for bit in ray:
            if not other & bit:
                if own & bit:
                    flipped |= run
                break
            run |= bit
    return flipped


class Position:
    """A Reversi board and whose turn it is. All that follow from one share its budget."""

    __slots__ = ("__weakref__", "_board", "_left", "_moves", "_other", "_own", "_player")

    def __init__(self, player: str, own: int, other: int, left: list[float]) -> None:
        self._player, self._own, self._other, self._left = player, own, other, left
        self._board: tuple[str, ...] = ()
        self._moves: dict[str, tuple[Square, ...]] = {}

    def __deepcopy__(self, _memo: Any) -> "Position":
        return self

    @property
    def player(self) -> str:
        return self._player

    @property
    def opponent(self) -> str:
        return "O" if self._player == "X" else "X"

    @property
    def plays_left(self) -> float:
        return self._left[0]

    @property
    def board(self) -> tuple[str, ...]:
        if not self._board:
            # Read as hexadecimal, each bit becomes a digit of its own.
            x, o = (int(f"{self._discs(player)[0]:b}", 16) for player in "XO")
            text = f"{x + 2 * o:064x}"[::-1].translate(_DISC_LETTERS)
            self._board = tuple([text[start : start + 8] for start in range(0, 64, 8)])
        return self._board

    @property
    def moves(self) -> tuple[Square, ...]:
        return self.moves_of(self._player)

    @property
    def is_over(self) -> bool:
        return not (self.moves_of(self._player) or self.moves_of(self.opponent))

    def moves_of(self, player: str) -> tuple[Square, ...]:
        if player not in self._moves:
            self._moves[player] = _playable(*self._discs(player))
        return self._moves[player]

    def count(self, player: str) -> int:
        return self._discs(player)[0].bit_count()

    def play(self, move: Any) -> "Position":
        if self._left[0] <= 0:
            raise TimeoutError("the budget for this move is spent")
        own, other = self._own, self._other
        if move is not None or self.moves:
            placed = _bit_of(move) & ~(own | other)
            if not (flipped := placed and _flipped(own, other, placed)):
                raise ValueError(f"{move!r} is not a legal move for {self._player}")
            own, other = own | placed | flipped, other ^ flipped
        self._left[0] -= 1
        return Position(self.opponent, other, own, self._left)

    def _discs(self, player: str) -> tuple[int, int]:
        if player == self._player:
            return self._own, self._other
        if player != self.opponent:
            raise ValueError(f'a player is "X" or "O", not {player!r}')
        return self._other, self._own


def _bit_of(move: Any) -> int:
    try:
        return _BITS.get(tuple(move), 0) if isinstance(move, (tuple, list, deque)) else 0
    except TypeError:
        return 0


def as_square(move: Any) -> Square | None:
    return _SQUARES.get(_bit_of(move))


def is_legal(now: Position, move: Any) -> bool:
    return not now.moves if move is None else as_square(move) in now.moves


def position(data: tuple[str, str] = OPENING, budget: float = float("inf")) -> Position:
    """`data` is the player to move, and the eight rows with "/" between them."""
    player, cells = data[0], data[1].replace("/", "")
    own = sum(1 << index for index, cell in enumerate(cells) if cell == player)
    taken = sum(1 << index for index, cell in enumerate(cells) if cell != ".")
    return Position(player, own, taken ^ own, [budget])


def _ask(choose: Callable[..., Any], now: Position, budget: int) -> Any:
    left: list[float] = [budget]
    try:
        return choose(Position(now.player, now._own, now._other, left), budget)
    finally:
        left[0] = 0  # What one turn leaves unspent cannot be saved for the next.


def _greediest(now: Position) -> list[Square]:
    discs = {move: now.play(move).count(now.player) for move in now.moves}
    most = max(discs.values(), default=0)
    return [move for move in discs if discs[move] == most]


def match_games(
    choose: Callable[[Position], Any], against: str, seed: int
) -> Iterator[tuple[str, Position]]:
    """Yields the side that `choose` had in each game and the last position, until the match is
    decided. After an illegal move, that position is not over and no game follows."""
    wins = 0
    for game in range(MATCH_GAMES):
        # Python keeps random() the same from version to version, but not choice.
        chance = random.Random(seed * MATCH_GAMES + game).random
        side, now, made = "XO"[game % 2], position(), 0
        while not now.is_over:
            opening = made < RANDOM_FIRST_MOVES
            if now.player == side and not opening:
                if not is_legal(now, move := choose(now)):
                    yield side, now
                    return
            else:
                moves = now.moves if opening or against == "random" else _greediest(now)
                move = moves[int(chance() * len(moves))] if moves else None
            now, made = now.play(move), made + 1
        yield side, now
        wins += 2 * now.count(side) > now.count("X") + now.count("O")
        if wins == MATCH_WINS or wins + MATCH_GAMES - game - 1 < MATCH_WINS:
            return


def referee(choose_move: Callable[..., Any], task: Any, budget: int) -> Any:
    """For a position's data, the player's move. For a match, as in {"against": "greedy",
    "seed": 1}, its discs at the end of each game beside the opponent's, and all of its moves."""
    if not isinstance(task, dict):
        return _ask(choose_move, position(task), budget)
    moves = []

    def choose(now: Position) -> Any:
        move = _ask(choose_move, now, budget)
        moves.append(as_square(move) or move)
        return moves[-1]

    random.seed(task["seed"])  # A player that draws lots plays the same match every time.
    games = match_games(choose, **task)
    discs = [(end.count(side), end.count("O" if side == "X" else "X")) for side, end in games]
    return {"discs": discs, "moves": moves}
