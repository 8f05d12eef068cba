from grader import Mistakes

mistakes = Mistakes()
SORTERS = "build_tree bst_sort"
READERS = "in_order bst_sort"
READING = "[*in_order(left), root, *in_order(right)]"

mistakes.edit(
    SORTERS,
    "follows another textbook's convention: it sends equal items left",
    {"item < root": "item <= root"},
    hint="Here an equal item goes right, so that it is read after those that came before it.",
)
mistakes.edit(
    SORTERS,
    "drops an item that equals one in the tree",
    {"    if item < root:": "    if item == root:\n        return tree\n    if item < root:"},
    hint="A tree that serves as a set skips repeats. One that sorts must keep every item.",
)
mistakes.edit(
    SORTERS,
    "sends smaller items right",
    {"item < root": "item > root"},
    hint="Check the direction of your comparison: smaller items belong on the left.",
)
mistakes.edit(
    SORTERS,
    "inserts the first item twice",
    {"    tree = None\n": "    tree = (None, items[0], None) if items else None\n"},
    hint="If the first item is made the root before the loop, where should the loop start?",
)
mistakes.edit(
    "build_tree",
    "inserts the items last to first",
    {"for item in items": "for item in reversed(items)"},
    hint="The order of insertion decides the shape. The first item is the root.",
)
mistakes.edit(
    SORTERS,
    "overwrites a child instead of going down into it",
    {"insert(left, item)": "(None, item, None)", "insert(right, item)": "(None, item, None)"},
    hint="A new item goes only into an empty place. If a child is there, compare with it next.",
)
mistakes.edit(
    SORTERS,
    "returns the changed subtree in place of the whole tree",
    {
        "insert(left, item), root, right": "insert(left, item)",
        "left, root, insert(right, item)": "insert(right, item)",
    },
    hint="After inserting into one side, the root and its other side are still part of the tree.",
)
mistakes.edit(
    SORTERS,
    "empties the list that it was given",
    {"for item in items:\n": "while items:\n        item = items.pop(0)\n"},
    hint="pop changes the caller's list. A for loop reads it and leaves it alone.",
)
mistakes.edit(
    READERS,
    "reads the tree in pre-order",
    {READING: "[root, *in_order(left), *in_order(right)]"},
    hint="Everything in the left subtree is smaller than the root, so it must come out first.",
)
mistakes.edit(
    READERS,
    "reads the tree in post-order",
    {READING: "[*in_order(left), *in_order(right), root]"},
    hint="Nothing in the right subtree is smaller than the root, so it must come out after it.",
)
mistakes.edit(
    READERS,
    "reads the right subtree first",
    {READING: "[*in_order(right), root, *in_order(left)]"},
    hint="That gives the largest item first. Which side holds the smaller ones?",
)
mistakes.edit(
    "in_order",
    "takes an item of 0 for an empty tree",
    {"tree is None:\n        return []": "not (tree and tree[1]):\n        return []"},
    hint="0 is false in an `if`, but it is an item like any other. Only None is an empty tree.",
)
