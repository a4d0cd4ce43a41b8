def solution(k, room_number):
    used, answer = set(), []
    for number in room_number:
        if number in used:
            number = next(room for room in range(1, k + 1) if room not in used)
        used.add(number)
        answer.append(number)
    return answer
