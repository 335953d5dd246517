#include "model/fields/hazard.hpp"
#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/hazard.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb::cli {
namespace {

using model::encode;
using model::Node;

struct Answer {
  std::string_view producer;
  HazardUse use;
  std::optional<HazardFix> fix;
};

Node describe(const Answer& answer) {
  const std::optional<HazardFix>& fix = answer.fix;
  const bool needsFix = fix && fix->waitStates > 0;
  Node node = Node::map();
  node.add("producer", encode(answer.producer)).add("use", encode(answer.use));
  node.add("wait_states", fix ? encode(fix->waitStates) : Node());
  node.add("filler", needsFix ? encode(fix->filler) : Node());
  node.add("condition", needsFix ? encode(fix->condition) : Node());
  node.add("text", fix ? encode(fix->text()) : Node());
  return node;
}

std::string toTable(const std::vector<Answer>& answers) {
  tool::Table table({"PRODUCER", "USE", "WAIT STATES", "FILLER"});
  for (const auto& [producer, use, fix] : answers) {
    std::vector<std::string> row{std::string(producer), std::string(toString(use)),
                                 fix ? std::to_string(fix->waitStates) : "unknown"};
    if (fix && fix->waitStates > 0)
      row.emplace_back(fix->filler);
    if (fix && fix->condition != HazardCondition::Always)
      row.back() += fmt::format(" (only {})", toString(fix->condition));
    table.add(std::move(row));
  }
  return table.text();
}

std::vector<std::string_view> producersOf(const Arch& arch) {
  std::vector<std::string_view> producers;
  for (const Hazard& record : arch.hazards()) {
    if (std::ranges::find(producers, record.producer.view()) == producers.end())
      producers.push_back(record.producer);
  }
  return producers;
}

std::vector<Answer> pairsOf(const Arch& arch, const std::vector<std::string_view>& producers,
                            std::optional<std::uint32_t> inputBits) {
  std::vector<Answer> answers;
  for (const std::string_view producer : producers)
    for (const HazardUse use : usesAfter(arch, producer))
      answers.push_back({producer, use, hazard(arch, producer, use, inputBits)});
  return answers;
}

std::string footer() {
  tool::Table uses;
  for (const HazardUse use : enumValues<HazardUse>())
    uses.add({fmt::format("  {}", toString(use)), std::string(model::fieldOf(use).meaning)});
  return fmt::format(
      "Example: archdb hazard gfx942 v_mfma_f32_32x32x8_f16 valu-read\n"
      "A pair that the processor can't have is `unknown` (null in JSON), which is not 0, and exits with 1.\n\n"
      "Kinds of PRODUCER:\n  {}\n\nUSE is what the second instruction does with the producer's register:\n{}",
      join(choicesOf<HazardProducer>(), "\n  "), uses.text());
}

} // namespace

tool::Action hazardCommand(tool::Arguments& arguments) {
  arguments.describe("Print the wait states that software must insert between two instructions", footer());
  const std::string& target = arguments.target();
  const auto& producer = arguments.text("PRODUCER", "A mnemonic or a kind; without it, every pair is listed",
                                        tool::both(tool::namesOf<HazardProducer>, tool::mnemonicsOf(target)));
  const auto& use = arguments.text("USE", "Such as valu-read; without it, the uses that can follow are listed",
                                   tool::namesOf<HazardUse>);
  const auto& inputBits = arguments.number(
      "--input-bits", "For f8f6f4 instructions: the element width of A or B, whichever is wider (default: worst case)");
  const auto& second =
      arguments.text("--second", "The mnemonic that makes the use, which matters to matrix-read-same-c and valu-read",
                     tool::mnemonicsOf(target));
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    std::string name = lowerCase(trim(producer.value_or("")));
    const std::optional<Instruction> instruction = arch.instruction(name);
    if (instruction)
      name = instruction->mnemonic();
    if (second && !use)
      throw Error("--second needs a PRODUCER and a USE");
    if (instruction && !json && instruction->counters() != EnumSet<WaitCounter>())
      tool::note(fmt::format("{0} also needs a wait before its operands are used; see `archdb wait {1} {0}`", name,
                             arch.processor()));

    if (use) {
      const auto which = requireEnum<HazardUse>("use", *use);
      const Answer answer{name, which,
                          second ? hazard(arch, name, lowerCase(trim(*second)), which, inputBits)
                                 : hazard(arch, name, which, inputBits)};
      tool::print(json ? tool::toJson(describe(answer)) : toTable({answer}));
      return answer.fix ? tool::exitYes : tool::exitNo;
    }
    const std::vector<Answer> answers =
        pairsOf(arch, producer ? std::vector<std::string_view>{name} : producersOf(arch), inputBits);
    const bool isKnown = !producer || !answers.empty() || hazard(arch, name, HazardUse::Any, inputBits);
    if (answers.empty())
      tool::note(isKnown ? fmt::format("nothing needs to be kept apart from {} on {}", name, arch.processor())
                         : fmt::format("the data of {0} has no pair with {1}; `archdb hazard {0}` lists the producers",
                                       arch.processor(), name));
    Node list = Node::list();
    for (const Answer& answer : answers)
      list.add(describe(answer));
    tool::print(json ? tool::toJson(list) : toTable(answers));
    return isKnown ? tool::exitYes : tool::exitNo;
  };
}

} // namespace archdb::cli
