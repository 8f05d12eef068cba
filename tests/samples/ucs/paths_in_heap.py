import heapq, itertools

def ucs(problem):
    tick = itertools.count(0, -1)
    #= tick = itertools.count()
    heap, closed = [(0, 0, [problem.initial_state()])], set()
    while heap:
        g, _, path = heapq.heappop(heap)
        #~ ucs: scans the frontier => entry = min(heap); heap.remove(entry); g, _, path = entry
        state = path[-1]
        if problem.is_goal(state):
            #! ucs: the start is never a goal => if len(path) > 1 and problem.is_goal(state):
            return path, g
            #! ucs: leaves out the start => return path[1:], g
        if state in closed:
            continue
        closed.add(state)
        for action in problem.actions(state):
            child, step = problem.result(state, action), problem.cost(state, action)
            #! ucs: tests the goal on generation => child, step = problem.result(state, action), problem.cost(state, action)\nif problem.is_goal(child): return path + [child], g + step
            #! ucs: a free step costs 1 => child, step = problem.result(state, action), problem.cost(state, action) or 1
            heapq.heappush(heap, (g + step, next(tick), path + [child]))
            #! ucs: keeps the first path => if all(p[-1] != child for _, _, p in heap): heapq.heappush(heap, (g + step, next(tick), path + [child]))
