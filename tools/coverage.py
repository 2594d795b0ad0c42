"""Writes docs/coverage.md: what of XNA (Tests/Reference/surface.txt) the public headers have, as Doxygen reads them.

Fails if something is absent without a reason in tools/absent.txt, if a reason is unused or, with --check, if the page
is out of date.
"""
import re
import subprocess
import sys
import tempfile
from collections import defaultdict, namedtuple
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/coverage.md"

Declared = namedtuple("Declared", "name parameters required")  # In C++. A variable has None for parameters.
Wanted = namedtuple("Wanted", "label spellings parameters")  # In C#, with the names that C++ may give it.


def text_of(node):
    return "" if node is None else "".join(node.itertext())


def read_headers():
    """Maps each C++ type's full name to its public and protected members, the inherited ones included."""
    members = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        settings = f'@INCLUDE=docs/Doxyfile\nOUTPUT_DIRECTORY="{folder}"\nGENERATE_HTML=NO\nGENERATE_XML=YES\n' \
                   'EXTRACT_ALL=YES\nWARNINGS=NO\nWARN_IF_DOC_ERROR=NO\nWARN_AS_ERROR=NO\n'
        subprocess.run(["doxygen", "-"], input=settings.encode(), cwd=ROOT, check=True)
        files = [file for kind in ("class", "struct", "namespace") for file in Path(folder).glob(f"xml/{kind}*.xml")]
        compounds = [ElementTree.parse(file).find("compounddef") for file in files]
    for compound in compounds:
        owner = compound.findtext("compoundname")
        members[owner] += []
        for member in compound.iter("memberdef"):
            name = member.findtext("name").replace(" ", "")
            if member.get("kind") == "enum":
                members[f"{owner}::{name}"] = [Declared(v.findtext("name"), None, 0) for v in member.iter("enumvalue")]
            elif member.get("prot") != "private" and "=delete" not in member.findtext("argsstring", ""):
                parameters = member.findall("param")
                types = None if member.get("kind") == "variable" else [text_of(p.find("type")) for p in parameters]
                required = sum(p.find("defval") is None for p in parameters)
                if name == "operator==" and required == 1:
                    types, required = types * 2, 2  # The object itself is the first operand.
                if types is not None and not text_of(member.find("type")).replace("constexpr", "") and name.isalnum():
                    name = "new"
                members[owner].append(Declared(name, types, required))
    for compound in compounds:  # Doxygen misses constructors that are inherited from another namespace.
        for base in map(text_of, compound.findall("basecompoundref")):
            name, header = base.split("::")[-1], ROOT / "Framework/include" / compound.find("location").get("file")
            if f"using {name}::{name};" in header.read_text(encoding="utf-8"):
                members[compound.findtext("compoundname")] += [m for m in members[base] if m.name == "new"]
    return members


def split_list(text):
    """Splits at the commas that are outside brackets."""
    return [item.strip() for item in re.findall(r"(?:<[^>]*>|\[[^\]]*\]|[^,])+", text)]


def parse_member(line):
    """Yields a Wanted for each member or accessor on one line of the surface."""
    line = re.sub(r"^((protected|static|readonly|virtual|override|abstract|sealed|new) )+", "", line)
    if found := re.match(r"(prop\{(.*?)\}|field|const|event) (?:<[^>]*>|\S)+ (.*)", line):
        for name in split_list(found[3]):
            if name.startswith("this["):
                yield Wanted(name, ["operator[]"], None)
            else:
                yield Wanted(name, [name, f"get{name}Property", f"get{name}Static"], None)
                if found[2] == "get,set":
                    yield Wanted(f"{name} (set)", [name, f"set{name}Property"], None)
        return
    name, arguments, by_ref = re.search(r"(operator\S+?|\w+)(?:<\w+>)?\((.*)\)( \+ref)?", line).groups()
    types = [re.sub(r"^(ref|out|params) | \w+$", "", argument) for argument in split_list(arguments)]
    label = f"{name}({', '.join(types)})"
    renamed = {"implicit": ["new"], "GetEnumerator": ["begin"], "operator!=": ["operator!=", "operator=="]}
    yield Wanted(label, renamed.get(name, [name]), types)
    if by_ref:
        yield Wanted(label + " by reference", [name], types + ([] if line.startswith("void") else ["result"]))


