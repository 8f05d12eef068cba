"""The standings page. Games are packed as text, and its script draws only the one being watched."""

import string
from collections.abc import Sequence
from pathlib import Path

from grader.kinds.text import printable
from grader.report import pages

from .players import Absent, Contest
from .standings import Games, Standing

_STATIC = Path(__file__).with_name("static")
_STYLE, _SCRIPT = (pages.inline(_STATIC / f"tournament.{suffix}") for suffix in ("css", "js"))
_CSP = pages.policy([pages.STYLE, _STYLE], [_SCRIPT])
_SQUARES = string.digits + string.ascii_letters + "-_"
"""One character for each square of the board."""


def render_tournament(
    contest: Contest, table: Sequence[Standing], games: Games, absent: Sequence[Absent], csv: str
) -> str:
    places = {row.player: place for place, row in enumerate(table)}
    causes = {"": 0}
    packed: list[list[object]] = [[None] * len(table) for _ in table]
    for (first, second), record in games.items():
        turns = " ".join("".join(_SQUARES[square] for square in turn) for turn in record.turns)
        cause = causes.setdefault(printable(record.forfeit), len(causes))
        packed[places[first]][places[second]] = [*record.score, record.winner, cause, turns]
    game = contest.game
    template = pages.environment(__package__).get_template("tournament.html")
    page = template.render(
        title=f"Tournament: {contest.unit.exercise.title}",
        game=game,
        table=table,
        played=len(games),
        absent=absent,
        csv=csv,
        data={
            "sides": game.sides,
            "start": game.rows(game.start()),
            "squares": _SQUARES,
            "names": [printable(row.player.name or row.player.id) for row in table],
            "causes": list(causes),
            "games": packed,
        },
        CSP=_CSP,
        TOURNAMENT_STYLE=_STYLE,
        SCRIPT=_SCRIPT,
    )
    return printable(page)
