"""Which tests run, and in what order. With no path and no --all, the slow ones are left out."""

from collections import Counter

import pytest

SLOW_FOLDERS = ("browser", "faults", "processes")
LEFT_OUT = pytest.StashKey[Counter]()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _folder(item) in SLOW_FOLDERS:
            item.add_marker("slow")
    slow = [item for item in items if item.get_closest_marker("slow")]
    quick = [item for item in items if not item.get_closest_marker("slow")]
    if config.getoption("--all") or config.args_source is pytest.Config.ArgsSource.ARGS:
        items[:] = slow + quick  # so that no core is left to finish a long one alone
    else:
        items[:] = quick
        config.stash[LEFT_OUT] = Counter(map(_folder, slow))
        if hasattr(config, "workeroutput"):
            config.workeroutput["left out"] = dict(config.stash[LEFT_OUT])
    return (yield)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Under xdist the workers choose, and the controller prints."""
    if left_out := getattr(node, "workeroutput", {}).get("left out"):
        node.config.stash[LEFT_OUT] = Counter(left_out)


def pytest_unconfigure(config):
    if (left_out := config.stash.get(LEFT_OUT, None)) and not hasattr(config, "workeroutput"):
        folders = ", ".join(f"{folder} {count}" for folder, count in left_out.most_common())
        print(f"Left out {left_out.total()} slow tests ({folders}). To run them: ./run test --all")


def _folder(item):
    return item.nodeid.split("/")[1]
