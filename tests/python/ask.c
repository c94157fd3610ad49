/* Asks the probe library what test_interfaces.py asks the other interfaces:
 *   ask evaluate GAME NORMAL PICTURE KIND
 *   ask play GAME NORMAL BOARD SEED
 *   ask puzzles GAME NORMAL BOARD SEED DOTS */
#include <crossdot/play.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int number(const char* text) { return (int)strtol(text, NULL, 10); }

static int evaluate(const crossdot_rules* rules, const char* picture) {
  const crossdot_question question = {.size = sizeof question, .picture = picture};
  crossdot_answer answer = {.size = sizeof answer};
  if (crossdot_evaluate(rules, &question, &answer, NULL)) return 1;
  printf("%s %d %s\n", answer.outcome == CROSSDOT_WIN ? "win" : "loss", answer.grundy,
         answer.best_move);
  return 0;
}

static int play(const crossdot_table* game, int seed) {
  crossdot_computer computer = {.size = sizeof computer, .level = "perfect", .seed = seed};
  crossdot_move move = {.size = sizeof move};
  char name[CROSSDOT_MAX_TEXT];
  crossdot_status status = crossdot_start(game, &move.position);
  while (!status && !(status = crossdot_choose_move(game, move.position, &computer, &move, NULL)) &&
         !(status = crossdot_move_name(game, move.mask, name, sizeof name, NULL)))
    puts(name);
  return status != CROSSDOT_NO_MOVE;
}

static int puzzles(const crossdot_table* game, int seed, int dots) {
  const crossdot_puzzle_options options = {
      .size = sizeof options, .seed = seed, .dots = dots, .connected = 1};
  uint64_t found[3];
  size_t count = 0;
  if (crossdot_puzzles(game, &options, found, 3, &count, NULL, NULL, NULL)) return 1;
  for (size_t i = 0; i < count; ++i) {
    int sight = 0;
    if (crossdot_sight(game, found[i], &sight)) return 1;
    printf("%#llx %d\n", (unsigned long long)found[i], sight);
  }
  return 0;
}

int main(int argc, char** argv) {
  if (argc < 6) return 2;
  crossdot_rules rules = {.size = sizeof rules, .game = argv[2], .normal_play = number(argv[3])};
  if (strcmp(argv[1], "evaluate") == 0) {
    rules.value_kind = strcmp(argv[5], "grundy") == 0 ? CROSSDOT_VALUE_GRUNDY : 0;
    return evaluate(&rules, argv[4]);
  }
  rules.board = argv[4];
  crossdot_table* game = NULL;
  if (crossdot_open_game(&rules, NULL, &game, NULL)) return 1;
  const int seed = number(argv[5]);
  const int failed = argc == 6 ? play(game, seed) : puzzles(game, seed, number(argv[6]));
  crossdot_close(game);
  return failed;
}
