"""The smooth line round a shaped grid. Lengths are in cells.

It starts as the true edge of the stencil, or of the painted cells with their steps evened out.
Letters stick out of that edge, so each side of it then moves outwards by as much as its own letters
need. A side moves as a whole, which keeps it straight or round, except where it would close a gap.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from editor.art.paths import Contour, polyline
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
# Scattered cells or pixels have no line to follow, and would take many seconds to smooth.
_MOST_EDGES = 80


@lru_cache(maxsize=32)
def outline(mask: Mask, stencil: Stencil | None) -> tuple[Contour, ...]:
    cells = _union_of([(col, row, col + 1, row + 1) for row, col in mask.open]).simplify(0)
    # At the very least it holds the cells, with their corners rounded off.
    whole: BaseGeometry = cells.buffer(0.01 - CLEARANCE).buffer(CLEARANCE - 0.01)
    if len(_rings(cells)) <= _MOST_EDGES:
        whole = _with_holes_of(whole, whole | _swollen(mask, stencil, cells))
        whole = whole.simplify(0.004).buffer(0.08, 3).buffer(-0.08, 3)  # closes hairline cracks
    return tuple(
        polyline(*((x, y) for x, y in np.round([*ring, ring[0]], 3).tolist()))
        for ring in _rings(whole.simplify(0.006))
        if abs(_area(ring)) > _SPECK
    )


def _swollen(mask: Mask, stencil: Stencil | None, cells: BaseGeometry) -> BaseGeometry:
    middles = np.array([(col + 0.5, row + 0.5) for row, col in sorted(mask.open)])
    if stencil and len(_rings(_inked(stencil))) <= _MOST_EDGES:
        exact = _stencil_on(mask, stencil)
        shape = _redrawn(exact, lambda ring: _slid(exact, ring, middles))
    else:
        shape = _redrawn(cells, _without_steps)
    shapely.prepare(shape)
    return shape | _redrawn(shape, lambda ring: _moved_out(shape, ring, middles))


def _stencil_on(mask: Mask, stencil: Stencil) -> BaseGeometry:
    box = shape_box(mask, stencil)
    pixel = np.array([box.width / stencil.width, box.height / len(stencil.rows)])
    return shapely.transform(_traced(stencil), lambda xy: xy * pixel + (box.left, box.top))


@lru_cache(maxsize=8)
def _traced(stencil: Stencil) -> BaseGeometry:
    return _redrawn(_inked(stencil), _without_pixels)


@lru_cache(maxsize=8)
def _inked(stencil: Stencil) -> BaseGeometry:
    """In pixels."""
    runs = [
        (start, y, stop, y + 1)
        for y, row in enumerate(stencil.rows)
        for start, stop in zip(row[::2], row[1::2], strict=True)
    ]
    return _union_of(runs)


def _without_pixels(jagged: Ring) -> Ring:
    """As smooth as it can be within a pixel of the truth, so that real corners stay."""
    ring = exact = _blurred(_spaced(jagged, 1), 1)
    for spread in (8, 6, 4, 3, 2):
        ring = exact + np.clip(_blurred(ring, spread) - exact, -0.7, 0.7)
    return _blurred(ring, 1.5)


def _without_steps(corners: Ring) -> Ring:
    """A corner between two long sides is meant. Any other is a step in a slope, and is cut."""
    back, ahead = (np.roll(corners, way, axis=0) - corners for way in (1, -1))
    lengths = np.abs(back).sum(axis=1), np.abs(ahead).sum(axis=1)
    is_step = np.minimum(*lengths) < 2
    cuts = [
        corners + side * (is_step * np.minimum(0.5, 2 / length))[:, None]
        for side, length in zip((back, ahead), lengths, strict=True)
    ]
    bevelled = np.stack(cuts, axis=1).reshape(-1, 2)
    return _blurred(_spaced(bevelled, _STEP), 0.35 / _STEP)


def _slid(shape: BaseGeometry, ring: Ring, middles: Numbers) -> Ring:
    """A small hole moves off the letters, as it would otherwise be squeezed out of shape."""
    if not -_SMALL_HOLE < _area(ring) < 0:
        return ring
    outer_edges = shapely.get_exterior_ring(shapely.get_parts(shape))
    wall = shapely.distance(Polygon(ring), outer_edges).min()
    reach = min(0.6, wall / 2)  # so that it cannot break out of a thin handle
    nearby = middles[np.abs(middles - ring.mean(axis=0)).max(axis=1) < 4]
    shifts = np.array(list(product(np.linspace(-reach, reach, 13), repeat=2)))
    letters = nearby - shifts[:, None]  # as the hole sees them after each shift
    offsets = letters[:, :, None] - ring[:: max(len(ring) // 24, 1)]
    is_in_hole = shapely.contains_xy(Polygon(ring), letters[..., 0], letters[..., 1])
    distance = np.linalg.norm(offsets, axis=3).min(axis=2)
    clearance = np.where(is_in_hole, -distance, distance).min(axis=1, initial=CLEARANCE)
    moved: Ring = ring + shifts[np.argmax(clearance - 0.1 * (shifts**2).sum(axis=1))]
    return moved


def _need(shape: BaseGeometry, ring: Ring, middles: Numbers) -> Numbers:
    """How far each point must move outwards to clear the letter that it is nearest to."""
    low, high = ring.min(axis=0) - CLEARANCE, ring.max(axis=0) + CLEARANCE
    letters = middles[((low < middles) & (middles < high)).all(axis=1)]
    edge = shapely.LinearRing(ring)
    shapely.prepare(edge)
    letters = letters[shapely.dwithin(edge, shapely.points(letters), CLEARANCE)]
    distances = np.linalg.norm(letters[:, None] - ring, axis=2)
    distance = distances.min(axis=1)
    sticking_out = np.where(shapely.contains_xy(shape, *letters.T), -distance, distance)
    need = np.zeros(len(ring))
    np.maximum.at(need, distances.argmin(axis=1), CLEARANCE + sticking_out)
    return need


def _moved_out(shape: BaseGeometry, edge: Ring, middles: Numbers) -> Ring:
    ring = _spaced(edge, _STEP)
    need = _need(shape, ring, middles)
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
    distances = np.arange(0.3, 2.05, 0.1)[:, None]
    probes = ring + outwards * distances[..., None]
    is_blocked = shapely.contains_xy(shape, probes[..., 0], probes[..., 1])
    room = np.where(is_blocked, np.maximum(distances - _GAP, 0) / 2, 2 * CLEARANCE)
    return np.asarray(room.min(axis=0))


def _with_holes_of(least: BaseGeometry, swollen: BaseGeometry) -> BaseGeometry:
    """A hole that swelling has closed opens again, so that no cell looks left out by mistake."""
    shapely.prepare(swollen)
    holes = (Polygon(ring) for ring in _rings(least) if _area(ring) < 0)
    closed = [hole.buffer(-0.45).buffer(0.42) for hole in holes if swollen.covers(hole)]
    return swollen - (shapely.union_all(closed) - least) if closed else swollen


def _union_of(boxes: list[tuple[int, int, int, int]]) -> BaseGeometry:
    """Each is its left, top, right and bottom."""
    return shapely.union_all(shapely.box(*np.array(sorted(boxes)).T))


def _redrawn(shape: BaseGeometry, change: Callable[[Ring], Ring]) -> BaseGeometry:
    """With the same change to every outer edge and every hole."""
    pieces = []
    for piece in shapely.get_parts(shape):
        insides = []
        for ring in _rings(piece):
            changed = change(ring)
            is_inside_out = _area(changed) * _area(ring) <= 0
            insides.append(Polygon() if is_inside_out else Polygon(changed).buffer(0))
        if insides:
            pieces.append(insides[0] - shapely.union_all(insides[1:]))
    return shapely.union_all(pieces)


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
