#pragma once

#include "support/text.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's name
namespace CLI {
class App;
} // namespace CLI

namespace archdb::tool {

/// Exit status: the answer is yes, the answer is no, or there is no answer.
inline constexpr int exitYes = 0;
inline constexpr int exitNo = 1;
inline constexpr int exitError = 2;

/// The work of a program or command, run once its arguments are parsed. It returns the exit status, or throws.
using Action = std::function<int()>;

class Arguments;

/// A command of a program. `declare` describes its arguments and returns its work.
struct Command {
  const char* name;
  Action (*declare)(Arguments&);
};

enum class Need : std::uint8_t { Optional, Required };

/// Declares the arguments of a program or command. CLI11 does the parsing; it takes ten seconds to compile, so only
/// this class includes it. A name is `--option`, `-o,--output`, or `NAME` for a positional argument. Each call
/// returns a reference to the value, which is filled in before the Action runs and outlives it.
class Arguments {
public:
  Arguments(CLI::App& app, Action& chosen, std::string_view firstWord = {})
      : app_(app), chosen_(chosen), firstWord_(firstWord) {}

  const bool& flag(const std::string& name, const std::string& help);
  const std::string& required(const std::string& name, const std::string& help);
  const std::optional<std::string>& text(const std::string& name, const std::string& help);
  /// An option that may be repeated, or all remaining positional arguments.
  const std::vector<std::string>& list(const std::string& name, const std::string& help, Need need = Need::Optional);
  /// The first positional argument and all that follows it, options included, exactly as given: a command to run.
  const std::vector<std::string>& rest();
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
  /// The usual positional TARGET.
  const std::string& target();

  /// Sets the one-line summary, and the text under the options in `--help`.
  void describe(const std::string& summary, const std::string& footer = {});
  /// Makes the program one of commands.
  void commands(std::span<const Command> all);

private:
  CLI::App& app_;
  Action& chosen_;
  std::string_view firstWord_;
};

/// The whole of main(): parses, runs the action, and turns an exception into a message and exitError. A program
/// that is made of commands returns no action from `declare`.
int runProgram(const std::string& name, int argc, char** argv, Action (*declare)(Arguments&)) noexcept;

} // namespace archdb::tool
