#include "common/completion.hpp"

#include "common/output.hpp"
#include "tree/encode.hpp"

#include <unordered_set>

namespace archdb::tool {

Completion::Completion(Arguments& arguments, Declare program)
    : program_(program),
      words_(arguments.list("WORD", "The command line, up to the word being typed", {}, Need::Required)),
      json_(arguments.json()) {}

int Completion::operator()() const {
  Words found = words_.size() < 2 ? Words() : candidatesFor(words_, program_);
  std::unordered_set<std::string> seen;
  std::erase_if(found,
                [&](const std::string& word) { return !word.starts_with(words_.back()) || !seen.insert(word).second; });
  print(json_ ? toJson(model::encode(found)) : join(found, "\n") + (found.empty() ? "" : "\n"));
  return exitYes;
}

} // namespace archdb::tool
