#include "probes/instructions/signatures.hpp"

#include "probes/instructions/field_range.hpp"
#include "probes/instructions/registers.hpp"
#include "llvm/machine_code.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>
#include <llvm/MC/MCRegisterInfo.h>

#include <algorithm>

namespace archdb::gen {
namespace {

EnumSet<ImplicitRegister> implicitRegisters(llvm::ArrayRef<llvm::MCPhysReg> registers) {
  using enum ImplicitRegister;
  constexpr std::pair<std::string_view, ImplicitRegister> names[] = {
      {"EXEC", Exec}, {"VCC", Vcc}, {"SCC", Scc}, {"M0", M0}, {"MODE", Mode}, {"FLAT_SCR", FlatScratch}};
  EnumSet<ImplicitRegister> set;
  for (const llvm::MCPhysReg reg : registers) {
    const llvm::StringRef name = registerInfo().getName(reg);
    const auto* known = llvm::find_if(names, [name](const auto& entry) { return name.starts_with(entry.first); });
    if (known != std::end(names))
      set.insert(known->second);
    // LLVM describes some wait counters as registers, which the probe of waits reads.
    else if (!name.ends_with("cnt"))
      throw Error(fmt::format("LLVM {} has the implicit register {}, which archdb does not know; add it to "
                              "ImplicitRegister",
                              LLVM_VERSION_STRING, std::string_view(name)));
  }
  return set;
}

/// Scalar and memory opcodes do not always repeat what the code generator's twin says about their registers.
void addTwinsFacts(unsigned opcode, Signature& signature) {
  const llvm::MCInstrDesc& twin = describe(pseudoOf(opcode));
  signature.implicitReads |= implicitRegisters(twin.implicit_uses());
  signature.implicitWrites |= implicitRegisters(twin.implicit_defs());
  for (unsigned index = 0; index < twin.getNumOperands(); ++index)
    if (twin.getOperandConstraint(index, llvm::MCOI::TIED_TO) == 0 && signature.operands[0].isWritten())
      signature.operands[0].role = OperandRole::ReadWrite;
}

/// Describes one operand of an example.
class OperandProbe {
public:
  OperandProbe(Assembler& assembler, std::map<unsigned, std::uint8_t>& scalarAlignments, const Example& example,
               std::size_t index)
      : assembler_(assembler), scalarAlignments_(scalarAlignments), example_(example), line_(example.line),
        index_(index), desc_(describe(example.inst.getOpcode())) {}

  Operand run() {
    const std::string& text = example_.line.operands[index_].text;
    if (const auto span = parseRegister(text))
      describeRegister(*span);
    else if (text.starts_with("vcc"))
      describeVcc();
    else
      describeField();
    return operand_;
  }

private:
  /// The size of the instruction with `text` in the operand's place; 0 if the assembler refuses it.
  std::size_t sizeWith(std::string text) {
    line_.operands[index_].text = std::move(text);
    return assembler_.assemble(line_.text(example_.suffix)).bytes.size();
  }
  bool accepts(std::string text) { return sizeWith(std::move(text)) == example_.sizeBytes; }

  /// A register clear of the example's, and in the same bank as `span`, which dual-issue pairs care about.
  static RegisterSpan moved(RegisterSpan span, char file) {
    const unsigned bank = span.bits > 32 && file != span.file ? 0 : span.first % 4;
    return {file, (file == 's' ? 64 : 96) + bank, span.bits};
  }

  /// Accumulators, and the data of some memory instructions, change between VGPRs and AGPRs only in twos.
  bool acceptsWithPartner(RegisterSpan span, char file) {
    for (std::size_t other = 0; other < line_.operands.size(); ++other) {
      const auto partner = parseRegister(example_.line.operands[other].text);
      if (other == index_ || !partner || partner->file != span.file)
        continue;
      line_.operands[other].text = RegisterSpan{file, partner->first, partner->bits}.text();
      const bool accepted = accepts(moved(span, file).text());
      line_.operands[other] = example_.line.operands[other];
      if (accepted)
        return true;
    }
    return false;
  }

  std::uint8_t alignmentOf(RegisterSpan span) {
    std::uint8_t alignment = 1;
    while (alignment < 4 && !accepts(RegisterSpan{span.file, span.first ^ alignment, span.bits}.text()))
      alignment *= 2;
    return alignment;
  }

  void describeRegister(RegisterSpan span) {
    operand_.bits = span.bits;
    const llvm::MCOperandInfo& info = findRole(span);
    if (span.file == 's')
      addFile(span, OperandKind::Sgpr);
    else
      findVectorFiles(span);
    // A line costs up to 200 microseconds, so what LLVM's description rules out is not tried.
    if (span.file != 's' && hasSgprs(registerClassOf(assembler_.target(), info)) && accepts(moved(span, 's').text()))
      addFile(moved(span, 's'), OperandKind::Sgpr);
    if (operand_.role == OperandRole::Read && info.OperandType != llvm::MCOI::OPERAND_REGISTER)
      findConstants();
  }

  void findVectorFiles(RegisterSpan span) {
    const bool isVgpr = span.file == 'v';
    addFile(span, isVgpr ? OperandKind::Vgpr : OperandKind::Agpr);
    const char other = isVgpr ? 'a' : 'v';
    if (assembler_.target().hasFeature("mai-insts") &&
        (accepts(moved(span, other).text()) || acceptsWithPartner(span, other)))
      operand_.kinds.insert(isVgpr ? OperandKind::Agpr : OperandKind::Vgpr);
  }

