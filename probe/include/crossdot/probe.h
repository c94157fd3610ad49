/* Crossdot's probe library: answers positions from a .cdtb table. Plain C99.
 *
 * No call prints, exits or throws. Ownership, thread safety and memory bounds are in
 * docs/library.md. Every struct starts with `size`: set it to sizeof the struct before a call, so
 * that later versions can add fields. */
#ifndef CROSSDOT_PROBE_H
#define CROSSDOT_PROBE_H

/* NOLINTBEGIN(modernize-*): this header is C. */
#include <stddef.h>
#include <stdint.h>

/* A DLL takes its exports from a list, so its clients need no definition either. */
#if defined(__GNUC__) && !defined(_WIN32)
#define CROSSDOT_API __attribute__((visibility("default")))
#else
#define CROSSDOT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns. Later versions may add errors. */
typedef int crossdot_status;
enum {
  CROSSDOT_OK = 0,
  CROSSDOT_BAD_ARGUMENT = 1,  /* a null pointer, a struct's size not set, no such cell or block */
  CROSSDOT_NOT_FOUND = 2,     /* no file has this path */
  CROSSDOT_IO_ERROR = 3,      /* the system or the read callback failed */
  CROSSDOT_NOT_A_TABLE = 4,   /* some other kind of file */
  CROSSDOT_TOO_NEW = 5,       /* an intact table that needs a later version of the library */
  CROSSDOT_DAMAGED = 6,       /* cut short, or a checksum or a limit does not hold */
  CROSSDOT_OUT_OF_MEMORY = 7, /* the handle, if there is one, stays usable */
  CROSSDOT_BAD_POSITION = 8,  /* bits outside the board, or X and O on one cell */
  CROSSDOT_UNREACHABLE = 9,   /* m,n,k: legal play cannot reach this position */
  CROSSDOT_NO_MOVE = 10,      /* the game is over */
  CROSSDOT_TOO_SMALL = 11,    /* the buffer cannot hold the answer; the size needed is set */
  CROSSDOT_NOT_STORED = 12,   /* a symmetric block stands in for this one */
  CROSSDOT_CANCELLED = 13,    /* the progress callback asked to stop */
  CROSSDOT_NOT_FULL = 14,     /* the call needs a full table, and this is a compact one */
  CROSSDOT_ILLEGAL_MOVE = 15, /* play.h: not a move, or not in this position */
  CROSSDOT_TOO_LARGE = 16,    /* play.h: the board needs a table, or a larger one */
  CROSSDOT_UNKNOWN = 17       /* play.h: a game with no table has this value out of reach */
};

/* The result with perfect play. A larger number is a better one. */
typedef int crossdot_outcome;
enum { CROSSDOT_LOSS = 1, CROSSDOT_DRAW = 2, CROSSDOT_WIN = 3 };

/* Cells are numbered in reading order, skipping holes. In a dot game a position has bit c set if
 * cell c still has its dot. In an m,n,k game it has bit c for an X and bit 32 + c for an O. */
enum { CROSSDOT_FAMILY_DOTS = 0, CROSSDOT_FAMILY_MNK = 1 };
enum { CROSSDOT_LATTICE_SQUARE = 0, CROSSDOT_LATTICE_TRIANGULAR = 1 };
enum {
  CROSSDOT_DIRECTION_H = 1, /* along a row */
  CROSSDOT_DIRECTION_V = 2, /* down a column */
  CROSSDOT_DIRECTION_D = 4, /* down and right */
  CROSSDOT_DIRECTION_A = 8  /* down and left */
};
/* What a table holds for a position. Every kind gives the outcome too. */
enum { CROSSDOT_VALUE_OUTCOME = 0, CROSSDOT_VALUE_DISTANCE = 1, CROSSDOT_VALUE_GRUNDY = 2 };
enum { CROSSDOT_NO_DISTANCE = -1, CROSSDOT_NO_GRUNDY = -1 };

typedef struct crossdot_table crossdot_table;

/* Zero in any field but `size` means the default. */
typedef struct crossdot_options {
  size_t size;
  size_t cache_bytes;  /* bound on the cache of decoded blocks: 16 MiB by default, 1 for no cache */
  int preload;         /* not 0: decode the whole table while opening, and never read it again */
  size_t solver_bytes; /* bound on the memory for solving what is not stored: 64 MiB by default */
  uint64_t effort;     /* play.h: bound on the work for a position: 6 million by default */
} crossdot_options;

typedef struct crossdot_value {
  size_t size;
  crossdot_outcome outcome; /* for the player to move */
  int distance;             /* moves to the end of the game, or CROSSDOT_NO_DISTANCE */
  int grundy;               /* the Grundy value, 0 for a loss, or CROSSDOT_NO_GRUNDY */
} crossdot_value;

typedef struct crossdot_move {
  size_t size;
  uint64_t mask;            /* the cells that it crosses out or marks */
  uint64_t position;        /* the position after it */
  crossdot_outcome outcome; /* for the player who makes it; 0 if it is out of reach (play.h) */
  int distance;             /* moves to the end, this one included, or CROSSDOT_NO_DISTANCE */
  int grundy;               /* of the position after it, or CROSSDOT_NO_GRUNDY */
} crossdot_move;

