#include "model/spec/selector.hpp"

#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fnmatch.h>

#include <algorithm>

namespace archdb::model {
namespace {

using Places = EnumSet<Place>;

struct Access {
  Places reads;
  Places writes;
  std::uint16_t widestSource = 0;
};

/// An operand kind or an implicit register is the place of the same name.
template <class E>
Places placesOf(EnumSet<E> registers) {
  constexpr auto byValue = [] {
    std::array<Places, enumNames(E{}).size()> all;
    for (const E each : enumValues<E>())
      if (const std::optional<Place> place = parseEnum<Place>(toString(each)))
        all[static_cast<std::size_t>(each)].insert(*place);
    return all;
  }();
  Places places;
  for (const E each : registers)
    places |= byValue[static_cast<std::size_t>(each)];
  return places;
}

void add(Access& access, const Signature& signature) {
  access.reads |= placesOf(signature.implicitReads);
  access.writes |= placesOf(signature.implicitWrites);
  for (const Operand& operand : signature.operands) {
    const Places places = placesOf(operand.kinds);
    if (operand.isRead())
      access.reads |= places;
    if (operand.isWritten())
      access.writes |= places;
    if (operand.isRead() && operand.takes(OperandKind::Vgpr))
      access.widestSource = std::max(access.widestSource, operand.bits.value_or(0));
  }
}

Access accessOf(const Instruction& instruction) {
  Access access;
  add(access, instruction.form);
  if (instruction.form.e64)
    add(access, *instruction.form.e64);
  if (instruction.load)
    access.reads.insert(Place::Memory);
  if (instruction.store)
    access.writes.insert(Place::Memory);
  return access;
}

template <class E>
bool hasOneOf(EnumSet<E> wanted, EnumSet<E> found) {
  return wanted.empty() || wanted.intersects(found);
}

} // namespace

bool matches(const std::string& pattern, const std::string& name) {
  // Most names differ from a pattern before its first wildcard, which is far quicker to see.
  const auto differing = std::ranges::mismatch(pattern, name).in1;
  const bool canMatch = differing == pattern.end() || *differing == '*' || *differing == '?' || *differing == '[';
  return canMatch && fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

bool matchesAny(const Words& patterns, const std::string& name) {
  return std::ranges::any_of(patterns, [&name](const std::string& pattern) { return matches(pattern, name); });
}

bool Selector::holdsFor(std::span<const std::string> enabled) const {
  return std::ranges::all_of(features, [enabled](std::string_view feature) {
    return (std::ranges::find(enabled, feature.substr(1)) != enabled.end()) == feature.starts_with('+');
  });
}

bool Selector::selects(const Instruction& instruction) const {
  if (!hasOneOf(classes, {instruction.instructionClass}) || !hasOneOf(traits, instruction.traits) ||
      withoutTraits.intersects(instruction.traits) || !hasOneOf(encodings, instruction.form.encodings) ||
      (!mnemonics.empty() && !matchesAny(mnemonics, instruction.mnemonic)) || matchesAny(except, instruction.mnemonic))
    return false;
  const std::optional<std::uint16_t> latency = instruction.form.latencyCycles;
  if ((minLatencyCycles && latency < minLatencyCycles) ||
      (maxLatencyCycles && (!latency || latency > maxLatencyCycles)))
    return false;
  const Access access = accessOf(instruction);
  return hasOneOf(reads, access.reads) && hasOneOf(writes, access.writes) && !withoutWrites.intersects(access.writes) &&
         access.widestSource >= minSourceBits.value_or(0);
}

void checkRecord(Tag<Selector> /*tag*/, const Selector& selector) {
  for (const std::string& feature : selector.features)
    if (!feature.starts_with('+') && !feature.starts_with('-'))
      throw Error("the feature " + quote(feature) + " needs + or - in front");
}

} // namespace archdb::model
