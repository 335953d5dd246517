#include "probes/instructions/registers.hpp"

#include "llvm/target.hpp"

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCRegisterInfo.h>

#include <algorithm>
#include <vector>

namespace archdb::gen {
namespace {

/// LLVM's names are `VGPR7`, `VGPR7_LO16` and `SGPR4_SGPR5`.
std::optional<RegisterSpan> parseLlvmName(llvm::StringRef name) {
  RegisterSpan span{llvm::toLower(name.empty() ? ' ' : name.front())};
  name = name.substr(1);
  if (!name.consume_front("GPR") || name.consumeInteger(10, span.first) || name == "_HI16")
    return std::nullopt;
  span.bits = name == "_LO16" ? 16 : 32 * (1 + static_cast<unsigned>(name.count('_')));
  return span;
}

const std::vector<std::optional<RegisterSpan>>& allSpans() {
  static const auto spans = [] {
    std::vector<std::optional<RegisterSpan>> result(registerInfo().getNumRegs());
    for (unsigned reg = 1; reg < result.size(); ++reg)
      result[reg] = parseLlvmName(registerInfo().getName(reg));
    return result;
  }();
  return spans;
}

struct Member {
  RegisterSpan span;
  llvm::MCRegister reg;
};

/// The class's low-numbered members in its preferred file, by number.
const std::vector<Member>& preferredMembers(int registerClass) {
  constexpr unsigned mostThatAnExampleUses = 96;
  thread_local std::vector<std::optional<std::vector<Member>>> cache(registerInfo().getNumRegClasses());
  auto& members = cache[registerClass];
  if (members)
    return *members;
  members.emplace();
  for (const char file : {'v', 'a', 's'}) {
    for (const llvm::MCPhysReg reg : registerInfo().getRegClass(registerClass))
      if (const auto span = spanOf(reg); span && span->file == file && span->first < mostThatAnExampleUses)
        members->push_back({*span, reg});
    if (!members->empty())
      break;
  }
  std::ranges::sort(*members, {}, [](const Member& member) { return std::pair(member.span.first, member.span.bits); });
  return *members;
}

} // namespace

std::string RegisterSpan::text() const {
  if (bits > 32)
    return fmt::format("{}[{}:{}]", file, first, first + count() - 1);
  return file + std::to_string(first) + (bits == 16 && file == 'v' ? ".l" : "");
}

std::optional<RegisterSpan> spanOf(llvm::MCRegister reg) { return allSpans()[reg.id()]; }

std::optional<RegisterSpan> parseRegister(std::string_view text) {
  if (text.empty() || std::string_view("vas").find(text.front()) == std::string_view::npos)
    return std::nullopt;
  RegisterSpan span{text.front()};
  llvm::StringRef rest = text.substr(1);
  const bool isTuple = rest.consume_front("[");
  unsigned last = 0;
  if (rest.consumeInteger(10, span.first) || (isTuple && (!rest.consume_front(":") || rest.consumeInteger(10, last))))
    return std::nullopt;
  span.bits = isTuple ? 32 * (last - span.first + 1) : rest == ".l" ? 16 : 32;
  return span;
}

std::optional<RegisterSpan> preferredSpan(int registerClass, unsigned waveSize) {
  if (registerClass < 0)
    return std::nullopt;
  const std::vector<Member>& members = preferredMembers(registerClass);
  if (members.empty())
    return std::nullopt;
  const bool hasTwoWidths = members.size() > 1 && members[1].span.bits != members[0].span.bits;
  return RegisterSpan{members[0].span.file, 0, hasTwoWidths ? waveSize : members[0].span.bits};
}

bool hasSgprs(int registerClass) {
  const auto isSgpr = [](llvm::MCPhysReg reg) { return spanOf(reg).value_or(RegisterSpan()).file == 's'; };
  return registerClass >= 0 && std::ranges::any_of(registerInfo().getRegClass(registerClass), isSgpr);
}

llvm::MCRegister firstFreeRegister(int registerClass, RegisterSpan span) {
  for (const Member& member : preferredMembers(registerClass))
    if (member.span.first >= span.first && member.span.bits == span.bits)
      return member.reg;
  return {};
}

} // namespace archdb::gen
