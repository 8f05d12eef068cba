"""One game. The rules are applied here, and each player sees only its own turns."""

import dataclasses
import itertools
from typing import Any

from pydantic import BaseModel

from grader.judge import wording
from grader.judge.case import Case, Fault
from grader.judge.result import Evidence
from grader.judge.runner import Runner
from grader.judge.sitting import is_defined
from grader.kinds.contest import IllegalMoveError
from grader.sandbox.sandbox import Sandbox

from .players import Absent, Contest, Player

_ANSWER_SIZE = 100


class Record(BaseModel):
    turns: list[list[int]]
    """For each, the squares that changed hands in reading order, but any newly filled one first."""
    score: tuple[int, int]
    winner: int | None
    """0 for the side that moved first, or 1. None is a draw."""
    forfeit: str = ""
    """What the loser did, if that ended the game."""


def admit(contest: Contest, sandbox: Sandbox, player: Player) -> Player | Absent:
    """As in grading, a file plays with whatever it had defined when its top level stopped."""
    with Runner(sandbox, contest.unit, player.submission) as runner:
        loaded = runner.load()
    if is_defined(contest.function, loaded):
        return dataclasses.replace(player, stops=runner.stops)
    names = list(contest.unit.exercise.functions)
    cause = wording.undefined(contest.function, loaded, names, cut_short=bool(runner.stops))
    return Absent(player.id, player.name, cause)


def play(contest: Contest, sandbox: Sandbox, pair: tuple[Player, Player]) -> Record:
    """Both players start afresh, so a game does not depend on which were played before it."""
    game, turns = contest.game, list[list[int]]()
    state = game.start()
    with (
        Runner(sandbox, contest.unit, pair[0].submission) as first,
        Runner(sandbox, contest.unit, pair[1].submission) as second,
    ):
        first.stops, second.stops = (dict(player.stops) for player in pair)
        for side, runner in itertools.cycle(enumerate((first, second))):
            if game.is_over(state):
                break
            try:
                after = game.after(state, _answer(contest, runner, state))
            except IllegalMoveError as error:
                cause = wording.scrubbed(str(error))
                return Record(turns=turns, score=game.score(state), winner=1 - side, forfeit=cause)
            turns.append(_changes(game.rows(state), game.rows(after)))
            state = after
    score = game.score(state)
    winner = None if score[0] == score[1] else score.index(max(score))
    return Record(turns=turns, score=score, winner=winner)


def _answer(contest: Contest, runner: Runner, state: Any) -> Any:
    case = Case(contest.function, contest.game.arguments(state), size=_ANSWER_SIZE)
    [outcome] = runner.run([case], steps=contest.game.steps)
    assert outcome
    reply = outcome.reply
    if reply.unfinished == "steps":
        raise IllegalMoveError(f"It took more than {contest.game.steps:,} steps for one move.")
    if reply.unfinished or reply.raised:
        fault = Fault("unfinished" if reply.unfinished else "raised")
        raise IllegalMoveError(wording.message(Evidence(case, outcome, fault, [], [])))
    return reply.answer


def _changes(before: list[str], after: list[str]) -> list[int]:
    old, new = "".join(before), "".join(after)
    changed = [square for square in range(len(old)) if old[square] != new[square]]
    return sorted(changed, key=lambda square: old[square] != ".")
