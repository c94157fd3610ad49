"""The calls on arrays, each against the calls on one position."""
import sys
import threading

import numpy as np
import pytest

import crossdot
from crossdot import Outcome, Reason

GAMES = {
    "table": lambda: crossdot.shipped("4x4"),
    "compact": lambda: crossdot.shipped("6x6-compact").smaller("oo.o/oooo/.ooo"),
    "grundy": lambda: crossdot.game("cram", "5x3", normal=True, value="grundy"),
    "triangle": lambda: crossdot.game("triangular-nim", "tri4", value="distance"),
    "marks": lambda: crossdot.shipped("3x3-tic-tac-toe"),
    "marks with no table": lambda: crossdot.game("mnk", "4x2", k=2),
}


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]()


def reached(game):
    """Every position of k in a row, or every subset of the dots."""
    if game.info.family == "dots":
        return set(range(game.start + 1))
    seen, fresh = set(), {game.start}
    while fresh:
        seen |= fresh
        fresh = {move.position for each in fresh for move in game.moves(each)}
    return seen


@pytest.mark.parametrize("kind", ["u8", "i8", ">i8", "u2", "i4"])
def test_probe_many_agrees_with_probe(table, kind):
    grid = np.arange(0, 60_000, 100).astype(kind).reshape(20, 30)
    for positions in grid, grid.T, grid[::2, ::-3], grid[:0], grid[3, 4, ...]:
        outcomes = table.probe_many(positions)
        assert outcomes.shape == positions.shape
        assert list(outcomes.flat) == [table.probe(each) for each in positions.flat]
    assert list(table.probe_many([0x17DE, 1])) == [Outcome.WIN, Outcome.LOSS]


