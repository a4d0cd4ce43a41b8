def solution(park, routes):
    cells = {complex(x, y): ch for y, row in enumerate(park) for x, ch in enumerate(row)}
    dog = next(at for at in cells if cells[at] == "S")
    for route in routes:
        step, n = {"E": 1, "W": -1, "S": 1j, "N": -1j}[route[0]], int(route[2])
        if "X" not in [cells.get(dog + step * (i + 1), "X") for i in range(n)]:
            dog += step * n
    return [int(dog.real), int(dog.imag)]
