"""What the tests of the Moodle and Canvas exports share."""

import statquiz
from classes import Course
from statquiz.platforms.lms import variants

AWKWARD = "a } b ~ c # d < e & f ]]> g {1:NUMERICAL:=5} &amp; = %50%"
BY_HAND = ("expression", "code", "text")


def awkward_exercise():
    """An exercise whose title, prompt, first option and feedback all read `AWKWARD`."""
    prose = AWKWARD.replace("&amp;", "\\&amp;")
    return (
        f"title: '{AWKWARD}'\nprompt: '{prose}'\nparts:\n  x:\n    kind: choice\n    ask: Pick.\n"
        f"    shuffle: false\n    answer: b\n"
        f"    options: {{a: {{text: '{prose}', feedback: '{prose}'}}, b: '= right &'}}\n"
    )


def exporter(target, module, folder, monkeypatch):
    """A function that exports a quiz, and gives the file, the notes and the variants in it."""
    monkeypatch.setattr(variants, "VARIANTS", 3)
    drawn = []

    def watched(*arguments):
        drawn.append(variants.variants(*arguments))
        return drawn[-1]

    def export(quiz, **exercises):
        course = Course.make(folder, quiz, exercises=exercises)
        course.build(versions=1)
        out = folder / ("out.xml" if target == "moodle" else "out.zip")
        done = statquiz.export(target, course.out, out=out)
        return out, " ".join((*done.notes, done.next_step)), drawn

    monkeypatch.setattr(module, "variants", watched)
    return export


def ends(target, index):
    band = target.bands[index]
    return [band.value + 0.999 * (end - band.value) for end in (band.low, band.value, band.high)]


def mistakes(part):
    named = (each for each in part.key.mistakes if "convention" not in each.name)
    return [target for mistake in named for target in mistake.targets]
