from grader import Mistakes

mistakes = Mistakes()
BOTH = "step pagerank"
SHARE = "new[link] += damping * ranks[page] / len(links)"

mistakes.edit(
    BOTH,
    "lets the rank of dangling pages leak away",
    {"damping * dangling": "0"},
    hint="Add up your ranks before a step and after it. Where does a page with no links send "
    "its own?",
)
mistakes.edit(
    BOTH,
    "follows another textbook's convention: it leaves a dangling page's rank on that page",
    {
        "damping * dangling": "0",
        "        for link in links:": "        for link in (links := links or [page]):",
    },
    hint="Here the surfer teleports from a dangling page, so its rank is shared among all pages.",
)
mistakes.edit(
    BOTH,
    "sums over outgoing links",
    {SHARE: "new[page] += damping * ranks[link] / len(links)"},
    hint="A page gains rank from the pages that link to it, and not from those that it links to.",
)
mistakes.edit(
    "step",
    "gives each link the page's whole rank",
    {" / len(links)": ""},
    hint="A page has only so much rank to give. Its links share it.",
)
mistakes.edit(
    "step",
    "does not damp the rank of dangling pages",
    {"damping * dangling": "dangling"},
    hint="Part of that rank has already been counted, among what every page gives to teleporting.",
)
mistakes.edit(
    "step",
    "takes the ranks to add up to 1",
    {"(1 - damping) * sum(ranks.values())": "1 - damping"},
    hint="(1 - damping) / n is right only for a total of 1. What is shared is a part of the total.",
)
mistakes.edit(
    BOTH,
    "ignores teleporting",
    {"    dangling = sum": "    damping = 1\n    dangling = sum"},
    hint="Only `damping` times a rank goes along the links. What becomes of the rest?",
)
mistakes.edit(
    BOTH,
    "takes damping for the chance of teleporting",
    {"    dangling = sum": "    damping = 1 - damping\n    dangling = sum"},
    hint="Some books use it that way round. Here it is the chance of following a link.",
)
mistakes.edit(
    "pagerank",
    "follows another textbook's convention: its ranks add up to the number of pages",
    {"1 / len(graph))": "1)"},
    hint="Here ranks are probabilities. A step keeps the total, so look at how you start.",
)
mistakes.edit(
    "pagerank",
    "stops after one step",
    {"range(500)": "range(1)"},
    hint="Is the loop fed its own result? If old and new are one dict, nothing seems to change.",
)
mistakes.edit(
    "pagerank",
    "always uses a damping of 0.85",
    {"step(graph, ranks, damping)": "step(graph, ranks, 0.85)"},
    hint="That is the usual value, but the call gives you one.",
)
mistakes.edit(
    "surf",
    "draws no number on a dangling page",
    {"random.random() < damping and links": "links and random.random() < damping"},
    hint="`and` skips its right side when the left is false. The spec asks for two calls each "
    "move.",
)
mistakes.edit(
    "surf",
    "teleports with probability damping",
    {"random.random() < damping": "random.random() >= damping"},
    hint="A number below `damping` means following a link.",
)
mistakes.edit(
    "surf",
    "looks for a link on a dangling page",
    {"< damping and links": "< damping"},
    hint="There is nothing to choose from there, whatever number was drawn.",
)
mistakes.edit(
    "surf",
    "leaves the start out of the walk",
    {"return walk": "return walk[1:]"},
    hint="The surfer is on a page before the first move, too.",
)
mistakes.edit(
    "surf",
    "sorts the pages before it chooses one",
    {"else list(graph)": "else sorted(graph)"},
    hint="The same number picks another page from a list in another order.",
)


@mistakes.symptom(
    "pagerank",
    "stops before the ranks have settled",
    hint="Your ranks are close. The higher the damping, the more steps they need; nor should you "
    "round them.",
)
def nearly(answer: dict[object, float], expected: dict[object, float]) -> bool:
    return answer.keys() == expected.keys() and all(
        rank - 0.005 < answer[page] < rank + 0.005 for page, rank in expected.items()
    )
