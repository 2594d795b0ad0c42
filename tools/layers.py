"""Checks that each layer includes only the layers above it, and that each dependency stays in its own place."""
import re
import sys
from pathlib import Path

FRAMEWORK = Path(__file__).resolve().parent.parent / "Framework"
LAYERS = "System Math Platform Input Camera Formats Graphics Audio Content Storage Game Toolkit".split()

# A source's layer is its folder. A public header's is the first row that matches here; failing that, the layer of the
# source with the same name; failing that, Toolkit.
XNA = "Microsoft/Xna/Framework/"
PUBLIC_HEADERS = [
    ("System", r"System/|Vantage/(Xna|Detail/(Flags|Wrap))\."),
    ("Math", XNA + r"Graphics/Viewport|Vantage/(RectangleF|Detail/VectorOperations)\."),
    ("Input", XNA + r"Input/|Vantage/(Input|TextInput)\."),
    ("Camera", r"Vantage/(Easing|FollowSettings|ShakeSettings|Detail/Tween)\."),
    ("Formats", r"Vantage/(AtlasData|Tile)\."),
    ("Graphics", XNA + r"Graphics/|Vantage/(FrameStatistics|Quads|Detail/(Elements|NamedCollection))\."),
    ("Audio", XNA + r"(Audio|Media)/|Vantage/Audio\."),
    ("Content", XNA + r"(Content/|TitleContainer)|Vantage/(\w+Loaders?|Detail/Asset)\."),
    ("Storage", XNA + r"Storage/"),
    ("Game", XNA + r"(\w*Game|\w*Device|FrameworkDispatcher|IDrawable|IUpdateable|LaunchParameters)|Vantage/GameOptions"),
    ("Math", XNA),
]

# What is recognised, by what pattern, and the only files that may hold it.
CONFINED = [
    ("OpenGL", r"SDL_opengl|<(GL|GLES\d?|EGL|OpenGL)/|\bgl[A-Z]\w+\(|\bGL_[A-Z]|\bGL(u?int|enum|sizei)\b", r"src/Graphics/GL/"),
    ("SDL", r"\bSDL_(?!opengl)\w|<SDL[.2]", r"src/Platform/"),
    ("OpenAL", r"<(AL/|OpenAL/|alc?\.h|alext\.h)", r"src/Audio/"),
    ("a header that is not standard C++", r"#\s*include <[^>]*[./]", r"src/(?!Toolkit/)"),
]


def code_of(path):
    """A file's text without its comments."""
    return re.sub(r"//.*", "", path.read_text(encoding="utf-8"))


FILES = {path.relative_to(FRAMEWORK).as_posix(): code_of(path) for path in sorted(FRAMEWORK.rglob("*.?pp"))}
SOURCE_LAYERS = {Path(name).stem: name.split("/")[1] for name in FILES if name.endswith(".cpp")}


def layer_of(name):
    top, path = name.split("/", 1)
    if top == "src":
        return path.split("/")[0]
    listed = (layer for layer, pattern in PUBLIC_HEADERS if re.match(pattern, path))
    return next(listed, SOURCE_LAYERS.get(Path(name).stem, "Toolkit"))


def include_fault(name, header):
    target = next((top + header for top in ("include/", "src/") if top + header in FILES), None)
    if not target:
        return "is not a path from Framework/include or Framework/src"
    layer, other = layer_of(name), layer_of(target)
    if LAYERS.index(other) > LAYERS.index(layer):
        return f"is in {other}, which {layer} may not use"
    if target.startswith("src/"):
        if name.startswith("include/"):
            return "is private"
        decodes = other == "Formats" and name.endswith("Loader.cpp")
        if layer == "Toolkit" and other not in ("System", "Toolkit") and not decodes:
            return "is private, and Toolkit is built on the public API"
    return None


def faults():
    for name, code in FILES.items():
        for header in re.findall(r'#\s*include "(.*)"', code):
            if fault := include_fault(name, header):
                yield f'Framework/{name}: "{header}" {fault}'
        without_strings = re.sub(r'"(\\.|[^"\\\n])*"', "", code)
        for what, pattern, place in CONFINED:
            if not re.match(place, name) and (found := re.search(pattern, without_strings)):
                yield f"Framework/{name}: may not name {what} ({found[0]})"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
