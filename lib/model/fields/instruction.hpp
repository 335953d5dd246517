#pragma once

#include "model/fields/wait_counter.hpp"
#include "tree/field.hpp"

#include <archdb/instruction_form.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<InstructionTraits>) {
  using R = InstructionTraits;
  return std::tuple{
      field("class", &R::instructionClass, "The unit that executes it; valu if left out.").omitDefault(),
      field("load", &R::load, "Whether it reads memory.").omitDefault(),
      field("store", &R::store, "Whether it writes memory.").omitDefault(),
      field("branch", &R::branch, "Whether it can jump.").omitDefault(),
      field("traits", &R::traits, "What sets it apart from the others of its class.").omitDefault(),
      field("write_order", &R::writeOrder, "Loads with the same value here write their VGPRs in the order of issue.")
          .orNone(),
      field("counters", &R::counters, "The wait counters that it increments; null if unknown."),
      field("unordered", &R::unorderedCounters, "The counters on which it may complete out of order.").omitDefault(),
      field("counters_by_form", &R::countersByForm, "Its counters where operands decide them.").omitDefault(),
  };
}

constexpr auto fieldsOf(Tag<Operand>) {
  using R = Operand;
  return std::tuple{
      field("role", &R::role, "What the instruction does with it; read if left out.").omitDefault(),
      field("kinds", &R::kinds, "What may stand there; [vgpr] if left out.").omitDefault(),
      field("bits", &R::bits, "Its width; 32 if left out, null for a keyword.").range(1, 4096).orNone(),
      field("vector_alignment", &R::vectorAlignment, "What the number of its first VGPR or AGPR must be a multiple of.")
          .range(1, 32)
          .omitDefault(),
      field("scalar_alignment", &R::scalarAlignment, "What the number of its first SGPR must be a multiple of.")
          .range(1, 32)
          .omitDefault(),
      field("lane_mask", &R::laneMask, "Whether it has one bit a lane, and so follows the wave size.").omitDefault(),
  };
}

constexpr auto fieldsOf(Tag<Signature>) {
  using R = Signature;
  return std::tuple{
      field("size_bytes", &R::sizeBytes, "The size, without a literal that an operand adds.").range(4, 64),
      field("operands", &R::operands, "The operands, in the order of the assembly text.").omitDefault(),
      field("implicit_reads", &R::implicitReads, "Registers that it reads though no field names them.").omitDefault(),
      field("implicit_writes", &R::implicitWrites, "Registers that it writes though no field names them.")
          .omitDefault(),
  };
}

constexpr auto fieldsOf(Tag<OffsetRange>) {
  using R = OffsetRange;
  constexpr std::int64_t widest = std::int64_t{1} << 40;
  return std::tuple{
      field("min", &R::min, "The lowest value.").range(-widest, 0),
      field("max", &R::max, "The highest value.").range(0, widest),
      field("unit_bytes", &R::unitBytes, "The bytes that one step stands for; 1 if left out.")
          .range(1, 4096)
          .omitDefault(),
  };
}

constexpr auto fieldsOf(Tag<InstructionForm>) {
  using R = InstructionForm;
  return std::tuple_cat(
      fieldsOf(Tag<Signature>{}),
      std::tuple{
          field("encodings", &R::encodings, "Its encodings; [fixed] if left out.").omitDefault(),
          field("e64", &R::e64, "The _e64 encoding, where the example is in _e32.").orNone(),
          field("offset", &R::offset, "The values that its immediate offset can hold.").orNone(),
          field("latency_cycles", &R::latencyCycles, "Clock cycles until its result can be used.").range(1, 65535),
          field("issue_cycles", &R::issueCycles, "Clock cycles for which one wave keeps the unit busy.")
              .range(1, 65535),
          field("hazard_producers", &R::hazardProducers, "The kinds of producer that it can be.").omitDefault(),
          field("hazard_uses", &R::hazardUses, "The uses that it can make.").omitDefault(),
      });
}

} // namespace archdb::model