def read_surface():
    """Maps each (namespace, type) to what it should have."""
    surface = {}
    for line in (ROOT / "Tests/Reference/surface.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("namespace"):
            namespace = line.split()[1]
        elif line.startswith("  "):
            wanted += parse_member(line.strip())
        elif found := re.match(r"(?:\w+ )*(?:class|struct|interface|enum) ([\w.]+)", line):
            name = found[1]
            wanted = [Wanted(value, [value], None) for value in re.findall(r"(\w+)=", line)]
            if not name.endswith(".Enumerator"):  # Iterators stand for these.
                surface[namespace, name] = wanted
    return surface


def accepts(declared, types, xna_types):
    """Whether a C++ function takes these C# arguments: as many, and XNA's own types in the same places."""
    counts = {len(types), len(types) + ("T[]" in types)}  # GPU data comes as a pointer and a count.
    if declared.parameters is None or not any(declared.required <= n <= len(declared.parameters) for n in counts):
        return False
    for theirs, ours in zip(types, declared.parameters):
        named = set(re.findall(r"\w+", theirs)) & xna_types
        if named and not re.search(rf"\b({'|'.join(named)}|[A-Z]|Item)\b", ours):
            return False
    return True


def is_present(wanted, declared, xna_types):
    if wanted.label == "new()" and not any(member.name == "new" for member in declared):
        return True  # The compiler writes this one.
    named = (member for member in declared if member.name in wanted.spellings)
    return any(wanted.parameters is None or accepts(member, wanted.parameters, xna_types) for member in named)


def read_reasons():
    """Maps each reason to its patterns."""
    reasons = defaultdict(list)
    for line in (ROOT / "tools/absent.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            reasons[reason].append(line.strip())
        elif line and not line.startswith("#"):
            reason = line
    return reasons


def compare():
    """Returns the summary's rows, the absent types and the absent members."""
    headers, surface = read_headers(), read_surface()
    xna_types = {name for _, name in surface}
    totals, absent_types, absent_members = defaultdict(lambda: [0, 0, 0, 0]), [], []
    for (namespace, name), wanted in surface.items():
        declared = headers.get(f"{namespace}.{name}".replace(".", "::"))
        row = totals[namespace.replace("Microsoft.Xna.", "")]
        row[1] += 1
        if declared is None:
            absent_types.append(name)
            continue
        missing = [f"{name}.{w.label}" for w in wanted if not is_present(w, declared, xna_types)]
        absent_members += missing
        row[0], row[2], row[3] = row[0] + 1, row[2] + len(wanted) - len(missing), row[3] + len(wanted)
    totals["**All**"] = [sum(column) for column in zip(*totals.values())]
    return totals, absent_types, absent_members


def reason_table(names, reasons, used, faults):
    """One row for each reason. A member that many types lack is named once."""
    groups = defaultdict(lambda: defaultdict(list))
    for name in names:
        match = next(((r, p) for r, patterns in reasons.items() for p in patterns if re.fullmatch(p, name)), None)
        if match:
            used.add(match[1])
            groups[match[0]][name.partition(".")[2] or name].append(name)
        else:
            faults.append(f"{name} is absent: add it, or give the reason in tools/absent.txt")
    rows = ["| Absent | Why, and what to use |", "|---|---|"]
    for reason, members in groups.items():
        cells = [f"`{member}` on {len(same)} types" if len(same) > 4 else ", ".join(f"`{name}`" for name in same)
                 for member, same in members.items()]
        rows.append(f"| {', '.join(cells)} | {reason} |")
    return "\n".join(rows)


def main():
    totals, absent_types, absent_members = compare()
    reasons, used, faults = read_reasons(), set(), []
    summary = "\n".join(f"| {name} | {row[0]} of {row[1]} | {row[2]} of {row[3]} |" for name, row in totals.items())
    page = f"""# Coverage of XNA

`python3 tools/coverage.py` writes this page. It compares the public headers with
[XNA 4.0's surface as FNA exposes it](../Tests/Reference/surface.txt). Each overload, getter, setter and enum value
counts as one member. A function is present if its name, its number of arguments and their XNA types match.

| Namespace | Types | Members of those types |
|---|---|---|
{summary}

## Absent types

{reason_table(absent_types, reasons, used, faults)}

## Absent members of the types that exist

{reason_table(absent_members, reasons, used, faults)}
"""
    faults += [f"tools/absent.txt: nothing absent matches {p}" for ps in reasons.values() for p in ps if p not in used]
    if "--check" not in sys.argv:
        PAGE.write_text(page, encoding="utf-8")
    elif not PAGE.exists() or PAGE.read_text(encoding="utf-8") != page:
        faults.append("docs/coverage.md is out of date: run python3 tools/coverage.py")
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main())
