"""Gather each user's accusers in a set, then mail the members of the sets that are large enough.

Insight: one set answers both questions about a user. Its size says whether they are suspended, and
its members are those who get a mail. A repeated report adds nothing to a set.
Cost: a few hash lookups for each report and for each user.
"""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    accusers_of: dict[str, set[str]] = {user: set() for user in id_list}
    for entry in report:
        accuser, accused = entry.split()
        accusers_of[accused].add(accuser)

    # Only now are the sets complete, so only now can mails be counted.
    mails = dict.fromkeys(id_list, 0)
    for accusers in accusers_of.values():
        if len(accusers) >= k:
            for accuser in accusers:
                mails[accuser] += 1
    return [mails[user] for user in id_list]
