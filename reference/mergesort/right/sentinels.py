import copy


def merge(left, right):
    a, b = left + [float("inf")], right + [float("inf")]
    return [a.pop(0) if a[0] <= b[0] else b.pop(0) for _ in range(len(left) + len(right))]


def merge_sort(items):
    work = copy.deepcopy(items)

    def sort(p, r):
        if p < r:
            q = (p + r) // 2
            sort(p, q)
            sort(q + 1, r)
            work[p : r + 1] = merge(work[p : q + 1], work[q + 1 : r + 1])

    sort(0, len(work) - 1)
    return work
