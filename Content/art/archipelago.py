"""A tileset of sea and islands, and a Tiled map that uses it."""

import math
import random
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from .canvas import Canvas, Shape, around, box, circle, ellipse, line, polygon, union
from .palette import (BARK, CORAL, CREAM, DEEP, DUNE, FOAM, GRASS, LEAF, PLUM, SAND, SEA, SHALLOW, SLATE, STONE,
                      SUN, WHITE, WOOD, dark, light, mix)

SIDE, COLUMNS, FRAMES = 64, 16, 6
FOLDER = Path(__file__).resolve().parent.parent / "Maps"
OPEN_SEA = mix(DEEP, SEA, 0.45)
FULL = 15
PROPS = {"palm": (96, 112), "tree": (96, 112), "bush": (56, 48), "rock": (64, 48), "hut": (128, 120),
         "lighthouse": (96, 192), "chest": (56, 48), "crab": (56, 44)}


@dataclass
class Chart:
    """All that is particular to one map. Lengths are in cells."""
    name: str
    title: str
    size: tuple
    islands: list  # Middle and radius.
    details: dict  # Tile names by cell.
    landmarks: list  # Kind, name and foot.
    places: list  # Class, name and point.
    clearing: tuple  # Nothing grows here.
    reefs: float = 0  # The chance of one in each cell off a coast.
    clouds: int = 0

    def inland(self, x, y):
        """How many cells a point is from the coast; negative at sea."""
        bays = 0.7 * math.sin(x * 0.8 + math.sin(y * 0.5) * 2) + 0.5 * math.cos(y * 0.9 + x * 0.3)
        return max(radius - math.hypot(x - cx, (y - cy) * 1.2) for cx, cy, radius in self.islands) + bays


GULL_ISLANDS = Chart(
    "archipelago", "The Gull Islands", (64, 48),
    islands=[(30, 22, 7.5), (36, 19, 5), (12, 11, 5.5), (52, 9, 4.5), (53, 34, 6), (12, 36, 5), (18, 39, 3.4),
             (34, 40, 3), (29, 6, 2.6), (44, 28, 2), (19, 25, 2)],
    details={**{(31, y): "planks" for y in range(27, 31)},
             **{cell: "buoy" for cell in [(29, 32), (35, 31), (42, 12), (21, 17), (44, 38)]}},
    landmarks=[("hut", "harbour", 30, 25.6), ("hut", "", 27.4, 24.2), ("lighthouse", "lighthouse", 34.6, 25),
               ("lighthouse", "", 12, 10), ("hut", "", 54, 34), ("chest", "", 52, 9), ("chest", "", 12, 36),
               ("chest", "", 34, 40), ("chest", "", 29, 6.3), ("crab", "", 28.6, 27.3)],
    places=[("", "start", 33, 30)], clearing=(31.5, 27), reefs=0.04, clouds=24)


def region(corners, level):
    """Where a tile is above a level, if its corners (bits 1, 2, 4, 8 in reading order) are 1 and the others 0."""
    def height(x, y):
        u, v = (0.5 - math.cos(math.pi * at / SIDE) / 2 for at in (x, y))
        weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
        ripple = 0.025 * math.sin(math.tau * (x + y) / SIDE) + 0.015 * math.sin(math.tau * (x - 2 * y) / SIDE)
        return sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1) + ripple

    return Shape(lambda x, y: (level - height(x, y)) * 42, (0, 0, SIDE, SIDE))


def wave(c, x, y, strength, colour):
    if strength > 0.05:
        c.fill(line([(x + i, y + 1.8 * math.cos(i * 0.55)) for i in range(-11, 12)], 1.1), colour, strength)


def sea(variant, phase):
    c = Canvas(SIDE, SIDE, OPEN_SEA)
    x, y = [(20, 16), (42, 44), (26, 50)][variant]
    wave(c, x + 3 * math.sin(phase), y, 0.35 - 0.3 * math.cos(phase + variant * 2), SHALLOW)
    return c


