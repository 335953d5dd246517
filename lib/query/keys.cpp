#include "query/keys.hpp"

#include "model/dotted_key.hpp"
#include "query/access.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace archdb::detail {
namespace {

using model::ProcessorFacts;
using model::takeLevel;

/// Follows a key level by level through the field tables and the target's entries. Each step tells whether the rest of
/// the key is right.
class KeyWalk {
public:
  /// With `explain`, the walk notes the deepest level that it reached, and the names that it held against it.
  KeyWalk(const Arch& arch, bool explain) : arch_(arch), record_(Access::record(arch)), explain_(explain) {}

  bool top(std::string_view key) {
    bool found = false;
    record_.forEachSection([&](const auto& section, auto content) {
      std::string_view rest = key;
      found = found || (takes(rest, section.key) && (rest.empty() || this->inSection(section, content, rest)));
    });
    std::string_view rest = key;
    return found || inValue<Identity>(key) || (takes(rest, "instructions") && inInstructions(rest));
  }

  std::string_view wrong;
  std::vector<std::string_view> choices;

private:
  /// Takes the first level off `key` if it is `name`.
  bool takes(std::string_view& key, std::string_view name) {
    std::string_view rest = key;
    const std::string_view level = takeLevel(rest);
    if (explain_ && (wrong.data() == nullptr || level.data() > wrong.data())) {
      wrong = level;
      choices.clear();
    }
    if (explain_ && level.data() == wrong.data() && !name.empty())
      choices.push_back(name);
    if (level != name || name.empty())
      return false;
    key = rest;
    return true;
  }

  bool takesPosition(std::string_view& key) {
    const std::string_view level = key.substr(0, key.find('.'));
    return takes(key, parseInteger<std::size_t>(level) ? level : "");
  }

  bool ends(std::string_view key) { return key.empty() || takes(key, ""); }

  bool inNames(const NameTable& table, std::string_view key) {
    const Image& image = record_.image();
    return std::ranges::any_of(image[table.names], [&](Text name) { return takes(key, image[name]); }) && ends(key);
  }

  template <class T>
  bool inValue(std::string_view key) {
    if (key.empty())
      return true;
    if constexpr (model::Record<T>) {
      bool found = false;
      model::forEachField<T>([&]<class F>(const F& field) {
        std::string_view rest = key;
        found = found || (takes(rest, field.key) && this->inValue<typename F::Type>(rest));
      });
      return found;
    } else if constexpr (model::Optional<T>) {
      return inValue<typename T::value_type>(key);
    } else if constexpr (model::SetOfEnums<T>) {
      const auto take = [&](std::string_view name) { return takes(key, name); };
      return std::ranges::any_of(enumNames(typename T::value_type()), take) && ends(key);
    } else if constexpr (!model::TextLike<T> && requires { typename T::value_type; }) {
      return takesPosition(key) && inValue<typename T::value_type>(key);
    } else {
      return ends(key);
    }
  }

  bool takesMnemonic(std::string_view& key) {
    if (explain_)
      for (const Instruction instruction : arch_.instructions())
        if (takes(key, instruction.mnemonic()))
          return true;
    const std::string_view level = key.substr(0, key.find('.'));
    return arch_.instruction(level) && takes(key, level);
  }

  bool inInstructions(std::string_view key) {
    takesMnemonic(key);
    std::string_view rest = key;
    return inValue<model::InstructionFacts>(key) || inValue<InstructionForm>(key) ||
           (takes(rest, "mnemonic") && ends(rest));
  }

  template <class T>
  bool takesRow(const model::Section<ProcessorFacts, T>& section, Packed<T> rows, std::string_view& key) {
    if constexpr (model::NamedTable<T>) {
      const std::string_view level = key.substr(0, key.find('.'));
      // Only a key as `diff` writes it, with the variant in brackets, takes memory.
      const auto isNamed = [&](const auto& row) {
        return takes(key, level.ends_with(')') && model::rowLabel(row) == level ? level : model::rowName(row));
      };
      return std::ranges::any_of(*rows, isNamed) ||
             (section.isKind != nullptr && (section.isKind(level) ? takes(key, level) : takesMnemonic(key)));
    } else {
      return takesPosition(key);
    }
  }

  template <class T>
  bool inSection(const model::Section<ProcessorFacts, T>& section, Packed<T> content, std::string_view key) {
    if (section.is(&ProcessorFacts::capabilities))
      return inNames(record_.image().capabilities, key);
    if (section.is(&ProcessorFacts::features) || section.is(&ProcessorFacts::absentFeatures))
      return inNames(record_.image().features, key);
    if constexpr (model::Table<T>) {
      const bool hasRow = takesRow(section, content, key);
      bool found = inValue<typename T::value_type>(key);
      model::forEachField<typename T::value_type>([&]<class F>(const F& field) {
        found = found || (hasRow && field.key == section.impliedKey && this->inValue<typename F::Type>(key));
      });
      return found;
    } else if constexpr (model::KeyedList<T>) {
      for (std::size_t index = 0; index < content.keys().size(); ++index)
        if (const std::string_view name = *content.keys()[index]; key == name || takes(key, name))
          return key == name || inValue<typename T::value_type::second_type>(key);
      return ends(key);
    } else {
      return inValue<T>(key);
    }
  }

  const Arch& arch_;
  const ProcessorRecord& record_;
  bool explain_;
};

} // namespace

bool isKey(const Arch& arch, std::string_view key) {
  return !key.empty() && !key.ends_with('.') && KeyWalk(arch, false).top(key);
}

void raiseUnknownKey(const Arch& arch, std::string_view key) {
  constexpr std::size_t longestList = 40;
  KeyWalk walk(arch, true);
  std::string hint = R"(; write one such as "limits.lds_banks")";
  if (!walk.top(key) && !walk.wrong.empty()) {
    const std::string_view parent(key.data(), std::max(key.data() + 1, walk.wrong.data()) - 1);
    hint = didYouMean(walk.wrong, walk.choices);
    if (!hint.empty())
      hint = fmt::format(": {} is unknown{}", quote(walk.wrong), hint);
    else
      hint =
          fmt::format(": {} has no {}", parent.empty() ? "its file" : quote(parent), quote(walk.wrong)) +
          (walk.choices.empty() || walk.choices.size() > longestList ? "" : ", only " + printable(join(walk.choices)));
  }
  throw Error(ErrorCode::UnknownName, fmt::format("{} has no key {}{}", arch.processor(), quote(key), hint));
}

} // namespace archdb::detail
