"""Reading the exports as Moodle and Canvas would, and marking by their rules.

Nothing here comes from statquiz. The rules are those of Moodle's `multianswer`, `numerical` and
`multichoice` question types, and of Canvas's QTI import and Classic Quizzes.
"""

import html
import re
import zipfile
from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from xml.dom import minidom

GAP = re.compile(r"\{(\d*):(NUMERICAL|MULTICHOICE_V|MULTIRESPONSE):(.*?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.DOTALL)


def below(node, tag):
    return node.getElementsByTagName(tag)


def text(node):
    return "".join(each.data for each in node.childNodes if each.nodeType != each.ELEMENT_NODE)


@dataclass
class Gap:
    weight: int
    kind: str
    alternatives: list  # of (fraction, answer, feedback)

    def number(self, value):
        """The first alternative within its tolerance wins."""
        for fraction, answer, feedback in self.alternatives:
            centre, tolerance = map(float, answer.split(":"))
            if abs(value - centre) <= tolerance + 1e-14 * max(abs(centre), tolerance):
                return fraction, feedback
        return 0, ""

    def ticks(self, picked):
        fractions = [each[0] for each in self.alternatives]
        if self.kind == "MULTIRESPONSE":
            fractions = [f / sum(f for f in fractions if f > 0) if f > 0 else f for f in fractions]
        return round(min(max(sum(fractions[index] for index in picked), 0), 1), 9)


def read_gaps(body):
    gaps = []
    for weight, kind, inside in GAP.findall(body):
        alternatives = []
        for piece in re.split(r"(?<!\\)~", inside):
            mark, answer, feedback = ALTERNATIVE.fullmatch(piece).groups("")
            fraction = 1 if mark == "=" else int(mark.strip("%") or 0) / 100
            alternatives.append((fraction, html.unescape(answer), html.unescape(feedback)))
        assert any(each[0] == 1 for each in alternatives)
        gaps.append(Gap(int(weight), kind, alternatives))
    return gaps


def read_moodle(path):
    """Each category's items, as (type, text, gaps, names of files)."""
    categories = {}
    for item in below(minidom.parse(str(path)), "question"):
        if item.getAttribute("type") == "category":
            items = categories[text(below(item, "text")[0])] = []
            continue
        body = text(below(below(item, "questiontext")[0], "text")[0])
        files = [each.getAttribute("name") for each in below(item, "file")]
        assert re.findall(r'@@PLUGINFILE@@/([^"]+)', body) == files
        items.append((item.getAttribute("type"), body, read_gaps(body), files))
    return categories


@dataclass
class Item:
    kind: str
    body: str
    ranges: list
    options: list  # of (text, whether it is right)

    def number(self, value):
        """Whether it passes once the browser has rounded it, and once the app has cut it off."""
        scale = re.search(r"multiply it by ([\d,]+)", self.body)
        typed = Decimal(f"{value:.12g}") * int(scale[1].replace(",", "") if scale else 1)
        kept = [typed.quantize(Decimal("0.0001"), way) for way in (ROUND_HALF_UP, ROUND_DOWN)]
        return [any(low <= each <= high for low, high in self.ranges) for each in kept]

    def ticks(self, picked):
        hits = sum(1 if self.options[index][1] else -1 for index in picked)
        several = self.kind == "multiple_answers_question"
        return max(hits, 0) / (sum(right for _, right in self.options) if several else 1)


def read_canvas(path):
    """Each group, as its points and its items."""
    with zipfile.ZipFile(path) as archive:
        manifest = minidom.parseString(archive.read("imsmanifest.xml"))
        files = [each.getAttribute("href") for each in below(manifest, "file")]
        assert sorted([*files, "imsmanifest.xml"]) == sorted(archive.namelist())
        root = minidom.parseString(archive.read(files[0]))
    groups = []
    for group in below(below(root, "section")[0], "section"):
        items = [_item(each) for each in below(group, "item")]
        assert all(name in files for i in items for name in re.findall(r'%24/([^"]+)', i.body))
        groups.append((float(text(below(group, "points_per_item")[0])), items))
    return groups


def _item(item):
    # Every listed number is right, whatever score its rule sets.
    lows, highs = ([Decimal(text(x)) for x in below(item, tag)] for tag in ("vargte", "varlte"))
    right = {
        text(each)
        for rule in below(item, "respcondition")
        if below(rule, "setvar")
        for each in below(rule, "varequal")
        if each.parentNode.tagName != "not"
    }
    options = [
        (text(below(label, "mattext")[0]), label.getAttribute("ident") in right)
        for label in below(item, "response_label")
        if below(label, "mattext")
    ]
    kind, body = text(below(item, "fieldentry")[0]), text(below(item, "mattext")[0])
    return Item(kind, body, list(zip(lows, highs, strict=True)), options)
