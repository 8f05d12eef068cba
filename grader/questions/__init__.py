"""The API for questions worked by hand. It can solve them, so no handout carries it."""

from grader.exercise.by_hand.forms import (
    Choice,
    Claim,
    Edges,
    Form,
    Growth,
    Name,
    Names,
    Number,
    Unreadable,
    YesNo,
    shared_start,
)
from grader.exercise.by_hand.model import Part, Problem, Question, Slip
from grader.exercise.by_hand.tables import Steps, Table

from .tools import markdown_table, planar_edges, reference, row_picture, weighted_graph

__all__ = [
    "Choice",
    "Claim",
    "Edges",
    "Form",
    "Growth",
    "Name",
    "Names",
    "Number",
    "Part",
    "Problem",
    "Question",
    "Slip",
    "Steps",
    "Table",
    "Unreadable",
    "YesNo",
    "markdown_table",
    "planar_edges",
    "reference",
    "row_picture",
    "shared_start",
    "weighted_graph",
]