  void addFile(RegisterSpan span, OperandKind kind) {
    operand_.kinds.insert(kind);
    // A single register of a dual-issue pair is bound by its bank, which is not an alignment.
    if (span.bits <= 32 && !line_.mnemonic.starts_with("ds_gws"))
      return;
    if (span.file != 's') {
      operand_.vectorAlignment = alignmentOf(moved(span, span.file));
      return;
    }
    const auto [known, isNew] = scalarAlignments_.try_emplace(span.bits);
    if (isNew)
      known->second = alignmentOf(moved(span, 's'));
    operand_.scalarAlignment = known->second;
  }

  void findConstants() {
    if (accepts("1"))
      operand_.kinds.insert(OperandKind::Inline);
    if (sizeWith("0x1234") > example_.sizeBytes)
      operand_.kinds.insert(OperandKind::Literal);
  }

  /// Returns LLVM's description of the operand.
  const llvm::MCOperandInfo& findRole(RegisterSpan span) {
    const llvm::MCOperandInfo* info = nullptr;
    bool read = false;
    bool written = false;
    for (unsigned place = 0; place < example_.inst.getNumOperands(); ++place) {
      const llvm::MCOperand& value = example_.inst.getOperand(place);
      if (!value.isReg() || spanOf(value.getReg()) != span)
        continue;
      (place < desc_.getNumDefs() ? written : read) = true;
      info = info != nullptr ? info : &desc_.operands()[place];
    }
    if (info == nullptr)
      throw Error(fmt::format("the assembler dropped {} from \"{}\"", span.text(), example_.line.text()));
    operand_.laneMask = isLaneMask(assembler_.target(), *info);
    if (written)
      operand_.role = read ? OperandRole::ReadWrite : OperandRole::Write;
    return *info;
  }

  void describeVcc() {
    operand_.kinds = {OperandKind::Vcc};
    operand_.bits = assembler_.target().waveSize();
    operand_.laneMask = true;
    // Results come first, and there are at most two.
    if (index_ < 2)
      operand_.role = OperandRole::Write;
  }

  void describeField() {
    const auto isLabel = [](const llvm::MCOperandInfo& info) { return info.OperandType == llvm::MCOI::OPERAND_PCREL; };
    const auto lineWith = [this](std::int64_t value) {
      line_.operands[index_].text = std::to_string(value);
      return line_.text(example_.suffix);
    };
    // A register operand in which the example has a constant.
    if (line_.mnemonic.starts_with("v_") && accepts("m0") && accepts("0")) {
      operand_.kinds = {OperandKind::Sgpr};
      findConstants();
      return;
    }
    const std::string& text = example_.line.operands[index_].text;
    const unsigned bits = accepts("0") ? fieldBits(assembler_, lineWith) : 0;
    if (bits == 0)
      operand_ = {.kinds = {OperandKind::Keyword}, .bits = std::nullopt};
    else if (std::ranges::any_of(desc_.operands(), isLabel))
      operand_ = {.kinds = {OperandKind::Label}, .bits = bits};
    else
      operand_ = {.kinds = {OperandKind::Immediate}, .bits = bits};
    // In place of `off`, a register makes another addressing mode, in which the other operands mean something else.
    if (text != "off" && !operand_.takes(OperandKind::Label) && accepts("s64")) {
      operand_.kinds.insert(OperandKind::Sgpr);
      operand_.bits = operand_.bits.value_or(32);
    }
  }

  Assembler& assembler_;
  std::map<unsigned, std::uint8_t>& scalarAlignments_;
  const Example& example_;
  AsmLine line_;
  std::size_t index_;
  const llvm::MCInstrDesc& desc_;
  Operand operand_{.kinds = {}};
};

} // namespace

Signature SignatureProbe::signatureOf(const Example& example) {
  const auto [entry, isNew] = known_.try_emplace(signatureKey(example));
  for (std::size_t index = 0; isNew && index < example.line.operands.size(); ++index)
    entry->second.push_back(OperandProbe(assembler_, scalarAlignments_, example, index).run());

  const llvm::MCInstrDesc& desc = describe(example.inst.getOpcode());
  Signature signature{entry->second, implicitRegisters(desc.implicit_uses()), implicitRegisters(desc.implicit_defs()),
                      static_cast<std::uint8_t>(example.sizeBytes)};
  // A vector opcode is complete, and its namesake may be another generation's (v_cmpx) or a special case (WMMA).
  if (!example.line.mnemonic.starts_with("v_"))
    addTwinsFacts(desc.getOpcode(), signature);
  return signature;
}

std::string signatureKey(const Example& example) {
  const llvm::MCInstrDesc& desc = describe(example.inst.getOpcode());
  // TableGen stores equal lists once, so equal offsets mean equal operands and equal implicit registers.
  const std::uint64_t facts[] = {desc.OpInfoOffset, desc.NumOperands,     desc.NumDefs,         desc.ImplicitOffset,
                                 desc.TSFlags,      desc.NumImplicitUses, desc.NumImplicitDefs, example.sizeBytes};
  std::string key(reinterpret_cast<const char*>(facts), sizeof facts);
  for (const AsmLine::Operand& operand : example.line.operands)
    key += operand.text;
  return key.append(example.suffix).append(example.line.modifiers);
}

} // namespace archdb::gen
