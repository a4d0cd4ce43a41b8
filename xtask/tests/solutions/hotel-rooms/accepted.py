def solution(k, room_number):
    parent, answer = {}, []
    for room in room_number:
        while room in parent:
            above = parent[room]
            parent[room] = parent.get(above, above)
            room = parent[room]
        parent[room] = room + 1
        answer.append(room)
    return answer
