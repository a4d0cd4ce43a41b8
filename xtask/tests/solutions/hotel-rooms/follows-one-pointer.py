def solution(k, room_number):
    following, answer = {}, []
    for number in room_number:
        room = following.get(number, number)
        following.setdefault(room, room + 1)
        following[number] = room + 1
        answer.append(room)
    return answer
