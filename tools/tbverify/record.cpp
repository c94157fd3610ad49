#include "tbverify/record.h"

#include <openssl/evp.h>

#include "cli/json.h"

namespace crossdot::verify {
namespace {

std::string sha256(const reader::ByteSource& file) {
  constexpr uint64_t kPiece = 4 << 20;
  const auto check = [](bool done) {
    if (!done) throw run_failure("OpenSSL cannot compute a SHA-256");
  };
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context(EVP_MD_CTX_new(),
                                                                   EVP_MD_CTX_free);
  check(context && EVP_DigestInit(context.get(), EVP_sha256()) == 1);
  for (uint64_t offset = 0; offset < file.size(); offset += kPiece) {
    file.prefetch(offset + kPiece, offset + 2 * kPiece);
    const format::Bytes piece = file.read(offset, std::min(kPiece, file.size() - offset));
    check(EVP_DigestUpdate(context.get(), piece.data(), piece.size()) == 1);
  }
  std::array<uint8_t, 32> digest{};
  check(EVP_DigestFinal(context.get(), digest.data(), nullptr) == 1);
  std::string text;
  for (const uint8_t byte : digest) text += hex_name(0x100 + byte).substr(3);
  return text;
}

Json checked_json(const Table& table, const Scope& scope) {
  Json json{{"bytes", scope.bytes}, {"header", scope.header}};
  json["moves"] = !scope.header ? "none" : lists_its_moves(table) ? "as given" : "from the rules";
  json["values"] = !scope.values          ? "none"
                   : scope.samples        ? "sample"
                   : scope.part.count > 1 ? "part"
                                          : "all";
  json["counts"] = scope.counts;
  if (scope.samples)
    json.update(Json{{"samples", *scope.samples}, {"seed", std::to_string(scope.seed)}});
  if (scope.part.count > 1)
    json.update(Json{{"part", scope.part.index + 1}, {"parts", scope.part.count}});
  if (scope.full_table) json["full_table"] = printable(*scope.full_table);
  return json;
}

}  // namespace

std::string record_json(const Table& table, const Scope& scope) {
  const format::Description& d = table.description();
  const crossdot_info& info = table.info();
  Json json{{"table", printable(table.name())},
            {"file_bytes", info.file_bytes},
            {"sha256", sha256(table.file().container().source)}};
  add_game(json, d.game);
  json["shape"] = move_name(d.game.board.cells);
  json["value"] = value_word(d.game.rules.value);
  const uint64_t start = d.game.start();
  if (d.keeps(start)) add_value(json, table.value(start));
  json.update(Json{{"positions", info.positions},
                   {"wins", info.wins},
                   {"losses", info.losses},
                   {"draws", info.draws},
                   {"checked", checked_json(table, scope)},
                   {"format_version", info.format_version},
                   {"generator", printable(info.generator)},
                   {"version", crossdot_version()}});
  return json.dump() + '\n';
}

}  // namespace crossdot::verify
