from collections import deque


def merge(left, right):
    a, b, out = deque(left), deque(right), []
    while a and b:
        out.append(b.popleft() if b[0] < a[0] else a.popleft())
    return [*out, *a, *b]


def merge_sort(items):
    items, width = list(items), 1
    while width < len(items):
        for lo in range(0, len(items), 2 * width):
            mid, hi = lo + width, lo + 2 * width
            items[lo:hi] = merge(items[lo:mid], items[mid:hi])
        width *= 2
    return items
