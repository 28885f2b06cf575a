"""The smooth line round a shaped grid. Lengths are in cells.

It starts as the true edge of the stencil, or of the painted cells with their steps evened out.
Letters stick out of that edge, so each side of it then moves outwards by as much as its own letters
need. A side moves as a whole, which keeps it straight or round, except where it would close a gap.
"""

from functools import lru_cache
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from editor.art.paths import Contour, boundaries, polyline
from editor.art.stencil_box import shape_box
from editor.model.mask import Mask, Stencil

Numbers = NDArray[np.float64]
Ring = NDArray[np.float64]  # points round a closed line, without the first one repeated

CLEARANCE = 0.5  # from the middle of a letter
_STEP = 0.125  # between the points of a ring
_CORNER = 0.2  # radians of turn from one point to the next, which end a side
_GAP = 0.35  # what is kept of the space between two legs or two letters
_SMALL_HOLE = 6.0  # in square cells: an eye or a window, which may slide to where there is room
_SPECK = 0.05  # in square cells


@lru_cache(maxsize=32)
def outline(mask: Mask, stencil: Stencil | None) -> tuple[Contour, ...]:
    middles = np.array([(col + 0.5, row + 0.5) for row, col in sorted(mask.open)])
    if stencil:
        shape = _enclosed([_slid(ring, middles) for ring in _stencil_edges(mask, stencil)])
    else:
        shape = _enclosed(_painted_edges(mask))
    least = _letter_room(mask)
    swollen = _with_holes_of(least, shape | _enclosed(_swollen(shape, middles)) | least)
    softened = swollen.simplify(0.004).buffer(0.08).buffer(-0.08).simplify(0.006)
    return tuple(
        polyline(*((x, y) for x, y in np.round([*ring, ring[0]], 3).tolist()))
        for ring in _rings(softened)
        if abs(_area(ring)) > _SPECK
    )


def _stencil_edges(mask: Mask, stencil: Stencil) -> list[Ring]:
    box = shape_box(mask, stencil)
    pixel = np.array([box.width / stencil.width, box.height / len(stencil.rows)])
    return [ring * pixel + (box.left, box.top) for ring in _traced(stencil)]


@lru_cache(maxsize=8)
def _traced(stencil: Stencil) -> list[Ring]:
    """Its edges in pixels, as smooth as they can be within a pixel of the truth."""
    runs = [
        shapely.box(start, y, stop, y + 1)
        for y, row in enumerate(stencil.rows)
        for start, stop in zip(row[::2], row[1::2], strict=True)
    ]
    rings = []
    for jagged in _rings(shapely.union_all(runs)):
        ring = exact = _blurred(_spaced(jagged, 1), 1)
        for spread in (8, 6, 4, 3, 2):
            ring = exact + np.clip(_blurred(ring, spread) - exact, -0.7, 0.7)
        rings.append(_blurred(ring, 1.5))
    return rings


def _painted_edges(mask: Mask) -> list[Ring]:
    """A corner between two long sides is meant. Any other is a step in a slope, and is cut."""
    rings = []
    for loop in boundaries(mask.open):
        corners = np.array(loop, dtype=float)
        back, ahead = (np.roll(corners, way, axis=0) - corners for way in (1, -1))
        lengths = np.abs(back).sum(axis=1), np.abs(ahead).sum(axis=1)
        is_step = np.minimum(*lengths) < 2
        cuts = [
            corners + side * (is_step * np.minimum(0.5, 2 / length))[:, None]
            for side, length in zip((back, ahead), lengths, strict=True)
        ]
        bevelled = np.stack(cuts, axis=1).reshape(-1, 2)
        rings.append(_blurred(_spaced(bevelled, _STEP), 0.35 / _STEP))
    return rings


