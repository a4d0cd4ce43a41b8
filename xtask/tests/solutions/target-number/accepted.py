def solution(numbers, target):
    def count(index, total):
        if index == len(numbers):
            return 1 if total == target else 0
        return count(index + 1, total + numbers[index]) + count(index + 1, total - numbers[index])

    return count(0, 0)
