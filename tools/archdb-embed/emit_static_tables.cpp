// The tables behind <archdb/static_facts.hpp>.

#include "emit.hpp"

#include "model/fields/limits.hpp"
#include "support/text.hpp"

#include <archdb/detail/capability_bits.hpp>

#include <cxxabi.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <typeinfo>

namespace archdb::embed {
namespace {

template <class T>
std::string typeName() {
  const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(typeid(T).name(), nullptr, nullptr, nullptr),
                                                    std::free);
  return name.get();
}

/// A constant expression for a value of any type that a field table may hold.
template <class T>
std::string literal(const T& value) {
  if constexpr (model::Record<T>) {
    // The table has no member names, so the initialisers go by position: in the order of the members' addresses.
    std::map<const void*, std::string> members;
    model::forEachField<T>([&](const auto& field) { members[&(value.*field.member)] = literal(value.*field.member); });
    std::vector<std::string> initialisers;
    initialisers.reserve(members.size());
    for (const auto& [address, text] : members)
      initialisers.push_back(text);
    return fmt::format("{}{{{}}}", typeName<T>(), join(initialisers));
  } else if constexpr (std::is_enum_v<T>) {
    return fmt::format("{}{{{}}}", typeName<T>(), static_cast<std::int64_t>(value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    // The suffix gives std::optional its exact type, so that no conversion warns.
    return fmt::format("{}{}", value, std::is_unsigned_v<T> && !std::same_as<T, bool> ? "U" : "");
  } else if constexpr (model::Optional<T>) {
    return value ? literal(*value) : "{}";
  } else if constexpr (model::TextLike<T>) {
    return fmt::format("{}({})", typeName<T>(), stringLiteral(value));
  } else {
    std::vector<std::string> items;
    for (const auto& item : value)
      items.push_back(literal(item)); // NOLINT(performance-inefficient-vector-operation)
    return fmt::format("{{{}}}", join(items));
  }
}

std::string capabilityBits(const Input& input, const model::Processor& processor) {
  detail::CapabilityBits bits;
  const std::vector<model::Node>& declared = input.capabilities.items;
  for (const auto& [key, present] : processor.capabilities)
    if (const auto found = std::ranges::find(declared, key, &model::Node::key); found != declared.end())
      bits.set(static_cast<std::uint8_t>(found - declared.begin()), present);
  return fmt::format("{{{}, {}}}", literal(bits.known), literal(bits.present));
}

std::string genericEnumerator(const Input& input, const model::Processor& member) {
  for (const model::Processor& generic : input.processors)
    if (std::ranges::count(generic.members, member.processor) != 0)
      return enumeratorOf(processorOfName(generic.processor));
  return "UNKNOWN";
}

} // namespace

std::string emitStaticTables(const Input& input) {
  // Many processors have the same limits, and each initialiser costs every user's compile some time.
  std::vector<std::string> limits;
  std::string facts;
  for (const model::Processor& processor : input.processors) {
    const std::string text = literal(processor.limits);
    const auto index = std::ranges::find(limits, text) - limits.begin();
    if (index == std::ssize(limits))
      limits.push_back(text);
    facts += fmt::format("    {{GPUArchitectureGFX::{}, GPUArchitectureGFX::{}, {}, {}}},\n",
                         enumeratorOf(processorOfName(processor.processor)), genericEnumerator(input, processor), index,
                         capabilityBits(input, processor));
  }
  return fmt::format(R"(#pragma once

#include <archdb/detail/capability_bits.hpp>
#include <archdb/generated/processors.hpp>
#include <archdb/limits.hpp>

namespace archdb::detail {{

inline constexpr Limits staticLimits[] = {{
    {}}};

struct StaticFacts {{
  GPUArchitectureGFX gfx;
  /// The generic target that covers it, or UNKNOWN.
  GPUArchitectureGFX generic;
  std::uint32_t limitsIndex;
  CapabilityBits capabilities;
}};
inline constexpr StaticFacts staticFacts[] = {{
{}}};

}} // namespace archdb::detail
)",
                     join(limits, ",\n    "), facts);
}

} // namespace archdb::embed
