#include "common/arguments.hpp"

#include "common/completion.hpp"
#include "common/output.hpp"
#include "support/file.hpp"

#include <archdb/error.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <csignal>
#include <memory>

namespace archdb::tool {
namespace {

/// Adds an option whose callback owns the value, which therefore lives as long as the parser.
template <class Value, class Convert>
std::pair<Value&, CLI::Option*> addOption(CLI::App& app, const std::string& name, const std::string& help, Need need,
                                          const Convert& convert) {
  const auto value = std::make_shared<Value>();
  const auto store = [value, convert](const CLI::results_t& words) {
    *value = convert(words);
    return true;
  };
  return {*value, app.add_option(name, store, help)->required(need == Need::Required)};
}

std::string onlyWord(const CLI::results_t& words) { return words.at(0); }

/// A program's arguments, declared to CLI11.
struct Parser {
  CLI::App app;
  Declarations declarations;

  Parser(const std::string& name, std::string_view firstWord, const std::function<Action(Arguments&)>& declare)
      : app("", name), declarations{.firstWord = std::string(firstWord)} {
    app.set_version_flag("--version", name + " " ARCHDB_VERSION);
    Arguments arguments(app, declarations);
    declarations.chosen = declare(arguments);
  }
};

int parseAndRun(const std::string& name, int argc, char** argv, const std::function<Action(Arguments&)>& declare) {
  Parser parser(name, argc > 1 ? argv[1] : "", declare);
  CLI::App& app = parser.app;
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return exitYes;
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty() ? "" : " " + app.get_subcommands().front()->get_name();
    throw Error(fmt::format("{}; see `{}{} --help`", error.what(), name, command));
  }
  return parser.declarations.chosen();
}

Words optionNames(const CLI::App& app) {
  Words names;
  for (const CLI::Option* option : app.get_options())
    for (const std::string& name : option->get_lnames())
      names.push_back("--" + name);
  return names;
}

} // namespace

const bool& Arguments::flag(const std::string& name, const std::string& help) {
  const auto value = std::make_shared<bool>();
  app_.add_flag_callback(name, [value] { *value = true; }, help);
  return *value;
}

const std::string& Arguments::required(const std::string& name, const std::string& help, Suggest suggest) {
  auto [value, option] = addOption<std::string>(app_, name, help, Need::Required, onlyWord);
  declarations_.suggestions[option] = std::move(suggest);
  return value;
}

const std::optional<std::string>& Arguments::text(const std::string& name, const std::string& help, Suggest suggest) {
  auto [value, option] = addOption<std::optional<std::string>>(app_, name, help, Need::Optional, onlyWord);
  declarations_.suggestions[option->type_name("TEXT")] = std::move(suggest);
  return value;
}

const Words& Arguments::list(const std::string& name, const std::string& help, Suggest suggest, Need need) {
  auto [value, option] = addOption<CLI::results_t>(app_, name, help, need, std::identity());
  option->type_name("TEXT")->expected(1, -1)->take_all()->allow_extra_args(option->get_positional());
  declarations_.suggestions[option] = std::move(suggest);
  return value;
}

const Words& Arguments::rest() {
  const auto value = std::make_shared<Words>();
  app_.prefix_command()->parse_complete_callback([value, &app = app_] { *value = app.remaining(); });
  return *value;
}

const std::optional<std::uint32_t>& Arguments::number(const std::string& name, const std::string& help, Need need) {
  // CLI11's own conversion reads 010 as octal.
  const auto convert = [name](const CLI::results_t& words) {
    const auto number = parseInteger<std::uint32_t>(trim(onlyWord(words)));
    if (!number)
      throw Error(
          fmt::format("{} takes a whole number from 0 to {}, not {}", name, UINT32_MAX, quote(onlyWord(words))));
    return number;
  };
  auto [value, option] = addOption<std::optional<std::uint32_t>>(app_, name, help, need, convert);
  option->type_name("N");
  return value;
}

const std::optional<std::string>& Arguments::choice(const std::string& name, const std::string& help,
                                                    const std::vector<std::string_view>& choices, Need need) {
  const auto convert = [name, choices](const CLI::results_t& words) {
    return std::string(choices[requireChoice("value for " + name, onlyWord(words), choices)]);
  };
  auto [value, option] = addOption<std::optional<std::string>>(app_, name, help, need, convert);
  option->type_name(join(choices, "|"));
  declarations_.suggestions[option] = [choices](std::string_view /*typed*/) {
    return Words(choices.begin(), choices.end());
  };
  return value;
}

