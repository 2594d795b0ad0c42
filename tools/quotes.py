"""Checks that the README and the samples' pages quote only code that compiles, and that no page has a broken link.

A ```cpp block on a sample's page is a run of lines from its code, at any indentation; a line "// ..." skips ahead.
One in the README is either such a run from any sample or the starter project, or a whole program, which is compiled.
"""
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = sorted(ROOT.glob("Samples/*/Main.cpp"))


def read(path):
    return path.read_text(encoding="utf-8")


def bare_lines(code):
    return "\n" + "".join(line.strip() + "\n" for line in code.splitlines() if line.strip())


def is_quoted(block, source):
    runs = (re.escape(bare_lines(run)[1:]) for run in re.split(r"(?m)^\s*// \.\.\.$", block))
    return re.search("\n" + r"(?:.*\n)*?".join(runs), bare_lines(read(source))) is not None


def compiles(block):
    command = ["c++", "-std=c++20", "-fsyntax-only", "-I", ROOT / "Framework/include", "-x", "c++", "-"]
    return "int main(" in block and subprocess.run(command, input=block.encode()).returncode == 0


def quote_faults(page, sources):
    text = read(page)
    for block in re.finditer(r"(?ms)^ *```(?:cpp|c\+\+)\n(.*?)^ *```", text):
        if not any(is_quoted(block[1], source) for source in sources) and not compiles(block[1]):
            line = text.count("\n", 0, block.start()) + 1
            yield f"{page.relative_to(ROOT)}:{line}: this block is not in the code that it quotes"


def link_faults(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", read(page))
    for target in re.findall(r"\]\((?!\w+:)([^)#\s]+)", prose):
        if not (page.parent / unquote(target)).exists():
            yield f"{page.relative_to(ROOT)}: the link to {target} is broken"


def faults():
    for main in SAMPLES:
        missing = [name for name in ("README.md", "screenshot.png", "demo.replay") if not main.with_name(name).exists()]
        if missing:
            yield f"{main.parent.relative_to(ROOT)}: lacks {', '.join(missing)}"
        else:
            yield from quote_faults(main.with_name("README.md"), list(main.parent.glob("*.?pp")))
    for page in ROOT.glob("README.md"):
        yield from quote_faults(page, [*SAMPLES, ROOT / "tools/Starter/Main.cpp"])
    for pattern in ("*.md", "docs/*.md", "Content/*.md", "Samples/**/*.md", "Tests/**/*.md"):
        for page in sorted(ROOT.glob(pattern)):
            yield from link_faults(page)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
