from island.memory import Memory


def test_the_least_recently_used_go_but_never_part_of_one_request():
    asked = []

    def fetch(keys):
        asked.append(sorted(keys))
        return {key: key * 2 for key in keys}

    memory = Memory(fetch, spare=1)
    assert [memory.get(key) for key in "abacab"] == ["aa", "bb", "aa", "cc", "aa", "bb"]
    memory.get_many("abcde")
    memory.get_many("abcde")
    assert asked == [["a"], ["b"], ["c"], ["b"], ["c", "d", "e"]]
