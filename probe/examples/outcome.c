/* Prints the outcome of a position: outcome 4x4.cdtb 0x17de */
#include <crossdot/probe.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  char* end = NULL;
  const uint64_t position = argc == 3 ? strtoull(argv[2], &end, 0) : 0;
  if (argc != 3 || end == argv[2] || *end != '\0') {
    fputs("usage: outcome TABLE NUMBER\n", stderr);
    return 2;
  }

  crossdot_table* table = NULL;
  crossdot_outcome outcome = 0;
  crossdot_status status = crossdot_open(argv[1], NULL, &table);
  if (status == CROSSDOT_OK) status = crossdot_probe(table, position, &outcome);
  crossdot_close(table);

  if (status != CROSSDOT_OK) {
    fprintf(stderr, "%s: %s\n", argv[1], crossdot_status_text(status));
    return 1;
  }
  puts(outcome == CROSSDOT_WIN ? "win" : outcome == CROSSDOT_LOSS ? "loss" : "draw");
  return 0;
}
