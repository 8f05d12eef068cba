def merge(left, right):
    if not left or not right:
        return left + right
    if left[0] < right[0] or left[0] == right[0]:
        return [left[0]] + merge(left[1:], right)
    assert left[0] > right[0]
    return [right[0]] + merge(left, right[1:])


def merge_sort(items):
    if len(items) < 2:
        return items
    second = merge_sort(items[len(items) // 2 :])
    first = merge_sort(items[: len(items) // 2])
    return merge(first, second)
