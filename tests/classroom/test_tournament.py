"""The tournament, through its command, with real sandboxes and a real browser."""

import csv
import itertools
import json
import random
import re
import shutil

import pytest
from browser import DARK, PHONE, chromium, problems, visit
from support import run_cli, write_files

from grader.classroom.tournament.arena import Arena
from grader.classroom.tournament.games import Record, admit, play
from grader.classroom.tournament.page import render_tournament
from grader.classroom.tournament.players import Player, find_contest
from grader.classroom.tournament.standings import standings
from grader.errors import GraderError, SandboxError
from grader.exercise.submission import Submission
from grader.runtime.inputs.reversi import position
from grader.sandbox.sandbox import CONFINED

MARKUP = "=<img src=x onerror=alert(1)>"


def player_that(line="pass", choice="position.moves[0]"):
    return f"""import os, random, time
def choose_move(position, budget):
    {line}
    return {choice} if position.moves else None
"""


FIRST, LAST = player_that(), player_that(choice="list(position.moves[-1])")
LOTS = player_that(choice="random.choice(position.moves)")


def entered(name, source):
    return Player(name, "", Submission(source.encode()))


def tournament(path, out, *options):
    done = run_cli("tournament", path, "--out", out, *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def table_in(out):
    with (out / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def contest(course):
    return find_contest(course, None)


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory, course):
    sources = {
        "search": course["reversi"].solution(),
        "first": FIRST,
        "lots": LOTS,
        MARKUP: player_that("if position.player == 'O': return '</script><b>'"),
        "unreadable": "def choose_move(:",
    }
    files = {f"{name}/reversi.py": source for name, source in sources.items()}
    return write_files(tmp_path_factory.mktemp("class"), files)


@pytest.fixture(scope="module")
def out(handed_in, tmp_path_factory):
    folder = tmp_path_factory.mktemp("out")
    assert "4 players, 12 games" in tournament(handed_in, folder)
    return folder


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def test_everyone_meets_everyone_on_both_sides(out):
    table = table_in(out)
    assert next(iter(table)) == "search"
    assert sum(float(row["points"]) for row in table.values()) == 12
    assert {sum(int(row[key]) for key in ("won", "drawn", "lost")) for row in table.values()} == {6}
    assert {name: row["forfeited"] for name, row in table.items() if row["forfeited"] != "0"} == {
        f"'{MARKUP}": "3"
    }


def test_a_rerun_from_a_zip_on_one_core_gives_the_same_files(handed_in, out, tmp_path):
    tournament(
        shutil.make_archive(tmp_path / "class", "zip", handed_in), tmp_path / "b", "--jobs=1"
    )
    for name in ("index.html", "standings.csv"):
        assert (tmp_path / "b" / name).read_bytes() == (out / name).read_bytes()


def test_only_a_changed_players_games_are_played_again(tmp_path):
    work = write_files(tmp_path / "in", {f"{name}/reversi.py": FIRST for name in "abc"})
    assert "played 6" in tournament(work, tmp_path / "out")
    assert {row["rank"] for row in table_in(tmp_path / "out").values()} == {"1"}
    write_files(work, {"c/reversi.py": player_that("return 0")})
    assert "played 4" in tournament(work, tmp_path / "out")
    assert table_in(tmp_path / "out")["c"]["forfeited"] == "4"


def test_a_group_is_one_player_and_the_roster_shows_who_is_missing(tmp_path):
    files = {
        "in/team/reversi.py": FIRST,
        "in/s3/reversi.py": LAST,
        "roster.csv": "id,name\ns1,One\ns2,Two\ns3,Three\ns4,Four\n",
        "policy.toml": '[groups]\nteam = ["s1", "s2"]\n',
    }
    write_files(tmp_path, files)
    options = "--roster", tmp_path / "roster.csv", "--policy", tmp_path / "policy.toml"
    assert "s4: Nothing was handed in." in tournament(tmp_path / "in", tmp_path / "out", *options)
    names = {key: row["name"] for key, row in table_in(tmp_path / "out").items()}
    assert names == {"s1 & s2": "One & Two", "s3": "Three"}


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({"in/b/reversi.py": "x = 1"}, [], "only a has one. b: Your file does not define"),
        ({"out/results.jsonl": ""}, [], "holds a batch's results"),
        ({}, ["--exercise", "alphabeta"], "alphabeta has no function that plays a game"),
    ],
)
def test_bad_input_is_named(tmp_path, files, options, words):
    write_files(tmp_path, {"in/a/reversi.py": FIRST, **files})
    done = run_cli("tournament", tmp_path / "in", "--out", tmp_path / "out", *options)
    assert done.returncode == 1
    assert words in done.stderr


