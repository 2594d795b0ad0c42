"""Draws docs/images/speed.svg from the first table in docs/performance.md."""
import re
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
COLOURS = ["#ffc83d", "#5aa9e6", "#7fc96b", "#c08ae0"]
LEFT, LONGEST, BAR = 90, 540, 13


def draw(table):
    heading, _, *rows = ([cell.strip(" *") for cell in line.split("|")[1:-1]] for line in table.splitlines())
    parts = [f'<text x="{LEFT}" y="26" font-size="14">CPU milliseconds a frame: shorter is better. '
             "Each scene has its own scale.</text>"]
    for place, (name, colour) in enumerate(zip(heading[1:], COLOURS)):
        parts.append(f'<text x="{LEFT + 130 * place}" y="48" font-size="13" fill="{colour}">■ {name}</text>')
    top = 64
    for scene, *cells in rows:
        bars = [(time, colour) for time, colour in zip(cells, COLOURS) if time]
        slowest = max(float(time) for time, _ in bars)
        parts.append(f'<text x="{LEFT - 10}" y="{top + 11}" font-size="13" text-anchor="end">{scene}</text>')
        for time, colour in bars:
            length = round(LONGEST * float(time) / slowest)
            parts.append(f'<rect x="{LEFT}" y="{top}" width="{length}" height="{BAR - 2}" fill="{colour}"/>'
                         f'<text x="{LEFT + length + 6}" y="{top + 10}">{time}</text>')
            top += BAR
        top += 12
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {top}" width="720" fill="#e8ecf4" '
                      'font-family="DejaVu Sans, sans-serif" font-size="11">',
                      f'<rect width="720" height="{top}" rx="8" fill="#1b2030"/>', *parts, "</svg>\n"])


if __name__ == "__main__":
    first_table = re.search(r"(?m)(^\|.*\n)+", (DOCS / "performance.md").read_text(encoding="utf-8"))[0]
    (DOCS / "images/speed.svg").write_text(draw(first_table), encoding="utf-8")
