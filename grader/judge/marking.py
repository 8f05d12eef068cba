"""From what a submission did to its marks and their explanation."""

from fractions import Fraction

from grader.exercise.model import Check, Function
from grader.exercise.submission import Submission

from . import common_mistakes, diagnosis, wording
from .counterexample import Investigator
from .exam import Exam, Paper
from .result import CheckResult, Evidence, Result, rounded
from .runner import Runner
from .sitting import Findings, is_defined, sit
from .verdict import faults_of


def mark(exam: Exam, submission: Submission) -> Result:
    with Runner(exam.sandbox, exam.unit, submission) as runner:
        loaded = runner.load()
        found = sit(exam, runner, [f for f in exam.papers if is_defined(f, loaded)])
        investigator = Investigator(exam, runner, found)
        names = list(exam.unit.exercise.functions)
        score, checks = Fraction(0), []
        for function, paper in exam.papers.items():
            for check in function.checks:
                findings = found.get(function)
                points = check.points * _share(paper, check, findings) if findings else Fraction(0)
                score += points
                result = _result(paper, check, points)
                if not findings:
                    cut_short = bool(runner.stops)
                    result.message = wording.undefined(function, loaded, names, cut_short=cut_short)
                elif result.passed:
                    result.growth = findings.growth if check.kind == "cost" else []
                else:
                    _explain(exam, runner, investigator, check, function, findings, result)
                checks.append(result)
        possible = exam.unit.possible
        return Result(
            exercise=exam.unit.name,
            status="graded",
            score=rounded(score, possible),
            max_score=rounded(possible, possible),
            checks=checks,
            file=submission.origin,
            public=exam.public,
            notices=wording.notices(loaded, runner.stops, runner.main, runner.files),
        )


def _share(paper: Paper, check: Check, findings: Findings) -> Fraction:
    if check.kind == "cost":
        faults = [faults_of(*run)[c] for c, runs in findings.failures.items() for run in runs]
        return Fraction(all(fault.share for fault in faults) and not findings.stopped)
    faults = [faults_of(*run)[check] for run in findings.failures.get(check, [])]
    if any(fault.cause != "wrong" for fault in faults):
        return Fraction(0)
    if check.parts:
        return 1 - Fraction(len({p for fault in faults for p in fault.parts}), len(check.parts))
    if check.scale:
        lost = sum(1 - Fraction(fault.share) for fault in faults)
        return max(Fraction(0), 1 - Fraction(lost) / len(paper.cases))
    return Fraction(not faults)


def _result(paper: Paper, check: Check, points: Fraction) -> CheckResult:
    probes = 2 * len(paper.frozen.growths)
    return CheckResult(
        name=check.name,
        function=paper.function.name,
        kind=check.kind,
        rule=check.rule,
        cases=probes + len(paper.large if check.kind == "cost" else paper.cases),
        passed=points == check.points,
        points=rounded(points, check.points),
        max_points=rounded(check.points, check.points),
    )


def _explain(
    exam: Exam,
    runner: Runner,
    investigator: Investigator,
    check: Check,
    function: Function,
    findings: Findings,
    result: CheckResult,
) -> None:
    if check not in findings.failures:
        result.blocked = True
        result.message = f"Cost is measured once {function.name} passes its other checks."
        return
    result.failures = len(findings.failures[check])
    evidence = investigator.evidence(check, findings)
    if evidence is None:
        case, outcome = findings.failures[check][0]
        cause = faults_of(case, outcome)[check].cause
        result.message = (
            f"{function.name} {'did not finish' if cause == 'unfinished' else 'failed'} in grading "
            "on a call that it passes when run again. It may depend on chance or on earlier calls."
        )
        return
    is_cost = check.kind == "cost"
    result.evidence = evidence
    result.counterexample = wording.counterexample(evidence, cost=is_cost)
    result.lines = wording.culprit_lines(evidence.outcome.reply, runner.files)
    if is_cost:
        result.message, result.growth = (
            wording.too_costly(evidence, findings.growth),
            findings.growth,
        )
        found = common_mistakes.costly_operation(evidence.outcome)
    else:
        result.message = wording.message(evidence)
        found = _diagnose(exam, runner, check, findings, evidence)
        if not found:
            result.pattern = diagnosis.pattern(exam.papers[function], findings.symptoms(check)[0])
    if found:
        result.diagnosis, result.hint = found


def _diagnose(
    exam: Exam, runner: Runner, check: Check, findings: Findings, evidence: Evidence
) -> diagnosis.Diagnosis | None:
    paper = exam.papers[evidence.case.function]
    runs, ran = findings.symptoms(check)
    return (
        common_mistakes.evident(evidence)
        or diagnosis.known_mistake(paper, check, runs, ran)
        or common_mistakes.by_experiment(exam, runner, check, runs)
        or diagnosis.known_symptom(exam, paper, check, runs)
    )
