#include "common/command_line.h"

#include <crossdot/probe.h>

#include <cctype>
#include <charconv>
#include <iostream>

#include "board/error.h"
#include "board/units.h"

namespace crossdot {
namespace {

// Words such as -1 and the picture --o/oo- start with a dash, but are not options.
std::vector<po::option> dashed_operand(std::vector<std::string>& words) {
  const std::string word = words.front();
  if (word.size() < 2 || word[0] != '-' || std::isalpha(static_cast<unsigned char>(word[1])) != 0 ||
      (word[1] == '-' && word.find('/') >= word.find('='))) {
    return {};
  }
  words.erase(words.begin());
  po::option operand;
  operand.value = operand.original_tokens = {word};
  return {operand};
}

Arguments parse(const po::options_description& options, int argc, char** argv) {
  // No abbreviations: one that works today would break when a later release adds an option.
  const auto style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  const po::parsed_options parsed = po::command_line_parser(argc, argv)
                                        .options(options)
                                        .style(style)
                                        .extra_style_parser(dashed_operand)
                                        .run();
  po::variables_map values;
  po::store(parsed, values);
  std::vector<std::string> operands;
  for (const po::option& option : parsed.options) {
    if (option.string_key.empty()) operands.push_back(option.value.at(0));
  }
  return {std::move(values), std::move(operands)};
}

int dispatch(const Tool& tool, int argc, char** argv,
             const std::function<int(const Arguments&)>& body) {
  if (argc < 2) {
    std::cerr << tool.usage << "\nRun '" << tool.name << " --help' for all options.\n";
    return 2;
  }
  po::options_description general("General", 100);
  general.add_options()("help,h", "show this help")("version", "show the version");
  po::options_description options(tool.options);
  options.add(general);

  const Arguments arguments = parse(options, argc, argv);
  if (arguments.has("help")) {
    std::cout << tool.usage << options << tool.epilogue;
    return 0;
  }
  if (arguments.has("version")) {
    std::cout << tool.name << " (Crossdot) " << crossdot_version() << '\n';
    return 0;
  }
  return body(arguments);
}

}  // namespace

std::optional<std::string> Arguments::text(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  return values_[option].as<std::string>();
}

std::optional<uint64_t> Arguments::number(const std::string& option, uint64_t least,
                                          uint64_t most) const {
  const auto digits = text(option);
  if (!digits) return std::nullopt;
  uint64_t value = 0;
  const char* end = digits->data() + digits->size();
  const auto [stop, error] = std::from_chars(digits->data(), end, value);
  if (error != std::errc{} || stop != end || value < least || value > most) {
    throw InputError("--" + option + " takes a whole number from " + format_count(least) + " to " +
                     format_count(most) + ", not '" + *digits + "'");
  }
  return value;
}

po::typed_value<std::string>* text_value(const char* placeholder) {
  return po::value<std::string>()->value_name(placeholder);
}

int run_tool(const Tool& tool, int argc, char** argv,
             const std::function<int(const Arguments&)>& body) {
  const auto fail = [&](int code, const std::string& message) {
    std::cout.flush();
    std::cerr << tool.name << ": " << message << '\n';
    return code;
  };
  try {
    const int code = dispatch(tool, argc, argv, body);
    return std::cout.flush() ? code : fail(1, "cannot write to standard output");
  } catch (const po::error& error) {
    return fail(2, error.what() + ("; see " + tool.name + " --help"));
  } catch (const InputError& error) {
    return fail(2, error.what());
  } catch (const std::bad_alloc&) {
    return fail(1, "out of memory");
  } catch (const std::exception& error) {
    return fail(1, error.what());
  }
}

}  // namespace crossdot
