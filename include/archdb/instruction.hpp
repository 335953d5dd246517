#pragma once

#include <archdb/instruction_form.hpp>
#include <archdb/list.hpp>

#include <string_view>

namespace archdb {

namespace detail {
struct InstructionRecord;
} // namespace detail

/// One instruction of one processor: a small handle that stays valid for the life of the process.
class ARCHDB_API Instruction {
public:
  /// The canonical mnemonic, without a suffix such as `_e32`.
  std::string_view mnemonic() const;
  /// Other mnemonics that the assembler takes for it on this processor.
  List<std::string_view> aliases() const;
  /// A line that the assembler accepted.
  std::string_view example() const;
  /// The -mattr that the example needs; mostly empty.
  std::string_view exampleFeatures() const;
  const InstructionTraits& traits() const;
  const InstructionForm& form() const;

  InstructionClass instructionClass() const { return traits().instructionClass; }
  bool isLoad() const { return traits().load; }
  bool isStore() const { return traits().store; }
  bool isBranch() const { return traits().branch; }
  bool is(Trait trait) const { return traits().traits.contains(trait); }
  /// The wait counters that it increments; nothing if that is unknown.
  std::optional<EnumSet<WaitCounter>> counters() const { return traits().counters; }

private:
  friend struct detail::Access;
  Instruction(const detail::Image* image, const detail::InstructionRecord* record) : image_(image), record_(record) {}

  const detail::Image* image_;
  const detail::InstructionRecord* record_;
};

template <>
ARCHDB_API std::string_view List<std::string_view>::operator[](std::size_t index) const;
template <>
ARCHDB_API Instruction List<Instruction>::operator[](std::size_t index) const;

} // namespace archdb
