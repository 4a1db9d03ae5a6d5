"""False alarms and finds of doubtful keys: `python -m benchmarks.doubtful_keys [--classes N]`.

A student of ability `t` does a part of difficulty `b` rightly with the chance `1 / (1 + exp(a *
(b - t)))`. Abilities are standard normal. Each class draws every part's `a` and `b` anew, and how
strongly one wrong answer attracts those who err. Real papers are marked by the real marker, but
each possible answer only once and with no follow-through, so that many classes can be drawn.
"""

from __future__ import annotations

import math
import random
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click
from msgspec import structs

from statquiz.answers import kind_of
from statquiz.answers.target import Band, Target
from statquiz.authoring.library import Library
from statquiz.authoring.quiz import read_quiz
from statquiz.authoring.source import Source
from statquiz.marking.marker import mark_question
from statquiz.marking.marks import Marks
from statquiz.papers.blueprint import Blueprint, Seat
from statquiz.papers.paper import Part, Student
from statquiz.reports.doubtful_keys import key_doubts
from statquiz.reports.observations import Observations, Seen, observe

QUESTIONS = ("conditional-table", "poll-interval", "interval-choice", "binomial-tail")
#: The ranges of `b`. A class gets about 35% to 85% of a usual part, and 15% to 35% of a hard one.
USUAL, HARD = (-2.0, 0.7), (0.7, 2.0)
_SLOPE, _PULL = (0.6, 2.0), (0.2, 0.8)
_BLANK, _STRAYS = 0.1, 4
_EXERCISE = """\
title: Trials
params:
  n: draw.integer(12, 30)
  p: draw.step(0.3, 0.5, 0.01)
  k: draw.integer(5, 8)
prompt: Of {{{{ n }}}} trials, each succeeds with chance {{{{ p }}}}. Take k = {{{{ k }}}}.
parts:
  planted: {{ask: Work it out., {part}, answer: '{answer}'}}
"""
_OPTIONS = "kind: choice, options: {up: It rises, down: It falls, same: It stays, none: No telling}"
#: The part, its right answer and the key that its author wrote. It has no known mistakes.
FAULTS = {
    "A count that is off by one": ("kind: count", "n - k + 1", "n - k"),
    "A tail that starts one too late": (
        "kind: probability",
        "1 - binomial_cdf(k - 1, n, p)",
        "1 - binomial_cdf(k, n, p)",
    ),
    "A wrong formula": ("kind: number", "sqrt(n * p * (1 - p))", "k * p"),
    "A wrong option": (_OPTIONS, "up", "down"),
}


@dataclass(frozen=True, slots=True)
class Answers:
    """What may be seen in one box. The first of the `wrong` ones is the attractive one."""

    right: Seen
    blank: Seen
    wrong: list[Seen]


def honest_papers(count: int) -> list[list[Answers]]:
    """The boxes of so many papers: the bank's questions, and each of `FAULTS` rightly keyed."""
    bank = _blueprint(QUESTIONS, {})
    own = [_own_papers(f"honest-{n}", fault, count) for n, fault in enumerate(FAULTS)]
    return [_boxes(bank, bank, bank, n) + [each[n][0] for each in own] for n in range(count)]


def with_fault(papers: Sequence[list[Answers]], fault: str) -> list[list[Answers]]:
    """The same papers with one more part, in the exercise `faulty`."""
    return [a + b for a, b in zip(papers, _own_papers("faulty", fault, len(papers)), strict=True)]


def _own_papers(id: str, fault: str, count: int) -> list[list[Answers]]:
    """Whether or not the key has the author's slip, that is the attractive wrong answer."""
    part, *answers = FAULTS[fault]
    true, slip = (_blueprint([id], {id: _EXERCISE.format(part=part, answer=a)}) for a in answers)
    return [_boxes(true, slip, slip if id == "faulty" else true, n) for n in range(count)]


