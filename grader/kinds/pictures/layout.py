"""Where a small graph's nodes, edges and weights go, so that no label covers another.

rustworkx places the nodes. Edges then bend round whatever is in their way.
"""

import cmath
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import rustworkx

Pair = tuple[int, int]
_SEEDS = 6
_GAP = 44
_BETWEEN_PARALLELS = 24
_BENDS = (0, 26, -26, 48, -48, 74, -74)
_ALONG = (6, 5, 7, 4, 8, 3, 9)
_PIECES = 12
_ZOOMS = (1, 1.2, 1.45, 1.75, 2.1)
LABEL_HEIGHT = 15


class Box(NamedTuple):
    """Points and sizes are complex numbers: x + yj."""

    centre: complex
    size: complex

    def near(self, point: complex, size: complex = 0) -> bool:
        """Whether it overlaps a box of `size` at `point`."""
        gap, reach = point - self.centre, (self.size + size) / 2
        return abs(gap.real) < reach.real and abs(gap.imag) < reach.imag


class Layout(NamedTuple):
    nodes: list[Box]
    routes: list[list[complex]]
    """For each edge, from the border of one node to that of the other."""
    labels: list[Box]


@functools.lru_cache(maxsize=512)
def arrange(
    sizes: tuple[complex, ...], edges: tuple[Pair, ...], widths: tuple[float, ...], first: int
) -> Layout | None:
    """`widths` are those of the edges' labels, and the node `first` goes on the left.

    None if the graph is too tangled to be legible.
    """
    links = sorted({(min(u, v), max(u, v)) for u, v in edges if u != v})
    unit = _spread(len(sizes), tuple(links), first)
    room = max(widths, default=0)
    across = max(size.real for size in sizes) + _GAP + room
    down = max(size.imag for size in sizes) + _GAP + LABEL_HEIGHT * bool(room)
    for zoom in _ZOOMS:
        nodes = [
            Box(complex(at.real * across, at.imag * down) * zoom, size)
            for at, size in zip(unit, sizes, strict=True)
        ]
        curves = _curves(nodes, edges, room)
        labels = _labels(nodes, curves, widths)
        if labels is not None:
            routes = [
                _trimmed(_trimmed(curve[::-1], nodes[u])[::-1], nodes[v])
                for curve, (u, v) in zip(curves, edges, strict=True)
            ]
            return Layout(nodes, routes, labels)
    return None


@functools.lru_cache(maxsize=512)
def _spread(count: int, links: tuple[Pair, ...], first: int) -> list[complex]:
    """The tidiest of a few spring layouts, with the nearest two nodes 1 apart."""
    if count == 1:
        return [0j]
    graph: rustworkx.PyGraph[int, None] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from_no_data(links)
    # Parts that nothing joins would fly apart.
    parts = sorted(map(sorted, rustworkx.connected_components(graph)), key=lambda p: first not in p)
    graph.add_edges_from_no_data([(a[-1], b[0]) for a, b in itertools.pairwise(parts)])
    tries = []
    for seed in range(1 if count < 4 else _SEEDS):
        found = rustworkx.spring_layout(graph, seed=seed, num_iter=200)
        tries.append(_levelled([complex(*found[node]) for node in range(count)], first))
    return min(tries, key=lambda points: _untidiness(points, links))


def _levelled(points: list[complex], first: int) -> list[complex]:
    middle = sum(points) / len(points)
    # Squaring doubles angles, so that the sum points along the longest axis.
    turn = cmath.rect(1, -cmath.phase(sum((point - middle) ** 2 for point in points)) / 2)
    points = [(point - middle) * turn for point in points]
    nearest = min(abs(a - b) for a, b in itertools.combinations(points, 2)) or 1
    scale = (-1 if points[first].real > 0 else 1) / nearest
    return [point * scale for point in points]