def _slid(ring: Ring, middles: Numbers) -> Ring:
    """A small hole moves off the letters, as it would otherwise be squeezed out of shape."""
    if not -_SMALL_HOLE < _area(ring) < 0:
        return ring
    nearby = middles[np.abs(middles - ring.mean(axis=0)).max(axis=1) < 4]
    shifts = np.array(list(product(np.linspace(-0.6, 0.6, 13), repeat=2)))
    letters = nearby - shifts[:, None]  # as the hole sees them after each shift
    offsets = letters[:, :, None] - ring[:: max(len(ring) // 24, 1)]
    is_in_hole = shapely.contains_xy(Polygon(ring), letters[..., 0], letters[..., 1])
    distance = np.linalg.norm(offsets, axis=3).min(axis=2)
    clearance = np.where(is_in_hole, -distance, distance).min(axis=1, initial=CLEARANCE)
    moved: Ring = ring + shifts[np.argmax(clearance - 0.1 * (shifts**2).sum(axis=1))]
    return moved


def _swollen(shape: BaseGeometry, middles: Numbers) -> list[Ring]:
    """Each edge moved outwards until it clears the letters."""
    rings = [_spaced(ring, _STEP) for ring in _rings(shape)]
    if not rings:
        return []
    shapely.prepare(shape)
    points = np.concatenate(rings)
    letter, nearest = shapely.STRtree(np.asarray(shapely.points(points))).query_nearest(
        shapely.points(middles), max_distance=CLEARANCE
    )
    distance = np.linalg.norm(middles[letter] - points[nearest], axis=1)
    is_inside = shapely.contains_xy(shape, *middles[letter].T)
    needed = np.zeros(len(points))
    np.maximum.at(needed, nearest, CLEARANCE + np.where(is_inside, -distance, distance))
    starts = np.cumsum([len(ring) for ring in rings])[:-1]
    needs = np.split(needed, starts)
    return [_moved_out(shape, ring, need) for ring, need in zip(rings, needs, strict=True)]


def _moved_out(shape: BaseGeometry, ring: Ring, need: Numbers) -> Ring:
    outwards, least = _normals(ring), _spread(need, 0.75)
    widths = _most_on_each_side(_spread(need, 0.4), outwards)
    # Past a blunt corner the next side must keep up, or the corner would stand out like an ear.
    near = _around(ring, 0.75)
    pull = (widths[near] * (outwards[near] * outwards).sum(axis=2)).max(axis=0)
    widths = _most_on_each_side(pull, outwards)
    allowed = -_spread(-_room(shape, ring, outwards), 0.5)
    widths = np.maximum(np.minimum(widths, allowed), least)
    return ring + outwards * _blurred(widths, 0.2 / _STEP)[:, None]


def _most_on_each_side(values: Numbers, outwards: Numbers) -> Numbers:
    """A side is all the points between two corners."""
    turns = np.linalg.norm(outwards - np.roll(outwards, 1, axis=0), axis=1)
    corners_passed = np.cumsum(turns > _CORNER)
    sides = corners_passed % max(corners_passed[-1], 1)
    most = np.zeros(sides.max() + 1)
    np.maximum.at(most, sides, values)
    return np.asarray(most[sides])


def _spread(values: Numbers, reach: float) -> Numbers:
    """A smooth curve over the tops of these values round a ring."""
    return _blurred(values[_around(values, reach)].max(axis=0), reach / _STEP / 2.5)


def _around(values: Numbers, reach: float) -> NDArray[np.intp]:
    """In each column, the places round a ring that are within reach of that one."""
    offsets = np.arange(-round(reach / _STEP), round(reach / _STEP) + 1)
    return (np.arange(len(values)) + offsets[:, None]) % len(values)


def _room(shape: BaseGeometry, ring: Ring, outwards: Numbers) -> Numbers:
    """How far each point can move out before it closes a gap to the edge opposite."""
    room = np.full(len(ring), 2 * CLEARANCE)
    for distance in np.arange(2, 0.2, -0.1):
        is_blocked = shapely.contains_xy(shape, *(ring + outwards * distance).T)
        room[is_blocked] = max((distance - _GAP) / 2, 0)
    return room


def _letter_room(mask: Mask) -> BaseGeometry:
    """The open cells with their corners rounded off: the least that the outline must hold."""
    cells = _enclosed([np.array(loop, dtype=float) for loop in boundaries(mask.open)])
    return cells.buffer(0.01 - CLEARANCE).buffer(CLEARANCE - 0.01)


def _with_holes_of(least: BaseGeometry, swollen: BaseGeometry) -> BaseGeometry:
    """A hole that swelling has closed opens again, so that no cell looks left out by mistake."""
    shapely.prepare(swollen)
    holes = (Polygon(ring) for ring in _rings(least) if _area(ring) < 0)
    closed = [hole.buffer(-0.45).buffer(0.42) for hole in holes if swollen.covers(hole)]
    return swollen - (shapely.union_all(closed) - least) if closed else swollen


def _enclosed(rings: list[Ring]) -> BaseGeometry:
    """From the largest ring down, each adds its inside, or takes it away if it is a hole."""
    shape: BaseGeometry = Polygon()
    for ring in sorted(rings, key=lambda ring: -abs(_area(ring))):
        inside = Polygon(ring).buffer(0)
        shape = shape | inside if _area(ring) > 0 else shape - inside
    return shape


def _rings(shape: BaseGeometry) -> list[Ring]:
    """Outer edges run clockwise on the page, and holes the other way."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    return [shapely.get_coordinates(ring)[:-1] for ring in rings]


def _area(ring: Ring) -> float:
    """Negative for a hole."""
    (x, y), (next_x, next_y) = ring.T, np.roll(ring, -1, axis=0).T
    return float((x * next_y - next_x * y).sum() / 2)


def _normals(ring: Ring) -> Numbers:
    calm = _blurred(ring, 1)
    along = np.roll(calm, -1, axis=0) - np.roll(calm, 1, axis=0)
    angles = np.arctan2(along[:, 1], along[:, 0])
    return np.column_stack([np.sin(angles), -np.cos(angles)])


def _spaced(ring: Ring, step: float) -> Ring:
    """The same line, as evenly spaced points."""
    closed = np.vstack([ring, ring[:1]])
    along = np.append(0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum())
    wanted = np.linspace(0, along[-1], max(round(along[-1] / step), 8), endpoint=False)
    return np.column_stack([np.interp(wanted, along, axis) for axis in closed.T])


def _blurred(values: Numbers, spread: float) -> Numbers:
    """A Gaussian average round a ring. `spread` is in points, and less on a tiny ring."""
    spread = min(spread, len(values) / 12)
    offsets = np.arange(-int(3 * spread), int(3 * spread) + 1)
    weights = np.exp(-((offsets / spread) ** 2) / 2)
    neighbours = values[(np.arange(len(values)) + offsets[:, None]) % len(values)]
    return np.asarray(np.average(neighbours, axis=0, weights=weights))
