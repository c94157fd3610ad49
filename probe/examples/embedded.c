/* Plays a perfect game against itself from a table inside the program, with no file to ship. */
#include <crossdot/probe.h>
#include <inttypes.h>
#include <stdio.h>

/* From table.c, which CMakeLists.txt writes from 4x4.cdtb. */
extern const unsigned char table_bytes[];
extern const unsigned long table_size;

int main(void) {
  crossdot_table* table = NULL;
  crossdot_status status = crossdot_open_memory(table_bytes, table_size, NULL, &table);

  crossdot_move move = {.size = sizeof move, .position = 0x17de};
  while (status == CROSSDOT_OK) {
    status = crossdot_best_move(table, move.position, &move);
    if (status != CROSSDOT_OK) break;
    printf("%s by crossing out 0x%" PRIx64 ", which leaves 0x%" PRIx64 "\n",
           move.outcome == CROSSDOT_WIN ? "win" : "loss", move.mask, move.position);
  }
  crossdot_close(table);

  if (status == CROSSDOT_NO_MOVE) return 0;
  fprintf(stderr, "%s\n", crossdot_status_text(status));
  return 1;
}
