/* A whole game against the computer, with no table: play tic-tac-toe 3x3 perfect */
#include <crossdot/play.h>
#include <stdio.h>
#include <time.h>

static void draw(const crossdot_table* table, uint64_t position) {
  char picture[256] = "";
  crossdot_position_name(table, position, picture, sizeof picture, NULL);
  for (const char* cell = picture; *cell != '\0'; ++cell) putchar(*cell == '/' ? '\n' : *cell);
  putchar('\n');
}

int main(int argc, char** argv) {
  if (argc != 4) {
    fputs("usage: play GAME BOARD LEVEL\n", stderr);
    return 2;
  }
  const crossdot_rules rules = {.size = sizeof rules, .game = argv[1], .board = argv[2]};
  crossdot_computer computer = {sizeof computer, argv[3], (uint64_t)time(NULL), 0};
  crossdot_refusal why = {.size = sizeof why};
  crossdot_move move = {.size = sizeof move};
  crossdot_table* table = NULL;
  crossdot_outcome result = 0;
  int your_turn = 1;
  char text[256];

  crossdot_status status = crossdot_open_game(&rules, NULL, &table, &why);
  if (status == CROSSDOT_OK) status = crossdot_start(table, &move.position);
  while (status == CROSSDOT_OK && result == 0) {
    if (your_turn) {
      draw(table, move.position);
      puts("Your move, such as b1 or a1-b1:");
      if (fgets(text, sizeof text, stdin) == NULL) break;
      if (crossdot_parse_move(table, move.position, text, &move, &why) != CROSSDOT_OK) {
        printf("%s.\n", why.text);
        continue;
      }
    } else {
      status = crossdot_choose_move(table, move.position, &computer, &move, &why);
      if (status != CROSSDOT_OK) break;
      crossdot_move_name(table, move.mask, text, sizeof text, NULL);
      printf("The computer plays %s.\n", text);
    }
    your_turn = !your_turn;
    status = crossdot_result(table, move.position, &result);
  }
  if (result != 0) draw(table, move.position);
  if (result == CROSSDOT_DRAW) puts("It is a draw.");
  if (result == (your_turn ? CROSSDOT_WIN : CROSSDOT_LOSS)) puts("You win.");
  if (result == (your_turn ? CROSSDOT_LOSS : CROSSDOT_WIN)) puts("The computer wins.");
  crossdot_close(table);
  if (status == CROSSDOT_OK) return 0;
  fprintf(stderr, "%s\n", why.text[0] != '\0' ? why.text : crossdot_status_text(status));
  return 1;
}
