"""The whole job: a download in; the standings and every game out."""

import functools
import hashlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from grader import __version__
from grader.classroom.downloads import open_download
from grader.classroom.names import some_of
from grader.classroom.output import RESULTS, Output, Stored, open_output
from grader.classroom.policy_file import Policy, read_policy
from grader.classroom.roster import read_roster
from grader.classroom.rulings import Rulings
from grader.classroom.students import Students
from grader.errors import GraderError
from grader.exercise.course import Course

from .arena import Arena
from .games import Record, admit, play
from .page import render_tournament
from .players import Absent, Contest, Player, entrants, find_contest
from .standings import Games, Standing, standings, standings_csv

Progress = Callable[[int], Callable[[], None]]
"""Is told how many games are to be played, and returns what to call after each."""


@dataclass(frozen=True, kw_only=True)
class Request:
    path: Path
    out: Path
    exercise: str | None = None
    roster: Path | None = None
    policy: Path | None = None


@dataclass(frozen=True)
class Summary:
    table: list[Standing]
    absent: list[Absent]
    games: int
    played: int
    """In this run. The rest were kept from an earlier one."""
    page: str


def run_tournament(request: Request, course: Course, arena: Arena, progress: Progress) -> Summary:
    if request.path.resolve() == request.out.resolve():
        raise GraderError("--out must not be the folder that holds the submissions.")
    if (request.out / RESULTS).exists():
        raise GraderError(f"{request.out} holds a batch's results. Give --out another folder.")
    contest = find_contest(course, request.exercise)
    players, absent = _admitted(contest, _entered(request, course, contest.unit.name), arena)
    with open_output(request.out) as output:
        games, played = _round_robin(contest, players, arena, output, progress)
        table = standings(players, games)
        csv = output.write("standings.csv", standings_csv(table))
        html = render_tournament(contest, table, games, absent, csv)
        return Summary(table, absent, len(games), played, output.write("index.html", html.encode()))


def _entered(request: Request, course: Course, name: str) -> list[Player | Absent]:
    roster = read_roster(file.read_bytes(), file.name) if (file := request.roster) else None
    policy = read_policy(request.policy) if request.policy else Policy()
    ours = [path for path in (request.out, request.roster, request.policy) if path]
    with open_download(request.path, course, roster, ours) as download:
        students = Students(download, roster, policy)
        # The rest of a batch's policy is about marks, or about its other exercises.
        files = [choice for choice in policy.files if choice.exercise in (None, name)]
        chosen = Rulings(Policy(files=files), students, [name]).chosen
        return list(entrants(course, name, students.everyone, chosen))


def _admitted(
    contest: Contest, entered: list[Player | Absent], arena: Arena
) -> tuple[list[Player], list[Absent]]:
    hopeful = [each for each in entered if isinstance(each, Player)]
    verdicts = dict(arena.each(functools.partial(admit, contest), hopeful))
    entered = [verdicts[each] if isinstance(each, Player) else each for each in entered]
    players = [each for each in entered if isinstance(each, Player)]
    absent = [each for each in entered if isinstance(each, Absent)]
    if len(players) < 2:
        causes = some_of([f"{each.id}: {each.cause}" for each in absent], 5)
        found = f"only {players[0].id} has one" if players else "nobody has one"
        raise GraderError(
            f"A tournament needs two players in {contest.unit.filename}, and {found}. {causes}"
        )
    return players, absent


def _round_robin(
    contest: Contest, players: list[Player], arena: Arena, output: Output, progress: Progress
) -> tuple[Games, int]:
    """Every game in a fixed order, and how many of them were not on record already."""
    digests = {player: player.submission.digest for player in players}

    def inputs(pair: tuple[Player, Player]) -> str:
        parts = [__version__, contest.unit.digest, *(digests[player] for player in pair)]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()

    pairs = list(itertools.permutations(players, 2))
    games = {}
    for pair in pairs:
        stored = output.stored((pair[0].id, pair[1].id))
        if stored and stored.inputs == inputs(pair):
            games[pair] = Record.model_validate_json(stored.json)
    due = [pair for pair in pairs if pair not in games]
    advance = progress(len(due))
    for pair, record in arena.each(functools.partial(play, contest), due):
        games[pair] = record
        stored = Stored(inputs(pair), None, record.model_dump_json())
        output.store((pair[0].id, pair[1].id), stored, None)
        advance()
    return {pair: games[pair] for pair in pairs}, len(due)
