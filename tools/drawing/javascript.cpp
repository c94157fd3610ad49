// The reader as a module of the web page. Only tools/dev/build-wasm compiles it.
#ifdef CROSSDOT_JAVASCRIPT
#include "api/explained.h"
#include "drawing/grammars.h"

extern "C" void host_list(const void* items, size_t bytes);

// Hands over the notes, and then the plain picture. With a board, the text shows marks on it.
extern "C" crossdot_status drawing_read(const char* text, const char* board, bool rows_only,
                                        void* /*result*/, crossdot_refusal* why) {
  using namespace crossdot;
  return api::explained(why, [&] {
    Premises premises(*board == 0 ? Family::dots : Family::mnk);
    premises.board = find_board(board);
    premises.rows_only = rows_only;
    Reading reading = read_drawings(text, premises);
    reading.notes.push_back(picture(reading.only()));
    for (const std::string& each : reading.notes) host_list(each.data(), each.size());
  });
}
#endif
