"""From games to a table."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grader.classroom.gradebook import as_text

from .games import Record
from .players import Player

Games = Mapping[tuple[Player, Player], Record]


@dataclass
class Standing:
    player: Player
    rank: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeited: int = 0
    """Of those lost."""
    lead: int = 0
    """The player's score less its opponents', over the games that were played to the end."""

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2

    @property
    def merit(self) -> tuple[float, int, int]:
        return self.points, -self.forfeited, self.lead

    def add(self, record: Record, side: int) -> None:
        if record.winner is None:
            self.drawn += 1
        elif record.winner == side:
            self.won += 1
        else:
            self.lost += 1
            self.forfeited += bool(record.forfeit)
        if not record.forfeit:
            self.lead += record.score[side] - record.score[1 - side]


def standings(players: Sequence[Player], games: Games) -> list[Standing]:
    """Best first. Players of equal merit share a rank, and keep their order."""
    rows = {player: Standing(player) for player in players}
    for pair, record in games.items():
        for side, player in enumerate(pair):
            rows[player].add(record, side)
    table = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    ranks: dict[object, int] = {}
    for place, row in enumerate(table, 1):
        row.rank = ranks.setdefault(row.merit, place)
    return table


def standings_csv(table: Sequence[Standing]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    counts = ["won", "drawn", "lost", "forfeited", "lead"]
    writer.writerow(["rank", "student", "name", "points", *counts])
    for row in table:
        who = as_text(row.player.id), as_text(row.player.name)
        writer.writerow([row.rank, *who, f"{row.points:g}", *(getattr(row, c) for c in counts)])
    return text.getvalue().encode("utf-8-sig", "backslashreplace")
