def join(left, right):
    a, b, out = list(left), list(right), []
    #! merge: eats its arguments => a, b, out = left, right, []
    while a and b:
        out.append((b if a[0] > b[0] else a).pop(0))
        #= out.append((a if a[0] < b[0] or a[0] == b[0] else b).pop(0))
        #! merge merge_sort: ties go right => out.append((a if a[0] < b[0] else b).pop(0))
    return out + a + b
    #! merge merge_sort: loses the rest of right => return out + a
def merge(left, right):
    return join(left, right)

def merge_sort(items):
    runs = [[x] for x in items]
    while len(runs) > 1:
        runs = [join(*runs[i : i + 2]) if i + 1 < len(runs) else runs[i] for i in range(0, len(runs), 2)]
        #! merge_sort: merges one item at a time => runs[:2] = [join(*runs[:2])]
        #! merge_sort: a queue of runs => runs = runs[2:] + [join(*runs[:2])]
    return runs[0] if runs else []
    #! merge_sort: fails on an empty list => return runs[0]