def test_probe_many_releases_the_gil():
    """With no forced switches, this thread runs again before the end only if the call lets it."""
    table, positions, done = crossdot.shipped("5x5"), np.arange(2**20, dtype=np.uint64) * 31, []
    table.probe_many([1])
    thread = threading.Thread(target=lambda: done.extend(
        table.probe_many(positions).size for _ in range(3)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        done_at_start = len(done)
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert done_at_start < len(done) == 3


def test_legal_optimal_and_play_agree_with_moves(game):
    positions = game.sample(120, seed=1)
    legal, optimal = game.legal(positions), game.optimal(positions)
    assert legal.dtype == optimal.dtype == bool
    assert legal.shape == optimal.shape == (120, len(game.actions))
    assert list(game.actions) == sorted(move.mask for move in game.moves(game.start))
    for position, is_legal, is_optimal in zip(positions, legal, optimal):
        moves = game.moves(position)
        after = game.play(position, np.flatnonzero(is_legal))
        assert dict(zip(game.actions[is_legal], after)) == {m.mask: m.position for m in moves}
        assert set(game.actions[is_optimal]) == {
            move.mask for move in moves if move.outcome is game.probe(position)}
    rows, numbers = np.nonzero(legal)
    assert list(game.play(positions[rows], numbers)) == [
        game.check_move(positions[row], game.actions[number]).position
        for row, number in zip(rows, numbers)]


def test_values_agree_with_value(game):
    positions = game.sample(100, seed=2)
    if game.info.value == "outcome":
        with pytest.raises(crossdot.BadArgument, match="only outcomes"):
            game.values(positions)
    else:
        assert list(game.values(positions)) == [
            getattr(game.value(each), game.info.value) for each in positions]


def test_grids_agree_with_pictures(game):
    positions = game.sample(50, seed=3)
    grids = game.to_grid(positions)
    for position, grid in zip(positions, grids):
        rows = game.position_name(position).split("/")
        assert grid.tolist() == [[{"1": 1, "X": 1, "O": -1}.get(each, 0)
                                  for each in row.ljust(len(rows[-1]))] for row in rows]
    for same in grids, grids.astype(np.float32), grids.tolist():
        assert list(game.from_grid(same)) == list(positions)


def test_shapes_are_kept():
    game = GAMES["grundy"]()
    grid = game.sample(24, dots=14, seed=4).astype(">i8").reshape(4, 6)
    for positions in grid, grid.T, grid[::2, ::-3], grid[:0], grid[3, 4], int(grid[0, 0]):
        shape, flat = np.shape(positions), np.ravel(positions).tolist()
        for call in game.values, game.legal, game.optimal, game.to_grid:
            assert np.array_equal(call(positions), call(flat).reshape(shape + call(flat).shape[1:]))
        assert np.array_equal(game.from_grid(game.to_grid(positions)), positions)
        assert game.play(positions, game.legal(positions).argmax(axis=-1)).shape == shape


def test_the_first_legal_action_is_not_the_best_move(table):
    won = table.sample(1000, outcome=Outcome.WIN, dots=12, seed=5)
    assert table.optimal(won)[np.arange(1000), table.legal(won).argmax(axis=1)].mean() < 0.3


def test_a_sample_has_every_such_position_and_no_other(game):
    every = np.array(sorted(reached(game)), np.uint64)
    dots = np.array([int(each).bit_count() for each in every])
    for outcome in None, *Outcome:
        for count in None, 0, 3, 6, 7, 99:
            fits = every[(game.probe_many(every) == outcome if outcome is not None else dots >= 0)
                         & (dots == count if count is not None else True)]
            if len(fits):
                drawn = game.sample(20 * len(fits), outcome=outcome, dots=count, seed=6)
                assert np.array_equal(np.unique(drawn), fits)
                assert np.isin(game.sample(9, outcome=outcome, dots=count, seed=6), fits).all()
            else:
                with pytest.raises(crossdot.BadArgument, match="has no position with"):
                    game.sample(1, outcome=outcome, dots=count)


@pytest.mark.parametrize("name, wish", [
    ("table", {"outcome": "loss"}), ("table", {"dots": 5}), ("marks", {"outcome": "win"})])
@pytest.mark.parametrize("calls", [1, 100])  # many small samples never list all candidates
def test_a_sample_is_uniform(name, wish, calls):
    game = GAMES[name]()
    drawn = [game.sample(100_000 // calls, **wish, seed=seed) for seed in range(calls)]
    _, times = np.unique(drawn, return_counts=True)
    chi_square = ((times - times.mean()) ** 2).sum() / times.mean()
    assert abs(chi_square - len(times)) < 5 * (2 * len(times)) ** 0.5
    assert np.array_equal(drawn[0], game.sample(len(drawn[0]), **wish, seed=0))


def test_an_illegal_action_has_its_reason(table):
    with pytest.raises(crossdot.IllegalMove, match="action 0, at index 1: a1 is already") as caught:
        table.play([3, 2], [0, 0])
    assert (caught.value.reason, caught.value.cell) == (Reason.TAKEN, (0, 0))
    marks = GAMES["marks"]()
    with pytest.raises(crossdot.IllegalMove, match="over"):
        marks.play(marks.parse_position("XXX/OO./..."), 8)


@pytest.mark.parametrize("call, error, words", [
    (lambda t: t.probe_many(np.ones(2)), TypeError, "float64"),
    (lambda t: t.probe_many(np.ones(2, bool)), TypeError, "bool"),
    (lambda t: t.probe_many(np.array([1], object)), TypeError, "object"),
    (lambda t: t.probe_many(b"1"), TypeError, "bytes"),
    (lambda t: t.probe_many(np.array([1, -1])), crossdot.BadPosition, "negative"),
    (lambda t: t.probe_many([1, 2**64]), crossdot.BadPosition, "64 bits"),
    (lambda t: t.legal([1, 2**16]), crossdot.BadPosition, "does not fit"),
    (lambda t: t.optimal([1, 2**16]), crossdot.BadPosition, "does not fit"),
    (lambda t: t.to_grid([2**16]), crossdot.BadPosition, "does not fit"),
    (lambda t: t.play([2**16 + 1], [0]), crossdot.BadPosition, "does not fit"),
    (lambda t: t.legal(t.to_grid([1]).astype(float)), TypeError, "float64"),
    (lambda t: t.play([1], [-1]), ValueError, "action numbers is negative"),
    (lambda t: t.play([1], [len(t.actions)]), ValueError, "there is no action"),
    (lambda t: t.play([1], np.zeros(1)), TypeError, "float64"),
    (lambda t: t.play([1, 1], np.zeros((2, 1), int)), ValueError, "shape"),
    (lambda t: t.from_grid(np.ones((3, 16))), ValueError, "4 rows and 4 columns"),
    (lambda t: t.from_grid(np.full((4, 4), 0.5)), ValueError, "1 for a dot"),
    (lambda t: t.from_grid(np.full((4, 4), -1)), ValueError, "1 for a dot"),
    (lambda t: t.from_grid(np.full((4, 4), "1")), TypeError, "numbers"),
    (lambda t: t.smaller("oo/o.").from_grid(np.ones((2, 2))), ValueError, "hole"),
    (lambda t: t.sample(-1), ValueError, "negative"),
    (lambda t: t.sample(1, outcome="lost"), ValueError, "not 'lost'"),
    (lambda t: GAMES["marks"]().legal([3]), crossdot.Unreachable, "reach"),
    (lambda t: GAMES["marks"]().to_grid([2**32 + 1]), crossdot.BadPosition, "X and O"),
    (lambda t: (t.close(), t.legal([1])), crossdot.Closed, "closed"),
])
def test_bad_input(table, call, error, words):
    with pytest.raises(error, match=words):
        call(table)
