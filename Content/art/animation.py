"""An explorer's animations, with the JSON that Aseprite would export for them, and a coin as a plain strip."""

import json
import math
from pathlib import Path

from .canvas import Canvas, around, box, circle, ellipse, line, polygon
from .palette import BARK, CORAL, CREAM, DEEP, INK, SAND, SEA, SUN, WOOD, dark, light, mix

WIDTH, HEIGHT, COLUMNS = 112, 144, 8
SKIN = mix(SAND, CORAL, 0.2)


def limb(x, y, length, angles):
    """The joints of a limb. Angles are from straight down, forwards."""
    points = [(x, y)]
    for angle in angles:
        x, y = x + length * math.sin(angle), y + length * math.cos(angle)
        points.append((x, y))
    return points


def explorer(lift=0, lean=0, legs=((0.15, 0), (-0.15, -0.05)), arms=((0.3, 0.6), (-0.2, 0.1)), eyes=1, cheering=False):
    """Faces right. Each pair has the far limb first."""
    c = Canvas(WIDTH, HEIGHT)
    hip, chest, head = (54, 108 - lift), (54 + lean, 86 - lift), (56 + lean * 1.6, 60 - lift)

    def leg(angles, shade):
        points = limb(*hip, 11.5, angles)
        c.solid(line(points, 5), dark(DEEP, shade), 2.5, 0)
        c.solid(ellipse(points[-1][0] + 3, points[-1][1] + 1, 8.5, 5), dark(BARK, shade), 2.5, 0)

    def arm(angles, shade):
        points = limb(*chest, 10.5, angles)
        c.solid(line(points, 4.2), dark(SKIN, shade), 2.5, 0)
        c.fill(line(points[:2], 4.2), dark(light(CORAL, 0.15), shade))

    c.fill(ellipse(56, 137, 27 - lift * 0.5, 5.5), INK, 0.22)
    arm(arms[0], 0.2)
    leg(legs[0], 0.25)
    leg(legs[1], 0)
    c.solid(box(chest[0] - 28, chest[1] - 7, 18, 27, 6), WOOD, 2.5)
    body = line([(hip[0], hip[1] - 8), (chest[0], chest[1] + 3)], 13)
    c.solid(body, CORAL, 2.5, 4)
    c.fill(body & box(0, hip[1] - 4, WIDTH, 5), BARK)
    c.fill(box(hip[0] + 4, hip[1] - 5, 6, 7, 1.5), SUN)

    x, y = head
    c.solid(ellipse(x, y, 23, 20), SKIN, 2.5, 3)
    c.fill(ellipse(x, y, 23, 20) & ellipse(x - 22, y - 7, 12, 17), BARK)
    for across in (2, 15):
        c.fill(ellipse(x + across, y + 3, 2.7, max(0.9, 4.3 * eyes)), INK)
    c.fill(circle(x - 5, y + 10, 3.6), CORAL, 0.5)
    c.fill(circle(x + 9, y + 10, 4.8) - (box(0, 0, WIDTH, y + 10) if cheering else circle(x + 9, y + 7.5, 5.6)), INK)
    c.solid(ellipse(x, y - 15, 36, 8), SAND, 2.5, 3)
    crown = ellipse(x - 1, y - 18, 21, 20) & ellipse(x - 1, y - 35, 36, 20)
    c.solid(crown, SAND, 2.5, 0)
    c.fill(crown - ellipse(x - 1, y - 42, 36, 20), SEA)
    c.fill(ellipse(x - 8, y - 31, 6, 2.6), CREAM)
    arm(arms[1], 0)
    return c


def running(phase):
    def leg(at):
        return 0.85 * math.sin(at), 0.85 * math.sin(at) - 0.7 - 0.7 * math.cos(at)

    def arm(at):
        return -0.9 * math.sin(at), 1.2 - 0.9 * math.sin(at)

    both = (phase + math.pi, phase)
    return explorer(1 - 2.5 * math.cos(2 * phase), 4, [leg(at) for at in both], [arm(at) for at in both])


def jumping(lift, bend, reach):
    legs = ((bend + 0.15, -bend), (bend - 0.15, -bend - 0.2))
    return explorer(lift, bend * 3, legs, ((reach, reach + 0.4), (-reach * 0.8, -reach)), cheering=lift > 0)


def spinning_coin():
    strip = Canvas(48 * 8, 48)
    for step in range(8):
        c, turn = Canvas(48, 48), math.pi * step / 8
        half, edge = max(2, 19 * abs(math.cos(turn))), math.copysign(2.5, math.cos(turn)) * math.sin(turn)
        face = ellipse(24 + edge, 24, half, 19)
        c.solid(face | ellipse(24 - edge, 24, half, 19) | box(24 - abs(edge), 5, 2 * abs(edge), 38), mix(SUN, WOOD, 0.6), 2, 0)
        c.fill(face, SUN)
        c.fill(polygon([(24 + edge + x * half / 19, 24 + y) for x, y in around(0, 0, [12, 5.5], 10)]), CREAM)
        strip.paste(c, 48 * step, 0)
    return strip


def draw():
    breaths = [(0, 1, 420), (-1, 1, 160), (-2, 1, 160), (-2, 0, 120)]
    leaps = [(-3, 0.55, 0.3, 70), (-6, 0.8, 0.1, 80), (8, 0.1, 1.5, 70), (16, 0.7, 2.2, 170), (9, 0.3, 1.8, 70),
             (-4, 0.6, 0.8, 110)]
    tags = [("idle", {"direction": "pingpong"}, [(explorer(lift, eyes=eyes), ms) for lift, eyes, ms in breaths]),
            ("run", {"direction": "forward"}, [(running(math.tau * step / 8), 70) for step in range(8)]),
            ("jump", {"direction": "forward", "repeat": "1"}, [(jumping(*pose), ms) for *pose, ms in leaps])]

    sheet = Canvas(COLUMNS * WIDTH, len(tags) * HEIGHT)
    size, frames, frame_tags = {"w": WIDTH, "h": HEIGHT}, [], []
    for row, (name, playback, pictures) in enumerate(tags):
        frame_tags.append({"name": name, "from": len(frames), "to": len(frames) + len(pictures) - 1, **playback})
        for column, (picture, milliseconds) in enumerate(pictures):
            sheet.paste(picture, column * WIDTH, row * HEIGHT)
            frames.append({"filename": f"{name} {column}", "frame": {"x": column * WIDTH, "y": row * HEIGHT, **size},
                           "rotated": False, "trimmed": False, "spriteSourceSize": {"x": 0, "y": 0, **size},
                           "sourceSize": size, "duration": milliseconds})
    sheet.save("Sprites/explorer")
    meta = {"image": "explorer.png", "format": "RGBA8888", "size": {"w": sheet.width, "h": sheet.height}, "scale": "1",
            "frameTags": frame_tags}
    listed = ",\n  ".join(map(json.dumps, frames))
    path = Path(__file__).resolve().parent.parent / "Sprites/explorer.json"
    path.write_text(f'{{"frames": [\n  {listed}\n ],\n "meta": {json.dumps(meta)}\n}}\n')
    spinning_coin().save("Sprites/coin_spin")
