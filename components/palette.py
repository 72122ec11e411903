"""The game's colours. Append two hex digits for opacity."""

WHITE = "#FFFFFF"
INK = "#0C111A"
PANEL = "#131A26"
WELL = "#1D2736"
HOVER = "#2A384D"
LINE = "#334156"
VOID = "#1A2230"  # off the map
TEXT = "#EEF2F7"
MUTED = "#93A2B8"
DIM = "#5F6E85"
ICE = "#BFE6FF"
GOLD = "#FFD666"
DANGER = "#F2555F"
GOOD = "#6FD6A0"
BLUE = "#3D9BFF"
NAVY = "#14406E"
ORANGE = "#FF8A24"

NEUTRAL = "#E6E2D6"
SEATS = (BLUE, ORANGE, "#C77DFF", "#F0DC3C")
PLATES = (
    "#14406ED0",
    "#40200CB8",
    "#33195AC8",
    "#3D3608C0",
)  # dark, under a seat's units: orange alone sinks into grass
