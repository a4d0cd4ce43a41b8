def solution(k, room_number):
    answer = [0]
    for number in sorted(room_number):
        answer.append(max(number, answer[-1] + 1))
    return answer[1:]