/* A table's facts. The pointers are valid until the table is closed. */
typedef struct crossdot_info {
  size_t size;
  const char* game;      /* such as "crossing-dot"; the three texts are as the file gives them */
  const char* board;     /* such as "4x4" */
  const char* generator; /* the program that wrote the table, with its version */
  int format_version;
  int family;  /* CROSSDOT_FAMILY_* */
  int lattice; /* CROSSDOT_LATTICE_* */
  int cells;
  int directions;  /* a sum of CROSSDOT_DIRECTION_*; 0 in a game of pieces or of listed moves */
  int min_run;     /* dot games */
  int max_run;     /* dot games; 0 for no limit */
  int gaps;        /* dot games: 1 if a move may take any dots of a line */
  int normal_play; /* 1 if a player with no move loses, 0 if they win */
  int k;           /* m,n,k games: the length of a winning line */
  int mask_count;
  const uint64_t* masks; /* ascending: all moves of a dot game, or the winning lines */

  /* Counts over all valid positions. The arrays have cells + 1 entries, by dots or marks. */
  uint64_t positions, wins, losses, draws;
  const uint64_t* wins_by_dots;
  const uint64_t* losses_by_dots;
  const uint64_t* draws_by_dots;

  /* How it is stored; docs/format.md explains the terms. */
  uint64_t file_bytes;
  uint64_t decoded_bytes; /* of all stored blocks: about what preloading takes */
  uint64_t blocks;
  int block_cells;
  int symmetry_count;
  const uint8_t* symmetries; /* symmetry g takes cell c to symmetries[g * cells + c] */
  const uint8_t* slots;      /* cell c is stored as bit slots[c] */

  /* 0 for a full table. A compact one stores only the positions with more dots than this, and the
   * library solves the others when asked. */
  int solve_up_to;

  int value_kind; /* CROSSDOT_VALUE_* */
  /* For the distances or Grundy values of a dot game: how many positions have each from 0 to
   * `cells`. Otherwise NULL. */
  const uint64_t* positions_by_value;
} crossdot_info;

/* Copies exactly `count` bytes at `offset` into `buffer` and returns 0, or returns another number.
 * It is called from every thread that uses the table, perhaps at the same time. */
typedef int (*crossdot_read_fn)(void* context, uint64_t offset, void* buffer, size_t count);

/* Told how many bytes are done. Returns 0 to go on. */
typedef int (*crossdot_progress_fn)(void* context, uint64_t done, uint64_t total);

/* Open a table from a file, from memory (borrowed, not copied) or through a callback. `options`
 * may be NULL. On failure *table is set to NULL. On Windows a path is UTF-8. */
CROSSDOT_API crossdot_status crossdot_open(const char* path, const crossdot_options* options,
                                           crossdot_table** table);
CROSSDOT_API crossdot_status crossdot_open_memory(const void* bytes, size_t count,
                                                  const crossdot_options* options,
                                                  crossdot_table** table);
CROSSDOT_API crossdot_status crossdot_open_reader(crossdot_read_fn read, void* context,
                                                  uint64_t file_bytes,
                                                  const crossdot_options* options,
                                                  crossdot_table** table);

/* Frees the table. NULL is allowed. Always returns CROSSDOT_OK. */
CROSSDOT_API crossdot_status crossdot_close(crossdot_table* table);

/* The outcome for the player to move: at most three reads and one block decoded, or, where a
 * compact table does not store the position, at most one solve. */
CROSSDOT_API crossdot_status crossdot_probe(const crossdot_table* table, uint64_t position,
                                            crossdot_outcome* outcome);

/* The same, with the distance or the Grundy value where the table has one. */
CROSSDOT_API crossdot_status crossdot_probe_value(const crossdot_table* table, uint64_t position,
                                                  crossdot_value* value);

/* Many positions at once, decoding each block at most once and sharing solves. If any of them
 * fails, the call does, and `outcomes` is left as it was. */
CROSSDOT_API crossdot_status crossdot_probe_batch(const crossdot_table* table,
                                                  const uint64_t* positions, size_t count,
                                                  crossdot_outcome* outcomes);

/* All legal moves, best first: by outcome, then the fastest win or slowest loss, then by mask.
 * Those with outcome 0 come between the wins and the losses. Set moves[0].size; it is taken as the
 * size of every element. *count gets the number of legal moves even when that exceeds `capacity`,
 * so a call with NULL and 0 asks for it. */
CROSSDOT_API crossdot_status crossdot_moves(const crossdot_table* table, uint64_t position,
                                            crossdot_move* moves, size_t capacity, size_t* count);

/* The first of crossdot_moves, if the table has distances. If not, a win that ends the game or
 * leaves only the last dot goes before other wins, and in a lost position it is the move that
 * leaves the opponent the smallest share of winning replies, as far as bounded work can tell. */
CROSSDOT_API crossdot_status crossdot_best_move(const crossdot_table* table, uint64_t position,
                                                crossdot_move* move);

/* Between a cell's bit and its place. Column 0 and row 0 are at the top left. */
CROSSDOT_API crossdot_status crossdot_cell_to_bit(const crossdot_table* table, int column, int row,
                                                  int* bit);
CROSSDOT_API crossdot_status crossdot_bit_to_cell(const crossdot_table* table, int bit, int* column,
                                                  int* row);

CROSSDOT_API crossdot_status crossdot_get_info(const crossdot_table* table, crossdot_info* info);

/* One whole block, decoded, as docs/format.md lays it out. Keys are below
 * 2^(cells - block_cells). *count gets the block's size even when that exceeds `capacity`. A
 * compact table has no whole blocks, and gives CROSSDOT_NOT_FULL. */
CROSSDOT_API crossdot_status crossdot_read_block(const crossdot_table* table, uint64_t key,
                                                 void* buffer, size_t capacity, size_t* count);

/* Reads the whole table and checks every byte against its checksum. `progress` may be NULL. */
CROSSDOT_API crossdot_status crossdot_check(const crossdot_table* table,
                                            crossdot_progress_fn progress, void* context);

/* A short English text for a status, and the library's version. Both are static strings. */
CROSSDOT_API const char* crossdot_status_text(crossdot_status status);
CROSSDOT_API const char* crossdot_version(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
