def holds(frame, x, y, kind):
    if kind == 0:
        return y == 0 or frame & {(x, y - 1, 0), (x - 1, y, 1), (x, y, 1)}
    return frame & {(x, y - 1, 0), (x + 1, y - 1, 0)} or frame >= {(x - 1, y, 1), (x + 1, y, 1)}


def solution(n, build_frame):
    frame = set()
    for x, y, kind, adds in build_frame:
        change, undo = (frame.add, frame.remove) if adds else (frame.remove, frame.add)
        change((x, y, kind))
        if not all(holds(frame, *piece) for piece in frame if piece[2] == kind):
            undo((x, y, kind))
    return sorted(frame)
