"""Each side's shape, by seat: a disc, which has no corners, a triangle, a square and a cross."""

RADIUS = 5.4  # pixels, of the disc
_ARM = (-2.2, -6), (2.2, -6), (2.2, -2.2)
CORNERS = (
    (),
    ((0, -6.4), (6.6, 5), (-6.6, 5)),
    ((-4.6, -4.6), (4.6, -4.6), (4.6, 4.6), (-4.6, 4.6)),
    (*_ARM, *((-y, x) for x, y in _ARM), *((-x, -y) for x, y in _ARM), *((y, -x) for x, y in _ARM)),
)