def shallows(corners):
    c = Canvas(SIDE, SIDE)
    c.fill(region(corners, 0.22), SEA)
    c.fill(region(corners, 0.55), mix(SEA, SHALLOW, 0.5))
    return c


def sand(corners, phase):
    c = Canvas(SIDE, SIDE)
    tide = math.sin(phase) * 0.04
    c.fill(region(corners, 0.09), SHALLOW)
    c.fill(region(corners, 0.2 + tide) - region(corners, 0.24 + tide), FOAM, 0.4 + 0.3 * math.cos(phase))
    c.fill(region(corners, 0.37 + tide), FOAM)
    c.fill(region(corners, 0.48 + tide / 2), DUNE)
    c.fill(region(corners, 0.64), SAND)
    for x, y in [(9, 14), (40, 8), (54, 35), (22, 44), (45, 56)]:
        c.fill(ellipse(x, y, 1.8, 1.2) & region(corners, 0.75), DUNE)
    return c


def grass(corners):
    c = Canvas(SIDE, SIDE)
    top = region(corners, 0.45)
    c.fill(top.moved(0, 3) & region(corners, 0.1), DUNE)
    c.fill(top, LEAF)
    c.fill(region(corners, 0.52) & top.moved(0, -4), GRASS)
    return c


def tufts(flowers=None):
    c = Canvas(SIDE, SIDE)
    for x, y in [(14, 22), (46, 30), (26, 52)]:
        for lean in (-4, 0, 4):
            c.fill(line([(x + lean / 2, y), (x + lean, y - 7 + abs(lean) / 2)], 0.9), LEAF)
        if flowers:
            c.fill(union(circle(*at, 2.3) for at in around(x, y - 9, [3], 5)), flowers)
            c.fill(circle(x, y - 9, 1.8), SUN)
    return c


def starfish():
    c = Canvas(SIDE, SIDE)
    c.solid(polygon(around(30, 32, [9, 3.6], 10, 0.3), 1), CORAL, 1, 2)
    return c


def planks():
    c = Canvas(SIDE, SIDE)
    c.fill(box(0, 0, SIDE, SIDE), BARK)
    for row in range(4):
        c.fill(box(1, row * 16 + 1, 62, 14, 2), light(WOOD, 0.06 * (row * 3 % 4)))
        c.fill(box(3, row * 16 + 2, 58, 1.5), CREAM, 0.25)
        for x in (7, 57):
            c.fill(circle(x, row * 16 + 8, 1.3), BARK)
    return c


def afloat(phase):
    c = Canvas(SIDE, SIDE)
    ring = ellipse(32, 44, 23 + 2.5 * math.sin(phase), 12 + 1.5 * math.sin(phase))
    c.fill(ring, SHALLOW, 0.5)
    c.fill(ring - ring.grown(-2), FOAM, 0.8)
    return c


def reef(phase):
    c = afloat(phase)
    c.solid(polygon([(16, 45), (20, 28), (31, 17), (41, 24), (48, 45), (33, 50)], 1), SLATE)
    c.fill(polygon([(21, 29), (31, 19), (35, 29), (26, 38)], 0.5), STONE)
    return c


def buoy(phase):
    c = afloat(phase)
    lean, lift = 3 * math.sin(phase), 1.5 * math.cos(phase)
    c.solid(ellipse(32, 42 + lift, 13, 6.5), dark(CORAL, 0.1))
    tower = polygon([(25, 41 + lift), (29 + lean, 18 + lift), (35 + lean, 18 + lift), (39, 41 + lift)], 1)
    c.solid(tower, CORAL, shade=0)
    c.fill(tower & box(0, 26 + lift, SIDE, 7), CREAM)
    c.solid(circle(32 + lean * 1.2, 14 + lift, 4), SUN, shade=0)
    return c


def cloud():
    c = Canvas(288, 144)
    puffs = [(56, 88, 36), (104, 62, 46), (166, 56, 42), (222, 82, 40), (146, 94, 38)]
    shape = union(circle(*puff) for puff in puffs)
    c.fill(shape, WHITE, blur=6)
    c.fill(shape - shape.moved(-4, -14), SHALLOW, 0.25, blur=6)
    return c


