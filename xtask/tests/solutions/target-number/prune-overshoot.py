def solution(numbers, target):
    answer = 0
    stack = [(0, 0)]
    while stack:
        index, total = stack.pop()
        if index == len(numbers):
            answer += total == target
        elif total - target <= numbers[index]:
            stack.append((index + 1, total + numbers[index]))
            stack.append((index + 1, total - numbers[index]))
    return answer
