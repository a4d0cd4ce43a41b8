def solution(k, room_number):
    rooms = {}
    for number in room_number:
        while number in rooms:
            number += 1
        rooms[number] = True
    return list(rooms)
