"""The colours that all the samples share."""

INK = (38, 43, 68)
DEEP = (30, 104, 168)
SEA = (40, 144, 200)
SHALLOW = (86, 202, 216)
SKY = (156, 220, 245)
FOAM = (232, 250, 246)
CREAM = (255, 248, 230)
SAND = (248, 224, 160)
DUNE = (226, 188, 124)
GRASS = (128, 200, 96)
LEAF = (74, 166, 92)
PINE = (40, 120, 88)
WOOD = (184, 124, 76)
BARK = (122, 78, 60)
STONE = (168, 174, 192)
SLATE = (110, 116, 144)
CORAL = (240, 96, 88)
SUN = (255, 200, 64)
PLUM = (156, 96, 200)
WHITE = (255, 255, 255)


def mix(a, b, amount):
    return tuple(x + (y - x) * amount for x, y in zip(a, b))


def light(colour, amount=0.3):
    return mix(colour, CREAM, amount)


def dark(colour, amount=0.25):
    return mix(colour, INK, amount)
