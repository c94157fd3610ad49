/* A program built against the header of release 1.0, in released/, which is never changed. Each
 * struct is followed by bytes that the library must neither read nor write. */
#include <crossdot/probe.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds) check((holds), #holds)
#define FENCED(Struct) \
  struct {             \
    Struct it;         \
    uint64_t fence[8]; \
  }
#define FENCE \
  { UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX }

static const uint64_t kFence[8] = FENCE;
enum { kMoves = 35 }; /* of the position below */

static void check(int holds, const char* text) {
  if (holds) return;
  fprintf(stderr, "failed: %s\n", text);
  exit(1);
}

static int intact(const uint64_t* fence) { return memcmp(fence, kFence, sizeof kFence) == 0; }

/* The argument is a table of Crossing-dot on 4x4. It prints that table's format version. */
int main(int argc, char** argv) {
  FENCED(crossdot_options) options = {{.size = sizeof(crossdot_options)}, FENCE};
  FENCED(crossdot_value) value = {{.size = sizeof(crossdot_value)}, FENCE};
  FENCED(crossdot_move) best = {{.size = sizeof(crossdot_move)}, FENCE};
  FENCED(crossdot_info) info = {{.size = sizeof(crossdot_info)}, FENCE};
  struct {
    crossdot_move it[kMoves];
    uint64_t fence[8];
  } moves = {{{.size = sizeof(crossdot_move)}}, FENCE};
  crossdot_table* table = NULL;
  size_t count = 0;

  CHECK(argc == 2 && crossdot_open(argv[1], &options.it, &table) == CROSSDOT_OK);
  CHECK(crossdot_probe_value(table, 0x17de, &value.it) == CROSSDOT_OK);
  CHECK(value.it.outcome == CROSSDOT_WIN && value.it.distance == CROSSDOT_NO_DISTANCE);
  CHECK(crossdot_best_move(table, 0x17de, &best.it) == CROSSDOT_OK);
  CHECK(best.it.mask == 0x12 && best.it.position == 0x17cc);
  CHECK(crossdot_moves(table, 0x17de, moves.it, kMoves, &count) == CROSSDOT_OK);
  CHECK(count == kMoves && moves.it[1].mask == 0x444 && moves.it[2].outcome == CROSSDOT_LOSS);
  CHECK(crossdot_get_info(table, &info.it) == CROSSDOT_OK);
  CHECK(info.it.size == sizeof info.it && info.it.losses == 7183 && info.it.slots[0] < 16);
  CHECK(intact(value.fence) && intact(best.fence) && intact(moves.fence) && intact(info.fence));
  printf("%d\n", info.it.format_version);
  return crossdot_close(table);
}