def add(parent, tag, **attributes):
    return ElementTree.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def save_xml(root, name):
    ElementTree.indent(root, " ")
    ElementTree.ElementTree(root).write(FOLDER / name, "UTF-8", xml_declaration=True)


def draw_tileset():
    """Returns the id in the map of each tile, by its name."""
    root = ElementTree.Element("tileset", version="1.10", name="archipelago", tilewidth=str(SIDE), tileheight=str(SIDE))
    image = add(root, "image", source="archipelago.png")
    pictures, ids = [], {}

    def put(name, kind, frames, solid=False, circles=()):
        ids[name] = len(pictures) + 1
        tile = add(root, "tile", id=len(pictures), type=kind)
        if solid:
            add(add(tile, "properties"), "property", name="solid", type="bool", value="true")
        if circles:
            shapes = add(tile, "objectgroup", draworder="index")
            for number, (x, y, radius) in enumerate(circles, 1):
                add(add(shapes, "object", id=number, x=x - radius, y=y - radius, width=2 * radius, height=2 * radius),
                    "ellipse")
        if len(frames) > 1:
            animation = add(tile, "animation")
            for step in range(len(frames)):
                add(animation, "frame", tileid=len(pictures) + step, duration=220)
        pictures.extend(frames)

    phases = [math.tau * step / FRAMES for step in range(FRAMES)]
    for name, picture in [("planks", planks()), ("tufts", tufts()), ("daisies", tufts(CREAM)),
                          ("violets", tufts(PLUM)), ("starfish", starfish())]:
        put(name, name.title(), [picture], name == "planks", [(32, 32, 36)] if name == "planks" else [])
    for picture in (reef, buoy):
        put(picture.__name__, picture.__name__.title(), [picture(phase) for phase in phases], True, [(32, 40, 18)])
    put("calm", "Sea", [Canvas(SIDE, SIDE, OPEN_SEA)])
    for variant in range(3):
        put(("Sea", variant), "Sea", [sea(variant, phase) for phase in phases])
    for corners in range(1, 16):
        put(("Shallows", corners), "Shallows", [shallows(corners)])
        put(("Grass", corners), "Grass", [grass(corners)], True)
    for corners in range(1, FULL):
        beach = [(bit % 2 * SIDE, bit // 2 * SIDE, 38) for bit in range(4) if corners >> bit & 1]
        put(("Sand", corners), "Shore", [sand(corners, phase) for phase in phases], len(beach) > 1, beach)
    put(("Sand", FULL), "Sand", [sand(FULL, 0)], True)

    rows = math.ceil(len(pictures) / COLUMNS)
    sheet = Canvas(COLUMNS * SIDE, rows * SIDE)
    for index, picture in enumerate(pictures):
        sheet.paste(picture, index % COLUMNS * SIDE, index // COLUMNS * SIDE)
    sheet.save("Maps/archipelago")
    root.attrib.update(tilecount=str(rows * COLUMNS), columns=str(COLUMNS))
    image.attrib.update(width=str(sheet.width), height=str(sheet.height))
    save_xml(root, "archipelago.tsx")
    return ids


def terrain(chart, ids, chance):
    """The tile layers, lowest first. A tile that another hides completely is left out."""
    layers = {name: {} for name in ("Sea", "Shallows", "Sand", "Grass", "Details")}
    for y in range(chart.size[1]):
        for x in range(chart.size[0]):
            for name, depth in (("Grass", 1.7), ("Sand", 0), ("Shallows", -1.8)):
                corners = sum(1 << bit for bit in range(4) if chart.inland(x + bit % 2, y + bit // 2) > depth)
                if corners:
                    layers[name][x, y] = ids[name, corners]
                if corners == FULL:
                    break
            else:
                layers["Sea"][x, y] = ids.get(("Sea", chance.randrange(5)), ids["calm"])
            ground = next(layer[x, y] for layer in reversed(layers.values()) if (x, y) in layer)
            if ground == ids["Grass", FULL] and chance.random() < 0.55:
                layers["Details"][x, y] = ids[chance.choice(["tufts", "tufts", "daisies", "violets"])]
            elif ground == ids["Sand", FULL] and chance.random() < 0.2:
                layers["Details"][x, y] = ids["starfish"]
            elif -3 < chart.inland(x + 0.5, y + 0.5) < -1.4 and chance.random() < chart.reefs:
                layers["Details"][x, y] = ids["reef"]
    layers["Details"].update({cell: ids[name] for cell, name in chart.details.items()})
    return layers


def scenery(chart, chance):
    """Kind, name and foot, in cells, of everything that stands on the islands."""
    things = list(chart.landmarks)
    for _ in range(2600):
        x, y = (chance.uniform(0, side) for side in chart.size)
        crowded = any(math.hypot(x - other[2], y - other[3]) < 1.7 for other in things)
        if chart.inland(x, y) > 0.8 and not crowded and math.dist((x, y), chart.clearing) > 2:
            kinds = ["tree", "tree", "tree", "bush", "rock"] if chart.inland(x, y) > 2.4 else ["palm"] * 5 + ["rock"]
            things.append((chance.choice(kinds), "", x, y))
    return things


def draw_map(chart, ids):
    columns, rows = chart.size
    chance = random.Random(7)
    root = ElementTree.Element("map", version="1.10", orientation="orthogonal", renderorder="right-down",
                               width=str(columns), height=str(rows), tilewidth=str(SIDE), tileheight=str(SIDE),
                               backgroundcolor="#" + bytes(map(round, OPEN_SEA)).hex())
    add(add(root, "properties"), "property", name="title", value=chart.title)
    add(root, "tileset", firstgid=1, source="archipelago.tsx")
    props = add(root, "tileset", firstgid=1001, name="props", tilewidth=288, tileheight=192, tilecount=len(PROPS) + 1,
                columns=0, objectalignment="bottom")
    sizes = {**PROPS, "cloud": (288, 144)}
    for index, (kind, (width, height)) in enumerate(sizes.items()):
        source = f"../Sprites/{kind}.png" if kind in PROPS else f"{kind}.png"
        add(add(props, "tile", id=index, type=kind.title()), "image", source=source, width=width, height=height)

    for name, cells in terrain(chart, ids, chance).items():
        lines = (",".join(str(cells.get((x, y), 0)) for x in range(columns)) for y in range(rows))
        layer = add(root, "layer", name=name, width=columns, height=rows)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"

    def stand(group, kind, name, x, y):
        add(group, "object", name=name, gid=1001 + list(sizes).index(kind), x=round(x * SIDE), y=round(y * SIDE),
            width=sizes[kind][0], height=sizes[kind][1])

    group = add(root, "objectgroup", name="Scenery")
    for thing in scenery(chart, chance):
        stand(group, *thing)
    group = add(root, "objectgroup", name="Places")
    for kind, name, x, y in chart.places:
        labels = {key: value for key, value in (("name", name), ("type", kind)) if value}
        add(add(group, "object", **labels, x=round(x * SIDE), y=round(y * SIDE)), "point")
    if chart.clouds:
        group = add(root, "objectgroup", name="Clouds", opacity=0.6, parallaxx=1.3, parallaxy=1.3)
    for index in range(chart.clouds):
        stand(group, "cloud", "", (index % 6 + chance.random()) * 14, (index // 6 + chance.random()) * 16)

    layers = [element for element in root if element.tag in ("layer", "objectgroup")]
    for counter, elements in (("nextlayerid", layers), ("nextobjectid", list(root.iter("object")))):
        for number, element in enumerate(elements, 1):
            element.set("id", str(number))
        root.set(counter, str(len(elements) + 1))
    save_xml(root, f"{chart.name}.tmx")


def draw():
    cloud().save("Maps/cloud")
    draw_map(GULL_ISLANDS, draw_tileset())
