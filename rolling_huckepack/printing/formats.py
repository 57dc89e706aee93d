"""Sheets as PDF and as SVG, both at true size."""

import io
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from rolling_huckepack.core import language
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.printing.sheet import (
    SHARE_BEFORE,
    Pen,
    Polyline,
    Rectangle,
    Shape,
    Sheet,
    Text,
    Window,
    width_of,
)

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

MM = 72 / 2.54 * 0.1  # in points


@long_job()
def pdf(sheets: Sequence[Sheet], title: str) -> bytes:
    from reportlab.pdfgen.canvas import Canvas

    from rolling_huckepack.printing.fonts import READING

    file = io.BytesIO()
    size = sheets[0].width * MM, sheets[0].height * MM
    # `invariant` leaves out the date, so that the same board gives the same file.
    canvas = Canvas(file, size, invariant=True, bottomup=False, lang=language.chosen().code)
    canvas.setTitle(title)
    canvas.setAuthor("Rolling Huckepack")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")  # the fields must stay big enough for the dice
    for sheet in sheets:
        _paint_page(canvas, sheet)
        canvas.showPage()
    with READING:
        canvas.save()
    return file.getvalue()


def _paint_page(canvas: "Canvas", sheet: Sheet) -> None:
    canvas.scale(MM, MM)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    for shape in sheet.shapes:
        _paint(canvas, shape)


def _paint(canvas: "Canvas", shape: Shape) -> None:
    give_way()
    path = canvas.beginPath()
    match shape:
        case Text():
            _write(canvas, shape)
            return
        case Window(frame, left, top, shapes):
            canvas.saveState()
            path.rect(frame.x, frame.y, frame.width, frame.height)
            canvas.clipPath(path, stroke=0)
            canvas.translate(frame.x - left, frame.y - top)
            for inner in shapes:
                _paint(canvas, inner)
            canvas.restoreState()
            _paint(canvas, frame)
            return
        case Rectangle(x, y, width, height, radius):
            path.roundRect(x, y, width, height, radius)
        case Polyline(points):
            path.moveTo(*points[0])
            for point in points[1:]:
                path.lineTo(*point)
    pen = shape.pen
    canvas.setStrokeColor(pen.stroke or "black")
    canvas.setFillColor(pen.fill or "black")
    canvas.setLineWidth(pen.width)
    canvas.setDash(list(pen.dash))
    canvas.drawPath(path, stroke=bool(pen.stroke), fill=bool(pen.fill))


def _write(canvas: "Canvas", text: Text) -> None:
    from rolling_huckepack.printing.fonts import font, lacking

    shift = SHARE_BEFORE[text.align] * width_of(text.text, text.size, text.bold)
    canvas.setFillColor(text.colour)
    canvas.setFont(font(text.bold), text.size)
    if letters := lacking(text.text, text.bold):
        warnings.warn(
            _("The PDF's font lacks {letters}, and prints squares.", letters=quoted(letters)), stacklevel=1
        )
    # Searching, copying and screen readers get such letters all the same.
    canvas.addLiteral(f"/Span <</ActualText <FEFF{text.text.encode('utf-16-be').hex()}>>> BDC")
    canvas.drawString(text.x - shift, text.y, text.text)
    canvas.addLiteral("EMC")


@long_job()
def svg(sheets: Sequence[Sheet], title: str) -> str:
    """Returns the sheets as one SVG picture, one below the other."""
    width, height = sheets[0].width, sheets[0].height
    root = _add(
        None,
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width:g}mm",
        height=f"{height * len(sheets):g}mm",
        viewBox=f"0 0 {width:g} {height * len(sheets):g}",
        font_family="Helvetica, Arial, 'Liberation Sans', sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    _add(root, "title").text = title
    for number, sheet in enumerate(sheets):
        page = _add(root, "g", transform=f"translate(0 {number * height:g})")
        _add(page, "rect", width=width, height=height, fill="#ffffff")
        for shape in sheet.shapes:
            _append(page, shape)
    # Plain ASCII is right in whichever encoding it is saved.
    return ElementTree.tostring(root).decode("ascii")


def _append(parent: ElementTree.Element, shape: Shape) -> None:
    give_way()
    match shape:
        case Text(x, y, text, size, bold, align, colour):
            style = {"font_weight": "bold" if bold else "normal", "text_anchor": align, "fill": colour}
            _add(parent, "text", x=x, y=y, font_size=size, **style).text = text
        case Window(frame, left, top, shapes):
            place = {"x": frame.x, "y": frame.y, "width": frame.width, "height": frame.height}
            inside = _add(
                parent, "svg", viewBox=f"{left:g} {top:g} {frame.width:g} {frame.height:g}", **place
            )
            for inner in shapes:
                _append(inside, inner)
            _append(parent, frame)
        case Rectangle(x, y, width, height, radius, pen):
            _add(parent, "rect", x=x, y=y, width=width, height=height, rx=radius, **_styled(pen))
        case Polyline(points, pen):
            _add(parent, "polyline", points=" ".join(f"{x:.2f},{y:.2f}" for x, y in points), **_styled(pen))


def _styled(pen: Pen) -> dict[str, str | float]:
    dashes = {"stroke_dasharray": " ".join(map(str, pen.dash))} if pen.dash else {}
    return {"fill": pen.fill or "none", "stroke": pen.stroke or "none", "stroke_width": pen.width, **dashes}


def _add(parent: ElementTree.Element | None, tag: str, /, **values: str | float) -> ElementTree.Element:
    written = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
        for name, value in values.items()
    }
    return (
        ElementTree.Element(tag, written) if parent is None else ElementTree.SubElement(parent, tag, written)
    )
