"""Tables and computers that are copied, pickled, or sent to other processes."""
import copy
import multiprocessing
import os
import pickle
import shutil
import threading
from pathlib import Path

import pytest

import crossdot

SHIPPED = crossdot.shipped_tables()
WAYS = {
    "file": lambda: crossdot.open(SHIPPED["4x4.cdtb"], preload=True),
    "shipped": lambda: crossdot.shipped("6x6-compact"),
    "rules": lambda: crossdot.game("nim", "4x3", normal=True, value="grundy", max_run=2),
    "pieces": lambda: crossdot.game(board="4x3", pieces=["o", "oo/o."]),
    "smaller": lambda: crossdot.shipped("5x5").smaller("5x4").smaller("oooo/o.oo/oooo"),
}


def pickled(original):
    return pickle.loads(pickle.dumps(original))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_answers_alike_and_is_closed_by_itself(way, duplicate):
    original = WAYS[way]()
    moves = original.moves(0x6FB)
    duplicate(original).close()
    twin = duplicate(original)
    original.close()
    assert twin.info == original.info and twin.moves(0x6FB) == moves
    assert len(pickle.dumps(twin)) < 2000
    with pytest.raises(crossdot.Closed):
        duplicate(original)


def test_a_pickle_has_the_pieces_as_they_were():
    pieces = ["oo"]
    game = crossdot.game(board="3x1", pieces=pieces)
    pieces.append("o")
    assert pickled(game).moves(7) == game.moves(7)


def test_the_last_copy_frees_the_table():
    files = len(os.listdir("/dev/fd"))
    original = crossdot.shipped("4x4")
    twin = copy.deepcopy(original)
    original.close()
    assert len(os.listdir("/dev/fd")) == files + 1
    del twin
    assert len(os.listdir("/dev/fd")) == files


def test_a_pickle_opens_its_own_file_or_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SHIPPED["4x4.cdtb"], "mine.cdtb")
    mine = crossdot.open("mine.cdtb")
    Path("other").mkdir()
    monkeypatch.chdir("other")
    shutil.copy(SHIPPED["5x5.cdtb"], "mine.cdtb")
    assert pickled(mine).info.board == "4x4"
    os.replace("mine.cdtb", tmp_path / "mine.cdtb")
    with pytest.raises(crossdot.ReadError, match="now holds another table"):
        pickled(mine)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_a_copied_computer_plays_alike(table, duplicate):
    computer = crossdot.Computer("easy")
    twin = duplicate(computer)
    positions = range(0xFF00, 0xFF20)
    assert ([twin.choose_move(table, each) for each in positions]
            == [computer.choose_move(table, each) for each in positions])


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing(method):
    tables = [way() for way in WAYS.values()]
    jobs = [(crossdot.Computer("easy", seed=1), each, 0x6FB) for each in tables]
    with multiprocessing.get_context(method).Pool(1) as pool:
        moves = pool.starmap_async(crossdot.Computer.choose_move, jobs).get(120)
    assert moves == [each.choose_move(0x6FB, "easy", seed=1) for each in tables]


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_fork_while_another_thread_solves():
    """There is memory for one solve, so a child that waited for its parent's would hang."""
    table, stop = crossdot.shipped("6x6-compact", solver_bytes=5 << 20), threading.Event()
    positions = table.sample(40, dots=25, seed=1)
    expected = crossdot.shipped("6x6-compact").probe(positions[0])

    def keep_solving():
        while not stop.is_set():
            table.probe_many(positions[1:])

    def answer():
        os._exit(table.probe(positions[0]))

    thread = threading.Thread(target=keep_solving)
    thread.start()
    try:
        for _ in range(10):
            child = multiprocessing.get_context("fork").Process(target=answer)
            child.start()
            child.join(30)
            child.kill()
            assert child.exitcode == expected
    finally:
        stop.set()
        thread.join()
