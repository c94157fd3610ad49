"""The computer's levels, puzzles by difficulty, and boards too large to know every value."""
import pytest

import crossdot
from crossdot import Outcome


def first_wins(table, first, second):
    """Each player is a function of the position and the number of the move."""
    position, count = table.start, 0
    while (result := table.result(position)) is None:
        position = (first, second)[count % 2](position, count).position
        count += 1
    return (result is Outcome.WIN) == (count % 2 == 0)


def score(table, level, rival, seed_of, games=300):
    wins = 0
    for game in range(games):
        def player(position, count, game=game):
            return table.choose_move(position, level, seed_of(game, count))

        def other(position, count, game=game):
            return table.choose_move(position, rival, 10**6 + 100 * game + count)

        wins += (first_wins(table, player, other) if game % 2
                 else not first_wins(table, other, player))
    return wins / games


def test_one_seed_for_a_whole_game_gives_the_true_strength(table):
    for rival in "easy", "hard":
        one_seed = score(table, "medium", rival, lambda game, count: game)
        fresh_seeds = score(table, "medium", rival, lambda game, count: 100 * game + count)
        assert abs(one_seed - fresh_seeds) < 0.1
        assert one_seed > 0.7 if rival == "easy" else one_seed < 0.3


def test_no_seed_is_always_perfect_or_always_random(table):
    few, many = (table.sample(40, outcome="win", dots=dots, seed=1) for dots in (5, 14))
    for seed in range(10):
        outcomes = [{table.choose_move(each, "medium", seed).outcome for each in positions}
                    for positions in (few, many)]
        assert outcomes[0] == {Outcome.WIN} and Outcome.LOSS in outcomes[1]


def test_a_move_depends_on_the_position_the_level_and_the_seed(table):
    computer = crossdot.Computer("medium", seed=1)
    moves = {computer.choose_move(table, table.start) for _ in range(5)}
    assert moves == {table.choose_move(table.start, "medium", seed=1)}
    assert len({table.choose_move(table.start, "medium", seed) for seed in range(20)}) > 5


def test_a_number_is_how_far_a_level_sees(table):
    won = table.sample(60, outcome="win", dots=10, seed=2)
    assert {table.choose_move(each, 10, seed=1).outcome for each in won} == {Outcome.WIN}
    weak = crossdot.Computer(2, 1)
    assert Outcome.LOSS in {weak.choose_move(table, each).outcome for each in won}


def test_an_easy_puzzle_is_solved_by_the_easy_level_and_a_hard_one_is_not():
    table = crossdot.shipped("5x5")

    def solved(difficulty):
        puzzles = table.puzzles(10, difficulty=difficulty, seed=1)
        assert len(puzzles) == 10
        return all(table.choose_move(each.position, "easy", seed=1) == each.solution
                   for each in puzzles)

    assert solved("easy") and not solved("hard")


@pytest.mark.parametrize("name, position", [("4x4", 0x17DE), ("3x3-tic-tac-toe", "X../.../..."),
                                            ("3x3-tic-tac-toe", "X../.O./..."), ("4x4", 0)])
def test_legal_moves_are_the_moves_without_their_values(name, position):
    table = crossdot.shipped(name)
    assert table.legal_moves(position) == [
        crossdot.Move(move.name, move.mask, move.position, None, None, None)
        for move in sorted(table.moves(position), key=lambda move: move.mask)]


def test_a_large_board_is_refereed_with_no_values():
    game = crossdot.game("crossing-dot", "8x8")
    move = game.parse_move(game.start, "a1-h8")
    assert move.outcome is None and move in game.legal_moves(game.start)
    assert game.result(move.position) is None and game.probe(1 << 63) is Outcome.LOSS
    positions = game.sample(10, dots=60, seed=1)
    assert list(game.from_grid(game.to_grid(positions))) == list(positions)
    assert game.legal(game.sample(5, seed=1)).any() and game.legal(game.start).all()
