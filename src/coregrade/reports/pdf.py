"""A case, or one specimen of it, as a PDF."""

import io
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from fpdf import FPDF, FontFace
from PIL import Image

from coregrade.clinical.classes import CANCER
from coregrade.pages.colours import GRADE_NAMES, css_colour
from coregrade.reports import wording
from coregrade.reports.case import CaseReport, SpecimenReport
from coregrade.reports.pictures import Picture
from coregrade.reports.sites import Place, place_of

_INK, _QUIET, _WARNING = "#1c2430", "#5a6575", "#b3261e"
_GROUP_FILLS = ("#ffffff", "#fde7c8", "#fbc98b", "#f4a259", "#bf4a22", "#7d2013")
_MAP_MM = 64
_PICTURE_MM = 42

Pictures = Callable[[SpecimenReport], Iterable[Picture]]


def report_pdf(
    report: CaseReport, pictures: Pictures, warning: str | None, only: SpecimenReport | None = None
) -> bytes:
    """`warning` is put on every page, as an unsigned report's standing is."""
    pdf = _Pages(report, warning or (None if report.signature else wording.standing_text(report)))
    pdf.add_page()
    pdf.title_line("Prostate biopsy report", 17)
    about = [("Patient", report.patient), ("Session", report.accession), ("Biopsy date", str(report.biopsy_date or ""))]
    about += [("Status", wording.standing_text(report)), *([] if only else wording.case_items(report))]
    top = pdf.y
    pdf.site_map([only] if only else report.specimens, pdf.w - pdf.r_margin - _MAP_MM, top)
    pdf.set_y(top)
    pdf.items([item for item in about if item[1]], pdf.epw - _MAP_MM - 6)
    pdf.set_y(max(pdf.y, top + _MAP_MM + 4) if pdf.page == 1 else pdf.y)
    if not only:
        pdf.items([(_title(one), wording.diagnosis_text(one)) for one in report.specimens], pdf.epw)
    for specimen in [only] if only else report.specimens:
        if pdf.will_page_break(45):
            pdf.add_page()
        pdf.title_line(_title(specimen), 12)
        pdf.items(wording.specimen_items(specimen), pdf.epw)
        for picture in pictures(specimen):
            pdf.picture(picture)
    return bytes(pdf.output())


def _title(specimen: SpecimenReport) -> str:
    return f"{specimen.name}: {specimen.site}" if specimen.site else specimen.name


