#pragma once

#include <cstdlib>
#include <map>
#include <optional>
#include <string>

namespace archdb::device {

/// The variables that steer the runtime: the process's own, or a set that stands in for them.
class Environment {
public:
  using Variables = std::map<std::string, std::string>;

  Environment() = default;
  explicit Environment(std::optional<Variables> variables) : variables_(std::move(variables)) {}

  std::optional<std::string> get(const std::string& name) const {
    if (variables_) {
      const auto found = variables_->find(name);
      return found == variables_->end() ? std::nullopt : std::optional(found->second);
    }
    const char* const value = std::getenv(name.c_str()); // NOLINT(concurrency-mt-unsafe): as the runtime does
    return value == nullptr ? std::nullopt : std::optional<std::string>(value);
  }

private:
  std::optional<Variables> variables_;
};

} // namespace archdb::device
