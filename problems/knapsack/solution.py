"""Solve the problem for every size of bag at once, adding one item at a time.

Insight: the items already decided on matter to the others only through the room that they take.
So one number for each amount of room, the best value that fits, stands for all 2ᴺ subsets.
Cost: N·K steps, ten million at the limit, in one row of K + 1 numbers.
"""


def main() -> None:
    count, capacity = map(int, input().split())
    # Zeros everywhere, because a load need not fill its room exactly.
    best = [0] * (capacity + 1)
    for _ in range(count):
        weight, value = map(int, input().split())
        # Downwards, so that best[room - weight] is still from before this item. Upwards it might
        # hold the item already, which would then be packed again.
        for room in reversed(range(weight, capacity + 1)):
            with_item = best[room - weight] + value
            if with_item > best[room]:
                best[room] = with_item
    print(best[capacity])


if __name__ == "__main__":
    main()