def _untidiness(points: list[complex], links: Sequence[Pair]) -> float:
    def side(a: int, b: int, c: int) -> float:
        return ((points[b] - points[a]).conjugate() * (points[c] - points[a])).imag

    crossings = sum(
        side(a, b, c) * side(a, b, d) < -1e-9 and side(c, d, a) * side(c, d, b) < -1e-9
        for (a, b), (c, d) in itertools.combinations(links, 2)
    )
    return crossings + 2 * max(map(abs, points))


def _curves(nodes: list[Box], edges: Sequence[Pair], room: float) -> list[list[complex]]:
    """From centre to centre."""
    bundles: dict[Pair, list[int]] = {}
    for index, (u, v) in enumerate(edges):
        bundles.setdefault((min(u, v), max(u, v)), []).append(index)
    curves: dict[int, list[complex]] = {}
    for (u, v), members in bundles.items():
        if u == v:
            others = [nodes[a + b - u].centre for a, b in bundles if u in (a, b) and a != b]
            curves.update(zip(members, _loops(nodes[u], others), strict=False))
            continue
        obstacles = [box for node, box in enumerate(nodes) if node not in (u, v)]
        bundle = _bundle(nodes[u].centre, nodes[v].centre, len(members), obstacles, room)
        for index, curve in zip(members, bundle, strict=True):
            curves[index] = curve if edges[index][0] == u else curve[::-1]
    return [curves[index] for index in range(len(edges))]


def _bundle(
    start: complex, end: complex, count: int, obstacles: list[Box], room: float
) -> list[list[complex]]:
    normal = (end - start) / (abs(end - start) or 1) * 1j
    apart = max(_BETWEEN_PARALLELS, abs(normal.real) * room * 0.7)
    tried = []
    for bend in _BENDS:
        bows = [(bend + (i - (count - 1) / 2) * apart) * normal for i in range(count)]
        bundle = [
            [start + (end - start) * t + bow * 4 * t * (1 - t) for t in _fractions()]
            for bow in bows
        ]
        hits = sum(box.near(at, 16 + 16j) for box in obstacles for curve in bundle for at in curve)
        if not hits:
            return bundle
        tried.append((hits, bundle))
    return min(tried, key=lambda each: each[0])[1]


def _fractions() -> list[float]:
    return [piece / _PIECES for piece in range(_PIECES + 1)]


def _loops(node: Box, neighbours: list[complex]) -> Iterator[list[complex]]:
    """Ever larger, on the side that is further from the node's other edges."""
    away = 1j if sum((at - node.centre).imag for at in neighbours) < -1 else -1j
    for ring in itertools.count():
        height, width = node.size.imag / 2 + 26 + 19 * ring, 14 + 7 * ring
        yield [
            node.centre
            + away * height * math.sin(math.pi * t)
            + width * math.sin(2 * math.pi * t) * -1
            for t in _fractions()
        ]


def _trimmed(curve: list[complex], node: Box) -> list[complex]:
    """Up to where it enters the node at its end."""
    points = list(curve)
    inside = points.pop()
    while len(points) > 1 and node.near(points[-1], 5 + 5j):
        inside = points.pop()
    outside = points[-1]
    for _ in range(5):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if node.near(middle, 5 + 5j) else (inside, middle)
    return [*points, inside]


def _labels(
    nodes: list[Box], curves: list[list[complex]], widths: Sequence[float]
) -> list[Box] | None:
    """Each sits on its own edge, and if possible on no other."""
    placed: list[Box] = []
    for curve, width in zip(curves, widths, strict=True):
        size = complex(width, LABEL_HEIGHT)
        others = [at for other in curves if other is not curve for at in other] if width else []
        best: tuple[int, Box] | None = None
        for along in _ALONG:
            spot = Box(curve[along], size)
            if width and (
                any(spot.near(node.centre, node.size + 20 + 20j) for node in nodes)
                or any(spot.near(*other) for other in placed)
            ):
                continue
            crossed = sum(spot.near(at, 6 + 6j) for at in others)
            if not best or crossed < best[0]:
                best = crossed, spot
            if not crossed:
                break
        if not best:
            return None
        placed.append(best[1])
    return placed
