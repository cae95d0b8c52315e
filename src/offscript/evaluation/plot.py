"""The confusion matrix as an SVG picture."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from offscript.evaluation.scores import Confusion

CELL, LETTER, MARGIN = 22, 7, 30
LONGEST_NAME = 40
RIGHT, WRONG = "#1b7837", "#c51b2d"


def confusion_svg(confusions: Sequence[Confusion]) -> bytes:
    """A row for each label and a column for each answer. A cell is as dark as its share of its row."""
    names = sorted({name for one in confusions for name in (one.label, one.predicted)})
    shown = {name: "".join(filter(str.isprintable, name))[:LONGEST_NAME] for name in names}
    edge = MARGIN + LETTER * max(map(len, shown.values()), default=0)
    places = {name: edge + CELL * index for index, name in enumerate(names)}
    size = edge + CELL * len(names) + MARGIN
    totals = Counter[str]()
    for one in confusions:
        totals[one.label] += one.count

    svg = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": str(size),
            "height": str(size),
            "font-family": "sans-serif",
            "font-size": "11",
        },
    )
    _add(svg, "rect", width=size, height=size, fill="white")
    _add(svg, "text", "Rows: labels. Columns: answers.", x=4, y=14)
    for name, at in places.items():
        _add(svg, "text", shown[name], x=edge - 6, y=at + 15, text_anchor="end")
        _add(svg, "text", shown[name], transform=f"translate({at + 15} {edge - 6}) rotate(-90)")
        _add(svg, "path", d=f"M{edge} {at}H{size - MARGIN}M{at} {edge}V{size - MARGIN}", stroke="#e4e4e4")
    for one in confusions:
        x, y, share = places[one.predicted], places[one.label], one.count / totals[one.label]
        cell, colour = _add(svg, "g"), RIGHT if one.label == one.predicted else WRONG
        _add(cell, "title", f"{shown[one.label]} taken for {shown[one.predicted]}: {one.count}")
        _add(
            cell,
            "rect",
            x=x,
            y=y,
            width=CELL,
            height=CELL,
            fill=colour,
            fill_opacity=f"{0.15 + 0.6 * share:.2f}",
        )
        _add(cell, "text", str(one.count), x=x + CELL // 2, y=y + 15, text_anchor="middle", font_size=9)
    picture: bytes = tostring(svg, "utf-8")
    return picture


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    child = SubElement(
        parent, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    )
    child.text = text
    return child