const std::string& Arguments::output(const std::string& name) {
  auto [value, option] = addOption<std::string>(
      app_, name, "Replace this file in one step; by default, or with -, write to stdout", Need::Optional, onlyWord);
  option->type_name("FILE");
  return value = "-";
}

const std::optional<std::string>& Arguments::outputFolder(const std::string& name, const std::string& help) {
  const auto convert = [name](const CLI::results_t& words) {
    if (streamNamedBy(onlyWord(words)))
      throw Error(fmt::format("{} writes several files, which the stream {} can't hold; name a folder", name,
                              quote(onlyWord(words))));
    return onlyWord(words);
  };
  auto [value, option] = addOption<std::optional<std::string>>(app_, name, help, Need::Optional, convert);
  option->type_name("FOLDER");
  return value;
}

const bool& Arguments::json() { return flag("--json", "Print JSON"); }

void Arguments::describe(const std::string& summary, const std::string& footer) {
  app_.description(summary)->footer(footer);
}

void Arguments::commands(std::span<const Command> all) {
  const std::string& firstWord = declarations_.firstWord;
  // Only the program's help needs every command, and declaring them all would slow each run.
  if (!firstWord.empty() && !firstWord.starts_with('-')) {
    const auto named = std::ranges::find(all, firstWord, &Command::name);
    if (named == all.end()) {
      std::vector<std::string_view> names(all.size());
      std::ranges::transform(all, names.begin(), &Command::name);
      throw Error(fmt::format("unknown command {} (see `{} --help`){}", quote(firstWord), app_.get_name(),
                              didYouMean(firstWord, names)));
    }
    all = {named, 1};
  }
  app_.require_subcommand(1);
  for (const Command& command : all) {
    CLI::App& app = *app_.add_subcommand(command.name)->group("Commands")->footer(std::string());
    Arguments arguments(app, declarations_);
    app.callback([&chosen = declarations_.chosen, action = command.declare(arguments)] { chosen = action; });
  }
}

Suggest both(Suggest first, Suggest second) {
  return [first = std::move(first), second = std::move(second)](std::string_view typed) {
    Words words = first(typed);
    std::ranges::move(second(typed), std::back_inserter(words));
    return words;
  };
}

Words candidatesFor(const Words& words, Declare program) {
  Parser parser(words.front(), words.size() > 2 ? words[1] : "", program);
  const std::string& current = words.back();
  const std::size_t equals = current.starts_with("--") ? current.find('=') : std::string::npos;
  const std::string head = equals == std::string::npos ? "" : current.substr(0, equals + 1);

  // The parser itself tells which argument comes next: the one that takes a mark in the place of the word.
  const std::string mark = "\n";
  Words reversed(words.rbegin(), words.rend() - 1);
  reversed.front() = head + mark;
  try {
    parser.app.parse(reversed);
  } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): an unfinished line is seldom valid
  }

  const std::vector<CLI::App*> named = parser.app.get_subcommands();
  if (head.empty() && current.starts_with('-'))
    return optionNames(named.empty() ? parser.app : *named.front());
  Words found;
  if (named.empty())
    for (const CLI::App* command : parser.app.get_subcommands({}))
      found.push_back(command->get_name());
  for (const auto& [option, suggest] : parser.declarations.suggestions)
    if (suggest && !option->results().empty() && option->results().back() == mark)
      for (const std::string& value : suggest(std::string_view(current).substr(head.size())))
        found.push_back(head + value);
  return found;
}

int runProgram(const std::string& name, int argc, char** argv, Declare declare) noexcept {
  // A write past the file size limit should fail, so that the temporary file is removed, and not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    if (argc > 1 && argv[1] == completeOption)
      return parseAndRun(name, argc - 1, argv + 1,
                         [declare](Arguments& arguments) { return Completion(arguments, declare); });
    return parseAndRun(name, argc, argv, declare);
  } catch (const std::exception& error) {
    note(name + ": error: " + error.what());
    return exitError;
  }
}

} // namespace archdb::tool
