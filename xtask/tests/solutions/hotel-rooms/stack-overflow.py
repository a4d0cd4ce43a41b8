def find(number, rooms):
    if number not in rooms:
        rooms[number] = number + 1
        return number
    empty = find(rooms[number], rooms)
    rooms[number] = empty + 1
    return empty


def solution(k, room_number):
    rooms = {}
    return [find(number, rooms) for number in room_number]