class _Pages(FPDF):
    def __init__(self, report: CaseReport, warning: str | None) -> None:
        super().__init__()
        self._report, self._warning = report, warning
        spec = find_spec("matplotlib")
        assert spec and spec.origin
        for style, name in (("", "DejaVuSans"), ("B", "DejaVuSans-Bold")):
            self.add_font("sans", style, Path(spec.origin).parent / f"mpl-data/fonts/ttf/{name}.ttf")
        self.set_margins(18, 16)
        self.set_auto_page_break(True, 22)
        self.alias_nb_pages(None)  # type: ignore[arg-type]  # Or "{nb}" in a comment would become a number.
        self.set_title("Prostate biopsy report")

    def header(self) -> None:
        if self._warning:
            self._pen(9, _WARNING, "B")
            self.multi_cell(0, 5, self._warning, border=1, padding=2, align="L", new_x="LMARGIN", new_y="NEXT")
            self.ln(2)

    def footer(self) -> None:
        self.set_y(-17)
        self._pen(7, _QUIET)
        who = self._drawable(f"{self._report.patient[:40]} · {self._report.accession[:40]}")
        made = f"coregrade, model {self._report.model[:12]}. For research use. Not a medical device."
        self.multi_cell(0, 4, f"{who} · page {self.page}\n{made}", align="L")

    def title_line(self, text: str, size: int) -> None:
        self.ln(4)
        self._pen(size, _INK, "B")
        self.multi_cell(0, size / 2, self._drawable(text), align="L", new_x="LMARGIN", new_y="NEXT")
        self.ln(1)

    def items(self, items: Sequence[tuple[str, str]], width: float) -> None:
        """A long text is split into rows, since a row can't cross pages."""
        self._pen(8.5, _INK)
        self.set_fill_color("#ffffff")  # A table fills its cells with the last colour used.
        layout = {"borders_layout": "NONE", "text_align": "LEFT", "v_align": "TOP", "align": "LEFT", "line_height": 4.8}
        with self.table(width=width, col_widths=(45, width - 45), first_row_as_headings=False, **layout) as table:
            for title, text in items:
                lines = self.multi_cell(width - 47, text=self._drawable(text), dry_run=True, output="LINES")
                for number, line in enumerate(lines):  # type: ignore[arg-type]
                    row = table.row()
                    row.cell("" if number else self._drawable(title), style=FontFace(color=_QUIET))
                    row.cell(str(line))

    def picture(self, picture: Picture) -> None:
        both = Image.alpha_composite(Image.fromarray(picture.pixels).convert("RGBA"), Image.fromarray(picture.overlay))
        both = both.transpose(Image.Transpose.ROTATE_90) if both.height > both.width else both
        both.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=85)
        width = min(self.epw, _PICTURE_MM * both.width / both.height)
        if self.will_page_break(width * both.height / both.width + 8):
            self.add_page()
        self.ln(1)
        self.image(jpeg, w=width, x=self.l_margin)
        bar_mm = width * picture.scale_bar_um / max(picture.box_um.size)
        self._key(self.l_margin, bar_mm, _INK, f"{picture.scale_bar_um / 1000:g} mm", 0.6)
        for grade in CANCER:
            self._key(self.x + 3, 2.4, css_colour(grade), GRADE_NAMES[grade], 2.4)
        self.ln(5)

    def site_map(self, specimens: Sequence[SpecimenReport], left: float, top: float) -> None:
        """Each placed specimen is a disc with its name and grade group."""
        centre, turn = left + _MAP_MM / 2, np.linspace(0, 2 * np.pi, 90)
        x, y = centre + np.sin(turn) * (31 + 4 * np.cos(turn)), top + 28 - 24 * np.cos(turn)
        self.set_draw_color(_QUIET)
        self.set_fill_color("#f5f6f8")
        self.polygon(list(zip(x.tolist(), y.tolist(), strict=True)), style="DF")
        self._pen(7, _QUIET)
        for text, at_x, at_y in (("Base", 0, 2), ("Apex", 0, 55.5), ("Right", -27, 52), ("Left", 27, 52)):
            self._centred(text, centre + at_x, top + at_y)
        places: dict[Place | None, list[SpecimenReport]] = {}
        for specimen in specimens:
            places.setdefault(place_of(specimen.site or "") or place_of(specimen.name), []).append(specimen)
        if unplaced := places.pop(None, []):
            self._centred(f"{len(unplaced)} with no site on this map", centre, top + 63)
        self._centred("GG: grade group", centre, top + 59.5)
        for place, own in places.items():
            assert place
            spread = (12.5, 13.5, 10.6)[place.row]
            self._disc(own, centre + (place.column - np.sign(place.column) / 2) * spread, top + 15.5 + 12 * place.row)

    def _disc(self, specimens: Sequence[SpecimenReport], x: float, y: float) -> None:
        group = max(one.grade_group or 0 for one in specimens)
        marks = [wording.SHORT_DIAGNOSES.get(one.findings.diagnosis, "?") for one in specimens]
        self.set_fill_color(_GROUP_FILLS[group])
        self.circle(x, y, 5.1, "DF")
        self._pen(6, "#ffffff" if group > 3 else _INK, "B")
        self._centred(self._drawable(",".join(one.name for one in specimens))[:5], x, y - 0.6)
        self._pen(5.5, "#ffffff" if group > 3 else _INK)
        self._centred(f"GG {group}" if group else marks[0] if len(set(marks)) == 1 else "mixed", x, y + 2.2)

    def _key(self, x: float, width: float, colour: str, text: str, height: float) -> None:
        self._pen(7, _QUIET)
        self.set_fill_color(colour)
        self.rect(x, self.y + 2.5 - height / 2, width, height, "F")
        self.set_x(x + width)
        self.cell(h=5, text=text)

    def _centred(self, text: str, x: float, y: float) -> None:
        self.text(x - self.get_string_width(text) / 2, y, text)

    def _pen(self, size: float, colour: str, style: str = "") -> None:
        self.set_font("sans", style, size)
        self.set_text_color(colour)

    def _drawable(self, text: str) -> str:
        """A character that the font lacks is shown as its code, and never dropped from a name."""
        known = self.current_font.cmap  # type: ignore[union-attr]
        return "".join(one if ord(one) in known or one == "\n" else f"<U+{ord(one):04X}>" for one in text.expandtabs(4))
