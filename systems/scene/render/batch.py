"""The one draw call: a run of quads from one texture."""

from collections.abc import Sequence
from functools import lru_cache
from struct import iter_unpack

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D

from systems.scene.render.atlas import QUAD, QUAD_BYTES

Pose = tuple[float, float, float, float]  # an entity's x, y, opacity and angle
Placed = tuple[bytes, Pose]  # with its quads

_VERTEX = """#version 330
uniform vec2 target;  // pixels; a negative height puts y = 0 at the top of a window
uniform vec2 sheet;
in vec2 corner, pivot, style;
in vec4 entity, top, bottom, texels, colour;
out vec2 uv;
flat out vec4 tint;
flat out float fade;

vec2 turned(vec2 point, float angle) {
    float c = cos(angle), s = sin(angle);
    return angle == 0.0 ? point : mat2(c, s, -s, c) * point;
}

void main() {
    vec4 side = corner.y == 0.0 ? top : bottom;
    vec2 pixel = entity.xy + pivot + turned(corner.x == 0.0 ? side.xy : side.zw, style.x + entity.w);
    gl_Position = vec4(2.0 * pixel / target - sign(target), 0.0, 1.0);
    uv = mix(texels.xy, texels.zw, corner) / sheet;
    tint = colour * entity.z;
    fade = style.y;
}
"""
_FRAGMENT = """#version 330
uniform sampler2D image;
in vec2 uv;
flat in vec4 tint;
flat in float fade;
out vec4 result;

void main() {
    result = texture(image, uv) * tint;
    %s
}
"""
_FADE = """vec3 night = vec3(.04, .07, .12) * result.a + vec3(.29, .34, .43) * dot(result.rgb, vec3(.3, .59, .11));
    result.rgb = mix(result.rgb, night, fade);"""


class Batch:
    """Fading costs time at every pixel on software OpenGL, so only the backdrop's batch can do it."""

    def __init__(self, context: Context, fades: bool = False) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT % (_FADE if fades else ""))
        self._quads, self._entities = (
            context.buffer(reserve=QUAD_BYTES, usage="stream"),
            context.buffer(reserve=16, usage="stream"),
        )
        corners = context.buffer(data=np.array([0, 0, 1, 0, 0, 1, 1, 1], np.float32).tobytes())
        names = ["pivot", "top", "bottom", "texels", "colour", "style"]
        self._geometry = context.geometry(
            [
                BufferDescription(corners, "2f", ["corner"]),
                BufferDescription(self._quads, "2f 4f 4f 4f 4f 2f", names, instanced=True),
                BufferDescription(self._entities, "4f", ["entity"], instanced=True),
            ],
            mode=context.TRIANGLE_STRIP,
        )

    def draw(self, run: Sequence[Placed], texture: Texture2D, target: tuple[int, int], blend: bool = True) -> None:
        counts = [len(quads) // QUAD_BYTES for quads, _entity in run]
        if not any(counts):
            return
        entities = np.repeat(np.array([entity for _quads, entity in run], np.float32), counts, axis=0)
        for buffer, data in (
            (self._quads, b"".join(quads for quads, _entity in run)),
            (self._entities, entities.tobytes()),
        ):
            buffer.orphan(len(data))
            buffer.write(data)
        self._context.enable_only(*([self._context.BLEND] if blend else []))
        self._context.blend_func = self._context.ONE, self._context.ONE_MINUS_SRC_ALPHA
        self._program["target"], self._program["sheet"] = target, texture.size
        texture.use(0)
        self._geometry.render(self._program, vertices=4, instances=len(entities))


def is_exact(placed: Placed) -> bool:
    """Whether each of its texels falls on one whole pixel."""
    quads, (x, y, _opacity, angle) = placed
    return not (x % 1 or y % 1 or angle) and _are_exact(quads)


@lru_cache(maxsize=4096)
def _are_exact(quads: bytes) -> bool:
    for x, y, left, top, *others, u0, v0, u1, v1, _r, _g, _b, _a, angle, _fade in iter_unpack(QUAD, quads):
        right, bottom = left + u1 - u0, top + v1 - v0
        if angle or others != [right, top, left, bottom, right, bottom] or (x + left - u0) % 1 or (y + top - v0) % 1:
            return False
    return True
