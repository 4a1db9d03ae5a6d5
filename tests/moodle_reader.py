"""Reading an export as Moodle would, and marking by its rules.

Nothing here comes from statquiz. The rules are those of Moodle's `multianswer`, `numerical` and
`multichoice` question types.
"""

import base64
import html
import re
from dataclasses import dataclass
from xml.etree.ElementTree import TreeBuilder
from xml.parsers import expat

GAP = re.compile(
    r"\{(\d*):(NUMERICAL|MULTICHOICE_V|MULTICHOICE|MULTIRESPONSE):(.*?)(?<!\\)\}", re.DOTALL
)
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.DOTALL)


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

    @property
    def correct_answer(self):
        """What Moodle shows after "The correct answer is"."""
        return next(answer for fraction, answer, _ in self.alternatives if fraction == 1)

    def choose(self, letters):
        """The mark for choosing the options with these letters, in whatever way they are asked."""
        if self.kind == "MULTICHOICE":
            return next(f for f, answer, _ in self.alternatives if answer == ", ".join(letters))
        shown = [words(answer)[0] for _, answer, _ in self.alternatives]
        picked = [shown.index(letter) for letter in letters]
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


def words(markup):
    """The text that a browser shows."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


@dataclass
class Item:
    kind: str
    name: str
    body: str
    gaps: list
    files: dict


def read_moodle(path):
    """Each category's items, by the category's path."""
    categories = {}
    for node in _parsed(path):
        if node.get("type") == "category":
            items = categories[node.findtext("category/text")] = []
            continue
        name, body = node.findtext("name/text"), node.findtext("questiontext/text")
        files = {f.get("name"): base64.b64decode(f.text) for f in node.findall("questiontext/file")}
        assert set(re.findall(r'@@PLUGINFILE@@/([^"]+)', body)) == set(files)
        items.append(Item(node.get("type"), name, body, read_gaps(body), files))
    return categories


def _parsed(path):
    """Moodle drops every piece of text that its XML parser hands over as only white space."""
    tree, parser = TreeBuilder(), expat.ParserCreate()
    in_cdata = []
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.StartCdataSectionHandler = lambda: in_cdata.append(True)
    parser.EndCdataSectionHandler = in_cdata.clear
    parser.CharacterDataHandler = lambda data: (in_cdata or data.strip()) and tree.data(data)
    parser.Parse(path.read_bytes(), True)
    return tree.close()
