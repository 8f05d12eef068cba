"""Whose work each hand-in is. Nothing is guessed: what is in doubt goes to a person."""

import contextlib
from dataclasses import dataclass, field, replace
from datetime import datetime

from .downloads import Download, Handin
from .layouts import Sender
from .names import folded, squashed, unique, words
from .policy_file import Policy
from .roster import Lms, Person, Roster

_MOODLE_TIMES = ("%A, %d %B %Y, %I:%M %p", "%A, %d %B %Y, %H:%M", "%A, %B %d, %Y, %I:%M %p")


@dataclass(slots=True)
class Student:
    id: str
    name: str
    person: Person | None = None
    """Their row of the roster."""
    handin: Handin | None = None
    doubts: list[str] = field(default_factory=list)


class Students:
    """Everyone on the roster, and everyone else who handed something in."""

    def __init__(self, download: Download, roster: Roster | None, policy: Policy) -> None:
        self._lms, self._roster = download.lms, roster
        people = roster.people if roster else []
        self._by_id = {person.id: Student(person.id, person.name, person) for person in people}
        self._groups: dict[str, list[str]] = {}
        for person in people:
            if squashed(person.group):
                self._groups.setdefault(squashed(person.group), []).append(person.id)
        self._rulings = {squashed(name): members for name, members in policy.groups.items()}
        self._by_joined_name = unique((squashed(person.name), person) for person in people)
        claims: dict[str, list[Handin]] = {}
        for handin in download.handins:
            for student in self._owners(handin.sender):
                claims.setdefault(student.id, []).append(handin)
        for key, handins in claims.items():
            self._settle(self._by_id[key], handins)
        self._by_folded_id = unique((folded(each.id), each) for each in self._by_id.values())
        self.everyone = sorted(self._by_id.values(), key=lambda student: student.id)

    def find(self, key: str) -> Student | None:
        person = self._roster and self._roster.find(key)
        found = self._by_id.get(key) or (person and self._by_id[person.id])
        return found or self._by_folded_id.get(folded(key))

    def _owners(self, sender: Sender) -> list[Student]:
        for label in filter(None, map(squashed, (sender.id, sender.name))):
            if label in self._rulings:
                return [self._student(Person(key)) for key in self._rulings[label]]
        if sender.members:
            return [self._student(member) for member in sender.members]
        person = self._enrolled(sender)
        is_theirs = person and _could_be(sender.name, person.name, self._lms)
        members = self._groups.get(squashed(sender.name or sender.id))
        if members and not is_theirs:
            return [self._by_id[key] for key in members]
        if not person:
            return [self._stranger(sender.id, sender.name)]
        student = self._by_id[person.id]
        if not is_theirs:
            student.doubts.append(
                f"The work was handed in as {sender.name!r}. If that is a group, list its members "
                "under [groups] in the policy file."
            )
        return [student]

    def _enrolled(self, sender: Sender) -> Person | None:
        if not (roster := self._roster):
            return None
        person = roster.find(sender.id)
        if self._lms == "Blackboard" or (self._lms == roster.lms == "Canvas"):
            return person
        # The number may be a team's, or from another assignment's worksheet.
        if person and _could_be(sender.name, person.name, self._lms):
            return person
        name = sender.name or sender.id
        return roster.named(name) or self._by_joined_name.get(squashed(name))

    def _student(self, member: Person) -> Student:
        if roster := self._roster:
            for key in [member.id, *sorted(member.keys)]:
                if person := roster.find(key):
                    return self._by_id[person.id]
        return self._stranger(member.id, member.name)

    def _stranger(self, key: str, name: str) -> Student:
        known = self._by_id.get(key)
        if known and (known.person or (self._lms == "Moodle" and known.name != name)):
            key = f"{key} ({name})"
        if key not in self._by_id:
            doubts = [
                "Not on the roster. To say whose work it is, use [groups] in the policy file."
            ]
            self._by_id[key] = Student(key, name, doubts=doubts * bool(self._roster))
        return self._by_id[key]

    def _settle(self, student: Student, handins: list[Handin]) -> None:
        handins = list({id(handin): handin for handin in handins}.values())
        times = [handin.submitted for handin in handins if handin.submitted]
        # Only Gradescope gives one person several ids. Elsewhere these may be namesakes.
        if self._lms == "Gradescope" and len(times) == len(handins):
            handins = [handin for handin in handins if handin.submitted == max(times)]
        handin = handins[0]
        if len(handins) > 1:
            senders = "; ".join(f"{h.sender.name} {h.sender.id}".strip() for h in handins)
            problem = f"Several hand-ins match: {senders}. Settle them under [groups]."
            handin = Handin(handin.sender, [], problem=problem)
        if self._roster and self._roster.lms == "Moodle" and student.person:
            handin = _with_worksheet(handin, student, self._roster, student.person)
        student.handin = handin
        if not self._lms and self._roster and student.person:
            # In the plain layout, results go by the folder's name.
            is_an_id = self._roster.find(handin.sender.id) is student.person
            student.id = handin.sender.id if is_an_id else student.id


def _could_be(sent_as: str, name: str, lms: Lms | None) -> bool:
    """Names differ in order and in middle names, and Canvas runs their words together."""
    if not (words(sent_as) and words(name)):
        return True
    if lms == "Canvas":
        return all(word in squashed(sent_as) for word in (words(name)[0], words(name)[-1]))
    shorter, longer = sorted((set(words(sent_as)), set(words(name))), key=len)
    return shorter <= longer


def _with_worksheet(handin: Handin, student: Student, roster: Roster, person: Person) -> Handin:
    """Moodle's zip has neither times nor a sign of drafts."""
    status = words(roster.cell(person, "Status"))
    if "draft" in status:
        student.doubts.append("Moodle has this as a draft, which was never submitted.")
    for form in _MOODLE_TIMES:
        with contextlib.suppress(ValueError):
            submitted = datetime.strptime(roster.cell(person, "Last modified (submission)"), form)
            handin = replace(handin, submitted=submitted)
    return replace(handin, late="late" in status)
