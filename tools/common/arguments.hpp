#pragma once

#include "support/text.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's name
namespace CLI {
class App;
class Option;
} // namespace CLI

namespace archdb::tool {

/// Exit status: the answer is yes, the answer is no, or there is no answer.
inline constexpr int exitYes = 0;
inline constexpr int exitNo = 1;
inline constexpr int exitError = 2;

/// The work of a program or command, run once its arguments are parsed. It returns the exit status, or throws.
using Action = std::function<int()>;

class Arguments;

/// Describes the arguments of a program or command, and returns its work.
using Declare = Action (*)(Arguments&);

struct Command {
  const char* name;
  Declare declare;
};

enum class Need : std::uint8_t { Optional, Required };

using Words = std::vector<std::string>;

/// The values that shell completion offers for an argument; those that don't start with `typed` are dropped later.
/// The arguments that were declared earlier have their values by then. Where there are none, the shell offers files.
using Suggest = std::function<Words(std::string_view typed)>;

template <NamedEnum E>
Words namesOf(std::string_view /*typed*/) {
  const auto& names = enumNames(E{});
  return {names.begin(), names.end()};
}

/// All that two sources suggest.
Suggest both(Suggest first, Suggest second);

/// What the declarations of a program add to CLI11's own record of them.
struct Declarations {
  /// The word after the program's name, which may name a command.
  std::string firstWord;
  Action chosen;
  std::map<const CLI::Option*, Suggest> suggestions;
};

/// Declares the arguments of a program or command. CLI11 does the parsing; it takes ten seconds to compile, so only
/// this class includes it. A name is `--option`, `-o,--output`, or `NAME` for a positional argument. Each call
/// returns a reference to the value, which is filled in before the Action runs and outlives it.
class Arguments {
public:
  Arguments(CLI::App& app, Declarations& declarations) : app_(app), declarations_(declarations) {}

  const bool& flag(const std::string& name, const std::string& help);
  const std::string& required(const std::string& name, const std::string& help, Suggest suggest = {});
  const std::optional<std::string>& text(const std::string& name, const std::string& help, Suggest suggest = {});
  /// An option that may be repeated, or all remaining positional arguments.
  const Words& list(const std::string& name, const std::string& help, Suggest suggest = {}, Need need = Need::Optional);
  /// The first positional argument and all that follows it, options included, exactly as given: a command to run.
  const Words& rest();
  /// A decimal number that fits 32 bits.
  const std::optional<std::uint32_t>& number(const std::string& name, const std::string& help,
                                             Need need = Need::Optional);
  /// One of `choices`, in any letter case; the value is spelt as in `choices`.
  const std::optional<std::string>& choice(const std::string& name, const std::string& help,
                                           const std::vector<std::string_view>& choices, Need need = Need::Optional);
  /// A file to write, for writeFileAtomically(); "-", which is stdout, unless it is given.
  const std::string& output(const std::string& name);
  /// A folder to write. A stream is refused.
  const std::optional<std::string>& outputFolder(const std::string& name, const std::string& help);
  /// The usual `--json`.
  const bool& json();
  /// The usual positional TARGET, in the programs that link the database.
  const std::string& target();

  /// Sets the one-line summary, and the text under the options in `--help`.
  void describe(const std::string& summary, const std::string& footer = {});
  /// Makes the program one of commands.
  void commands(std::span<const Command> all);

private:
  CLI::App& app_;
  Declarations& declarations_;
};

/// What may stand in the place of the last of `words`, which are a command line of two words or more for `program`.
Words candidatesFor(const Words& words, Declare program);

/// The whole of main(): parses, runs the action, and turns an exception into a message and exitError. A program
/// that is made of commands returns no action from `declare`.
int runProgram(const std::string& name, int argc, char** argv, Declare declare) noexcept;

} // namespace archdb::tool
