#include "report/parts.hpp"

#include "model/fields/identity.hpp"
#include "model/fields/inline_constant.hpp"
#include "model/fields/limits.hpp"
#include "model/fields/wait_counter.hpp"

#include <functional>

namespace archdb::report {
namespace {

using model::encode;
using model::Node;

/// Takes a dotted key, its meaning, and its value if it applies.
using Visit = std::function<void(const std::string&, std::string_view, std::optional<Node>)>;

template <class T>
concept OptionalRecord = model::Optional<T> && model::Record<typename T::value_type>;

/// `record` is null if the processor has none.
template <model::Record T>
void visitFields(const std::string& prefix, const T* record, const Visit& visit) {
  model::forEachField<T>([&](const auto& field) {
    using Type = typename std::remove_cvref_t<decltype(field)>::Type;
    const std::string key = prefix + std::string(field.key);
    const Type* const member = record != nullptr ? &(record->*field.member) : nullptr;
    if constexpr (OptionalRecord<Type>) {
      visitFields(key + ".", member != nullptr && *member ? &**member : nullptr, visit);
    } else if constexpr (!std::same_as<Type, WaitCounter>) {
      std::optional<Node> value = member != nullptr ? std::optional(encode(*member)) : std::nullopt;
      if (value && value->kind == Node::Kind::Null && field.emptyIsNone)
        value.reset();
      visit(key, field.meaning, std::move(value));
    }
  });
}

/// With no `arch`, no value applies.
void visitFacts(const Arch* arch, const Visit& visit) {
  visitFields("", arch != nullptr ? &arch->identity() : nullptr, visit);
  visitFields("limits.", arch != nullptr ? &arch->limits() : nullptr, visit);
  visitFields("inline_constants.", arch != nullptr ? &arch->inlineConstants() : nullptr, visit);
  const auto counters = arch != nullptr ? arch->waitCounters() : std::span<const WaitCounterInfo>();
  for (const WaitCounter counter : enumValues<WaitCounter>()) {
    const auto found = std::ranges::find(counters, counter, &WaitCounterInfo::counter);
    visitFields("wait_counters." + std::string(toString(counter)) + ".", found != counters.end() ? &*found : nullptr,
                visit);
  }
}

} // namespace

Node describeFactKeys() {
  Node keys = Node::list();
  visitFacts(nullptr, [&keys](const std::string& key, std::string_view meaning, const std::optional<Node>&) {
    keys.add(std::move(Node::map().add("key", encode(key)).add("meaning", encode(meaning))));
  });
  return keys;
}

Node describeFacts(const Arch& arch) {
  Node facts = Node::map();
  visitFacts(&arch, [&](const std::string& key, std::string_view, std::optional<Node> value) {
    if (!value)
      return;
    const Provenance provenance = arch.provenance(key);
    Node fact = Node::map();
    fact.add("value", std::move(*value)).add("origin", encode(provenance.origin));
    if (!provenance.source.empty())
      fact.add("source", encode(provenance.source));
    facts.add(key, std::move(fact));
  });
  return facts;
}

} // namespace archdb::report