def doubted(papers: Sequence[list[Answers]], size: int, seed: int, hard: int = 0) -> set[str]:
    """The exercises that have a key doubted in one class, on a quiz with so many `hard` parts."""
    chance, seen = random.Random(seed), Observations()
    boxes = range(len(papers[0]))
    hard_ones = chance.sample(boxes, hard)
    laws = [
        [chance.uniform(*each) for each in (_SLOPE, HARD if box in hard_ones else USUAL, _PULL)]
        for box in boxes
    ]
    for paper in chance.sample(papers, size):
        ability = chance.gauss(0, 1)
        answers = [_answer(box, ability, law, chance) for box, law in zip(paper, laws, strict=True)]
        seen.add(Student(""), "", answers)
    return {item.exercise for item in key_doubts(seen)}


def _answer(box: Answers, ability: float, law: list[float], chance: random.Random) -> Seen:
    slope, difficulty, pull = law
    if chance.random() < 1 / (1 + math.exp(slope * (difficulty - ability))):
        return box.right
    if chance.random() < _BLANK:
        return box.blank
    return box.wrong[0] if chance.random() < pull else chance.choice(box.wrong)


def _blueprint(questions: Sequence[str], own: Mapping[str, str]) -> Blueprint:
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name, "exercises", "own")).mkdir(parents=True)
        for id, text in own.items():
            (folder / f"{id}.yaml").write_text(text, "utf-8")
        library = Library(Path(name))
        quiz = read_quiz(Source("quiz", f"title: Q\nquestions: [{', '.join(questions)}]"), library)
        return Blueprint(quiz, {id: library.files(id) for id in questions}, "1")


def _boxes(true: Blueprint, slip: Blueprint, keyed: Blueprint, number: int) -> list[Answers]:
    seat, chance, boxes = Seat(str(number), Student(str(number))), random.Random(number), []
    paper = keyed.paper(seat)
    truths, slips = ((paper if b is keyed else b.paper(seat)).parts() for b in (true, slip))
    for question in paper.questions:
        for part in question.parts:
            truth, alone = next(truths), replace(question, parts=(part,))
            right = truth.key.accepted[0]
            wrong = [next(slips).key.accepted[0], *(each.targets[0] for each in part.key.mistakes)]
            wrong = [each for each in (*wrong, *_strays(truth, chance)) if each != right]
            typed = [kind_of(part.form).write(each, part.form) for each in (right, *wrong)]
            marks = (mark_question(alone, {part.label: t}, keyed.plan) for t in ("", *typed))
            sheet = replace(paper, questions=(alone,))
            blank, good, *bad = (observe(sheet, Marks(tuple(each)))[0] for each in marks)
            boxes.append(Answers(good, blank, bad))
    return boxes


def _strays(part: Part, chance: random.Random) -> list[Target]:
    """Any option, or numbers that are from half to twice the right ones."""
    if part.form.options:
        return [Target(options=(name,)) for name in sorted(o.name for o in part.form.options)]
    key, factors = part.key.accepted[0], (2 ** chance.uniform(-1, 1) for _ in range(_STRAYS))
    return [
        structs.replace(key, bands=tuple(Band(*[b.value * f] * 3) for b in key.bands))
        for f in factors
    ]


@click.command()
@click.option("--classes", default=1000, show_default=True)
@click.option("--first-seed", default=0, show_default=True)
def main(classes: int, first_seed: int) -> None:
    papers, sizes = honest_papers(400), (30, 300)
    seeds = range(first_seed, first_seed + classes)
    click.echo(f"Of {classes} classes of 30 and of 300, on {len(papers[0])} parts with right keys:")
    for name, hard in (("Usual parts", 0), ("Three hard parts", 3)):
        alarms = [sum(bool(doubted(papers, n, seed, hard)) for seed in seeds) for n in sizes]
        click.echo(f"  {name}: a false alarm in {alarms[0]} and {alarms[1]}")
    click.echo(f"Of {len(seeds[::5])} such classes, with one more part, whose key is wrong:")
    for fault in FAULTS:
        joined = with_fault(papers, fault)
        finds = [sum("faulty" in doubted(joined, n, seed) for seed in seeds[::5]) for n in sizes]
        click.echo(f"  {fault}: found in {finds[0]} and {finds[1]}")


if __name__ == "__main__":
    main()
