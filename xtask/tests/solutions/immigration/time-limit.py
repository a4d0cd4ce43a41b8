import heapq


def solution(n, times):
    if len(times) == 1:
        return n * times[0]
    heap = [(time, time) for time in times]
    heapq.heapify(heap)
    for _ in range(n - 1):
        end, time = heap[0]
        heapq.heapreplace(heap, (end + time, time))
    return heap[0][0]
