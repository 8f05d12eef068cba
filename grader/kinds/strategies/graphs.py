"""Graphs in every form of `kinds.graph`, each with a start node from which much can be reached.

`graphs` is a strategy. The others take a source of randomness, as `built` and growth pairs give.
"""

import itertools
import string
from collections.abc import Callable
from random import Random
from typing import Any, Literal

from hypothesis import strategies as st

from grader.kinds.graph import Edge, Form, Node, assemble

from .basic import Span, built, numbers

Shape = Literal["any", "dag", "undirected"]
Rooted = tuple[dict[Any, Any], Node]
"""A graph and its start node."""
_Link = tuple[int, int]

# Python keeps one copy of each small int and single letter, so `is` fails only on the others.
_AWKWARD_INTS = [0, -1, -2, 1, 2, 10, 9, -7, 257, 300, 1000, -300, 10**12, 2**61 - 1]
_AWKWARD_WORDS = ["", "a", "A", "b", "ab", "ba", "aa", "abc", "0", "1", "10", "9", "None", "a b"]


def labels(random: Random, count: int) -> list[Node]:
    """Different labels of one type, in no particular order."""
    letters = string.ascii_uppercase
    words = ("".join(w) for n in itertools.count(1) for w in itertools.product(letters, repeat=n))
    styles: list[Any] = [
        range(count),
        range(-count, count + 1),
        range(300, 300 + 2 * count),
        itertools.chain(_AWKWARD_INTS, range(400, 400 + count - len(_AWKWARD_INTS))),
        itertools.islice(words, count),
        itertools.chain([""], itertools.islice(words, max(0, count - 1))),
        itertools.chain(_AWKWARD_WORDS, (f"n{i}" for i in range(count - len(_AWKWARD_WORDS)))),
    ]
    return random.sample(list(random.choices(styles, [4, 2, 1, 2, 3, 2, 3])[0]), count)


def _links(random: Random, size: int, shape: Shape) -> list[_Link]:
    """Between positions. Position 0 is the start, and the last few may be out of its reach."""
    reached = size if random.random() < 0.7 else random.randint(size // 2, size) or 1
    reach_back = random.choice([1, 2, 3, size, size])
    links = [(random.randrange(max(0, v - reach_back), v), v) for v in range(1, reached)]
    for _ in range(round(size * random.choice([0, 0.3, 0.6, 1, 1, 1.5, 2])) if size > 1 else 0):
        u, v = random.sample(range(size), 2)
        if u < reached <= v:
            u, v = v, u
        if shape != "undirected" or (u < reached) == (v < reached):
            links.append((u, v))
    if shape == "dag":  # What is out of reach comes first in the order, so that it may point in.
        order = [*range(reached, size), *range(reached)]
        rank = {position: index for index, position in enumerate(order)}
        links = [(u, v) if rank[u] < rank[v] else (v, u) for u, v in links]
    return list(dict.fromkeys(links))


def _rooted(random: Random, form: Form, size: int, edges: list[tuple[int, int, int]]) -> Rooted:
    """Names the positions, and hides the order in which the graph was built."""
    names = labels(random, size)
    named: list[Edge] = [(names[u], names[v], weight) for u, v, weight in edges]
    random.shuffle(named)
    return assemble(form, random.sample(names, size), named), names[0]


def random_graph(
    random: Random,
    form: Form,
    size: int,
    *,
    shape: Shape = "any",
    simple: bool = False,
    weight: Span | Callable[[], int] = (0, 10**12),
) -> Rooted:
    """`size` nodes, at least one. Unless `simple`, there may be repeated edges and self-loops.

    A "dag" has no self-loop. In an "undirected" graph each edge stands at both its ends, with one
    weight, and a self-loop stands once.
    """
    weigh = weight if callable(weight) else numbers(random, weight[1], weight[0])
    links = _links(random, size, shape)
    if shape == "undirected":
        links = list(dict.fromkeys((min(link), max(link)) for link in links))
    elif shape == "any" and random.random() < 0.3:
        links = list(dict.fromkeys(links + [(v, u) for u, v in links if random.random() < 0.5]))
    if not simple and form != "costs" and links and random.random() < 0.3:
        links += random.choices(links, k=random.randint(1, 3))
    if not simple and shape != "dag" and random.random() < 0.25:
        links += [(u, u) for u in random.sample(range(size), min(size, random.randint(1, 2)))]
    edges = [(u, v, weigh()) for u, v in links]
    if shape == "undirected":
        edges += [(v, u, w) for u, v, w in edges if u != v]
    return _rooted(random, form, size, edges)


def graphs(
    form: Form,
    *,
    nodes: Span,
    shape: Shape = "any",
    simple: bool = False,
    weight: Span = (0, 10**12),
) -> st.SearchStrategy[Rooted]:
    """(graph, start), as `random_graph` builds them."""
    return built(
        lambda random: random_graph(
            random, form, random.randint(*nodes), shape=shape, simple=simple, weight=weight
        )
    )


def wide_graph(random: Random, form: Form, size: int, *, shape: Shape = "any") -> Rooted:
    """For growth pairs: four layers, so that a third of the nodes wait in the frontier at once.

    There are about two edges a node, and later edges often improve on earlier ones. No search goes
    deeper than four edges, unless the graph is "undirected". `size` is at least 6.
    """
    hubs, middle, last = range(1, 3), range(3, 3 + size // 2), range(3 + size // 2, size)
    edges = [(0, hub, hub) for hub in hubs]
    edges += [(1, v, random.randint(40, 99)) for v in middle]
    edges += [(2, v, random.randint(1, 60)) for v in middle]
    edges += [(u, v, random.randint(1, 99)) for v in last for u in random.sample(middle, 2)]
    if shape == "any":
        edges += [(u, 0, 1) for u in last[::8]]
    elif shape == "undirected":
        edges += [(v, u, w) for u, v, w in edges]
    return _rooted(random, form, size, edges)


def layered_graph(
    random: Random, form: Form, layers: int, width: int, *, weight: Span = (1, 9)
) -> Rooted:
    """A DAG: the start, then layers of which each is fully joined to the next.

    With a `width` of 1 it is a path of `layers` edges. With more, it has exponentially many paths.
    """
    rows = [range(1), *(range(1 + i * width, 1 + (i + 1) * width) for i in range(layers))]
    edges = [
        (u, v, random.randint(*weight))
        for above, below in itertools.pairwise(rows)
        for u, v in itertools.product(above, below)
    ]
    return _rooted(random, form, 1 + layers * width, edges)


def complete_graph(random: Random, form: Form, size: int, *, weight: Span = (1, 99)) -> Rooted:
    """An edge from every node to every other."""
    pairs = itertools.permutations(range(size), 2)
    return _rooted(random, form, size, [(u, v, random.randint(*weight)) for u, v in pairs])
