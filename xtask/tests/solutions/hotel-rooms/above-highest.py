def solution(k, room_number):
    answer = []
    for number in room_number:
        answer.append(max(answer) + 1 if number in answer else number)
    return answer
