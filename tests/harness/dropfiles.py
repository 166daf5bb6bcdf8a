"""Drop files as hosts write them."""

PASSWORD = "MADE-UP-SECRET"


def _lines(count, filled):
    return [str(filled.get(number, "")) for number in range(1, count + 1)]


def door_sys(alias="Night Owl", lines=52, **changes):
    usual = {1: "COM1:", 2: 38400, 3: 8, 4: 2, 10: "Real Name", 14: PASSWORD, 18: 2520, 19: 42, 20: "GR", 26: 7}
    return _lines(lines, usual | {31: 0, 36: alias, 38: "Y"} | _numbered(changes))


def door32(alias="Night Owl", **changes):
    usual = {1: 0, 2: -1, 3: 38400, 4: "A BBS", 5: 7, 6: "Real Name", 7: alias, 8: 50, 9: 42, 10: 1, 11: 2}
    return _lines(11, usual | _numbered(changes))


def dorinfo(first="NIGHT", last="OWL", **changes):
    return _lines(12, {1: "A BBS", 4: "COM1", 7: first, 8: last, 10: 1, 11: 50, 12: 42} | _numbered(changes))


def chain(alias="NIGHT OWL", **changes):
    return _lines(30, {1: 7, 2: alias, 3: "Real Name", 14: 1, 16: "    2520.00", 30: "8N1"} | _numbered(changes))


def bbsdev(alias="Night Owl", **changes):
    return _lines(
        19, {1: "1.0", 2: "stdio", 4: alias, 5: "key-7", 8: "Y", 12: "UTF-8", 18: 2, 19: "N"} | _numbered(changes)
    )


def _numbered(changes):
    return {int(name.removeprefix("line")): value for name, value in changes.items()}


def write(path, lines, ending="\r\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((ending.join(lines) + ending).encode("utf-8" if path.suffix.lower() == ".drp" else "cp437"))
    return path