def test_a_course_without_a_game_says_so(toy_course):
    with pytest.raises(GraderError, match="No exercise of this course plays a game"):
        find_contest(toy_course, None)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("return (0, 0)", "not a legal move"),
        ("return None", "passed, though"),
        ("1 / 0", "raised ZeroDivisionError"),
        ("os._exit(0)", "ended the whole program"),
        ("while True: pass", "more than 200,000 steps"),
        ("for _ in range(201_000): pass", "more than 200,000 steps"),
        ("[position.play(position.moves[0]) for _ in range(201)]", "ran out of budget"),
        ("time.sleep(30)", "slept"),
    ],
)
def test_a_breach_forfeits_the_game(contest, grader, line, words):
    record = play(contest, grader.sandbox, (entered("a", FIRST), entered("b", player_that(line))))
    assert (record.winner, len(record.turns)) == (0, 1)
    assert words in record.forfeit


def test_the_whole_budget_may_be_used_on_every_move(contest, grader):
    spender = player_that("[position.play((position.moves or [None])[0]) for _ in range(budget)]")
    assert not play(contest, grader.sandbox, (entered("a", spender), entered("b", LAST))).forfeit


def test_players_are_confined_by_default(tmp_path):
    canary = tmp_path / "canary"
    canary.write_text("secret")
    files = {"a/reversi.py": FIRST, "b/reversi.py": player_that(f"open({str(canary)!r}).read()")}
    tournament(write_files(tmp_path / "in", files), tmp_path / "out")
    assert table_in(tmp_path / "out")["b"]["forfeited"] == "2"


def test_a_player_whose_top_level_never_ends_still_plays(contest, grader):
    player = admit(contest, grader.sandbox, entered("a", f"{FIRST}while True: pass\n"))
    assert not play(contest, grader.sandbox, (player, entered("b", LAST))).forfeit


def test_a_failure_of_the_machine_is_retried_and_is_never_a_forfeit(course):
    def work(_, failures):
        if next(failures, False):
            raise SandboxError("The server is gone.")
        return "played"

    with Arena(course, CONFINED, 1) as arena:
        assert [result for _, result in arena.each(work, [iter([1, 1])])] == ["played"]
        with pytest.raises(SandboxError, match="Nobody has forfeited"):
            list(arena.each(work, [itertools.repeat(1)]))


@pytest.mark.parametrize("options", [{}, PHONE | DARK], ids=["desktop", "dark phone"])
def test_the_page_is_sound_and_keeps_students_text_as_text(browser, out, options):
    with visit(browser, out / "index.html", **options) as page:
        page.get_by_role("link", name=MARKUP).click()
        page.get_by_role("link", name="Lost by forfeit").first.click()
        page.locator("#result", has_text="forfeited on turn 2").wait_for()
        assert "'</script><b>'" in page.inner_text("#result")
        assert "syntax error" in page.text_content("#absent")
        assert page.locator("img, b").count() == 0
        assert len(page.requested) == 1
        assert problems(page) == []


def test_a_replay_shows_every_position_of_the_game(browser, contest, grader, tmp_path):
    pair = entered("a", FIRST), entered("b", FIRST)
    record = play(contest, grader.sandbox, pair)
    assert [] in record.turns, "The game should hold a pass."
    games = {pair: record, pair[::-1]: record}
    html = render_tournament(contest, standings(pair, games), games, [], "standings.csv")
    with visit(browser, write_files(tmp_path, {"page.html": html.encode()}) / "page.html") as page:
        now = position()
        while not now.is_over:
            now = now.play((now.moves or [None])[0])
            page.dispatch_event("#next", "click")
            assert page.get_attribute("#board", "aria-label").endswith(" / ".join(now.board))
        discs = tuple(page.locator(f"#board .{side}").count() for side in ("first", "second"))
        assert discs == record.score == (now.count("X"), now.count("O"))


def test_a_page_for_100_players_stays_light(browser, contest, grader, tmp_path):
    turns = play(contest, grader.sandbox, (entered("a", LOTS), entered("b", LAST))).turns
    players, lots = [entered(f"player {n:02}", "") for n in range(100)], random.Random(0)
    records = [Record(turns=turns, score=(32, 32), winner=winner) for winner in (0, 1, None)]
    games = {pair: lots.choice(records) for pair in itertools.permutations(players, 2)}
    table = standings(players, games)
    assert sum(row.points for row in table) == 9_900
    html = render_tournament(contest, table, games, [], "standings.csv")
    assert len(html) < 3_500_000
    data = json.loads(re.search(r'type="application/json">(.*?)</script>', html)[1])
    assert sum(game is not None for row in data["games"] for game in row) == 9_900
    with visit(browser, write_files(tmp_path, {"page.html": html.encode()}) / "page.html") as page:
        page.fill("#search", "player 57")
        page.locator("#standings a:visible").click()
        page.get_by_text("Games of player 57").wait_for()
        assert page.locator("#games a").count() == 198
        assert page.locator("*").count() < 2_000
