#pragma once

#include "common/arguments.hpp"

namespace archdb::tool {

/// As a program's first argument, this makes it take the arguments of `archdb complete` and answer for itself.
inline constexpr std::string_view completeOption = "--complete";

/// Declares the arguments of a completion request, and answers it from the arguments that `program` declares.
class Completion {
public:
  Completion(Arguments& arguments, Declare program);

  /// The command line: the program first, and the word being typed last.
  const Words& words() const { return words_; }
  bool json() const { return json_; }
  int operator()() const;

private:
  Declare program_;
  const Words& words_;
  const bool& json_;
};

} // namespace archdb::tool
