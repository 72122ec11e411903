"""The Blender scene: one camera, one sun and the sky. It renders a model's colour, team mask or shadow."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from numpy.typing import NDArray
from PIL import Image

from tools.art.kit import Face, Model, corners
from tools.art.palette import CONCRETE, linear
from tools.art.spec import ANCHOR, FRAME, PITCH, PPU

COLOUR_SAMPLES, MASK_SAMPLES, SHADOW_SAMPLES = 24, 8, 16
SHADOW_MARGIN = 22  # pixels of room for the penumbra
TO_SUN = Vector((-0.58, -0.44, 0.74)).normalized()
UP = Vector((0, math.sin(PITCH), math.cos(PITCH)))


class Studio:
    def __init__(self, scratch: Path) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        scene = self._scene = bpy.context.scene
        scene.render.engine = "CYCLES"
        scene.render.film_transparent = scene.render.use_border = scene.render.use_persistent_data = True
        scene.render.resolution_x, scene.render.resolution_y = FRAME
        scene.render.filepath = str(scratch / "frame.png")
        scene.render.image_settings.compression = 0
        scene.render.dither_intensity = 0
        scene.cycles.use_denoising = False
        scene.cycles.max_bounces = 2
        scene.cycles.filter_width = 1.2
        scene.view_settings.view_transform = "Standard"
        self._add_camera()
        self._add_light()
        self._paint, self._mask = _paint_material(), _mask_material()

    def colour(self, model: Model) -> Image.Image:
        with self._staged(model, self._paint):
            self._crop_to(model.points, 4)
            return self._render(COLOUR_SAMPLES)

    def team_mask(self, model: Model) -> NDArray[np.float64]:
        """How much of each pixel takes the team colour, from 0 to 1."""
        with self._staged(model, self._mask):
            self._crop_to(model.points, 4)
            pixels = np.asarray(self._render(MASK_SAMPLES)) / 255
        return np.asarray(pixels[..., 0] ** 2.2 * pixels[..., 3])

    def shadow(self, model: Model, one_hex: bool = False) -> NDArray[np.float64]:
        """How dark the model makes level ground, from 0 to 1; with `one_hex`, only the hex at the origin."""
        floor = Model()
        floor.face(corners(1 if one_hex else 9), CONCRETE)
        points = model.points
        reach = [point - TO_SUN * point.z / TO_SUN.z for point in points] + [point.xy.to_3d() for point in points]
        with self._staged(model, self._paint) as caster, self._staged(floor, self._paint) as catcher:
            caster.visible_camera, catcher.is_shadow_catcher = False, True
            left, top, right, bottom = self._crop_to(floor.points if one_hex else reach, SHADOW_MARGIN)
            darkness = np.asarray(self._render(SHADOW_SAMPLES).getchannel("A")) / 255
        y, x = np.mgrid[: FRAME[1], : FRAME[0]]
        inside = np.minimum.reduce([x - left, right - x, y - top, bottom - y])
        return np.asarray(darkness * np.clip(inside / SHADOW_MARGIN, 0, 1))

    def _link(self, data: bpy.types.ID) -> bpy.types.Object:
        linked = bpy.data.objects.new(data.name, data)
        self._scene.collection.objects.link(linked)
        return linked

    def _add_camera(self) -> None:
        camera = self._scene.camera = self._link(bpy.data.cameras.new("camera"))
        camera.data.type, camera.data.ortho_scale = "ORTHO", FRAME[0] / PPU
        camera.rotation_euler = math.pi / 2 - PITCH, 0, 0
        behind = Vector(((FRAME[0] / 2 - ANCHOR[0]) / PPU, -20 * UP.z, 20 * UP.y))
        camera.location = behind + UP * (ANCHOR[1] - FRAME[1] / 2) / PPU

    def _add_light(self) -> None:
        sun = self._link(bpy.data.lights.new("sun", "SUN"))
        sun.data.energy, sun.data.color, sun.data.angle = 3.2, linear("#FFF2DC"), math.radians(9)
        sun.rotation_euler = TO_SUN.to_track_quat("Z", "Y").to_euler()
        world = self._scene.world = bpy.data.worlds.new("sky")
        world.cycles.sampling_method = "NONE"
        sky = world.node_tree.nodes["Background"].inputs
        sky["Color"].default_value, sky["Strength"].default_value = (*linear("#C4D6FF"), 1), 0.55

    @contextmanager
    def _staged(self, model: Model, material: bpy.types.Material) -> Iterator[bpy.types.Object]:
        mesh = _mesh(model)
        mesh.materials.append(material)
        yield self._link(mesh)
        bpy.data.meshes.remove(mesh)

    def _crop_to(self, points: list[Vector], margin: int) -> tuple[float, float, float, float]:
        """Render only the pixels around the points. Returns that box."""
        xs = [ANCHOR[0] + point.x * PPU for point in points]
        ys = [ANCHOR[1] - point.dot(UP) * PPU for point in points]
        left, right = max(min(xs) - margin, 0), min(max(xs) + margin, FRAME[0])
        top, bottom = max(min(ys) - margin, 0), min(max(ys) + margin, FRAME[1])
        render = self._scene.render
        render.border_min_x, render.border_max_x = left / FRAME[0], right / FRAME[0]
        render.border_min_y, render.border_max_y = 1 - bottom / FRAME[1], 1 - top / FRAME[1]
        return left, top, right, bottom

    def _render(self, samples: int) -> Image.Image:
        self._scene.cycles.samples = samples
        bpy.ops.render.render(write_still=True)
        return Image.open(self._scene.render.filepath).convert("RGBA")


def _attributes(face: Face) -> dict[str, list[float]]:
    """The three colours that the materials read from a face."""
    paint = face.paint
    lift = paint.edge if face.bevel else 0
    colour = [channel * face.gain + (1 - channel) * lift for channel in linear(paint.code)]
    return {
        "diffuse": [channel * paint.lit for channel in colour],
        "glow": [channel * paint.glow for channel in colour],
        "team": [paint.team * (1 - 1.6 * lift)] * 3,
    }


def _mesh(model: Model) -> bpy.types.Mesh:
    polygons, count = [], 0
    columns: dict[str, list[float]] = {}
    for face in model.faces:
        polygons.append(list(range(count, count + len(face.points))))
        count += len(face.points)
        for name, colour in _attributes(face).items():
            columns.setdefault(name, []).extend([*colour, 1] * len(face.points))
    mesh = bpy.data.meshes.new("model")
    mesh.from_pydata(model.points, [], polygons)
    for name, values in columns.items():
        mesh.color_attributes.new(name, "FLOAT_COLOR", "POINT").data.foreach_set("color", values)
    return mesh


def _feed(material: bpy.types.Material, attribute: str, node: str, socket: str) -> None:
    tree = material.node_tree
    source = tree.nodes.new("ShaderNodeAttribute")
    source.attribute_name = attribute
    tree.links.new(source.outputs["Color"], tree.nodes[node].inputs[socket])
    material.cycles.emission_sampling = "NONE"


def _paint_material() -> bpy.types.Material:
    material = bpy.data.materials.new("paint")
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Specular IOR Level"].default_value, inputs["Emission Strength"].default_value = 0, 1
    _feed(material, "diffuse", "Principled BSDF", "Base Color")
    _feed(material, "glow", "Principled BSDF", "Emission Color")
    return material


def _mask_material() -> bpy.types.Material:
    material = bpy.data.materials.new("mask")
    _feed(material, "team", "Material Output", "Surface")
    return material
