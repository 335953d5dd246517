// What instructions take: registers, constants and offsets.
#include "instructions/oracle.hpp"

#include <archdb/inline_constant.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace archdb::test {
namespace {

using enum OperandKind;
using testing::HasSubstr;

/// A numbered register in a line.
struct Place {
  std::size_t start;
  std::size_t length;
  char file;
  unsigned first;
  unsigned bits;
};

/// The registers of `mnemonic` in `line`; of a dual-issue pair, those of that half.
std::vector<Place> registersIn(const std::string& line, std::string_view mnemonic) {
  std::vector<Place> places;
  const std::size_t begin = line.find(mnemonic) + mnemonic.size();
  for (std::size_t at = begin; at < std::min(line.find("::", begin), line.size()); ++at) {
    if ((line[at - 1] != ' ' && line[at - 1] != '[') || std::string_view("vas").find(line[at]) == std::string::npos)
      continue;
    const bool isTuple = line[at + 1] == '[';
    if (!isTuple && std::isdigit(static_cast<unsigned char>(line[at + 1])) == 0)
      continue;
    const std::size_t end = isTuple ? line.find(']', at) + 1 : std::min(line.find_first_of(", ]", at), line.size());
    const unsigned first = std::stoul(line.substr(at + (isTuple ? 2 : 1)));
    const unsigned last = isTuple ? std::stoul(line.substr(line.find(':', at) + 1)) : first;
    places.push_back({at, end - at, line[at], first, line[end - 1] == 'l' ? 16 : 32 * (last - first + 1)});
  }
  return places;
}

std::string registerText(char file, unsigned first, unsigned bits) {
  return bits > 32 ? fmt::format("{}[{}:{}]", file, first, first + (bits / 32) - 1)
                   : fmt::format("{}{}{}", file, first, bits == 16 && file == 'v' ? ".l" : "");
}

/// Puts each kind of thing in the place of each register of `line`.
void askAboutOperands(Questions& questions, const Instruction& instruction, const std::string& line,
                      const Signature& signature) {
  std::vector<Operand> operands;
  std::ranges::copy_if(signature.operands, std::back_inserter(operands), [](const Operand& operand) {
    return !operand.takes(Vcc) && !operand.takes(Immediate) && !operand.takes(Label) && !operand.takes(Keyword);
  });
  for (std::size_t index = 0; const Place& place : registersIn(line, instruction.mnemonic())) {
    const Operand& operand = operands.at(index++);
    EXPECT_EQ(operand.bits, place.bits) << line;
    const auto ask = [&](const std::string& text, bool expected, bool grows = false) {
      questions.ask(instruction.exampleFeatures(), std::string(line).replace(place.start, place.length, text),
                    [=, size = signature.sizeBytes](const Verdict& verdict) {
                      const bool isValid = verdict.text.find("/*Invalid") == std::string::npos;
                      return (isValid && (grows ? verdict.size() > size : verdict.size() == size)) == expected;
                    });
    };
    const bool isDual = instruction.mnemonic().starts_with("v_dual_");
    const unsigned bank = place.bits > 32 && !isDual ? 0 : place.first % 4;
    const auto askAboutFile = [&](char file, unsigned base, unsigned alignment) {
      ask(registerText(file, base + bank, place.bits), true);
      if (place.bits > 32 && !isDual)
        for (const unsigned shift : {1U, 2U})
          ask(registerText(file, base + shift, place.bits), shift % alignment == 0);
    };
    if (place.file != 's')
      askAboutFile(place.file, 80, operand.vectorAlignment);
    if (operand.takes(Sgpr))
      askAboutFile('s', 40, operand.scalarAlignment);
    else
      ask(registerText('s', 40, place.bits), false);
    if (!operand.isWritten()) {
      ask("2", operand.takes(Inline));
      ask("0x789", operand.takes(Literal), true);
    }
  }
}

TEST(Operands, KindsWidthsAndAlignmentAreWhatTheAssemblerTakes) {
  for (const Arch& arch : oneOfEachEncoding()) {
    Questions questions(arch);
    for (std::size_t index = 0; const Instruction instruction : arch.instructions()) {
      // Image instructions are slow to assemble, and much alike.
      if (instruction.mnemonic().starts_with("image_") && ++index % 8 != 0)
        continue;
      const InstructionForm& form = instruction.form();
      const std::string mnemonic(instruction.mnemonic());
      const bool isE32 = form.encodings.contains(Encoding::E32);
      askAboutOperands(questions, instruction, respelt(instruction, mnemonic + (isE32 ? "_e32" : "")), form);
      if (form.e64 && std::ranges::none_of(form.operands, &Operand::laneMask))
        askAboutOperands(questions, instruction, respelt(instruction, mnemonic + "_e64"), *form.e64);
    }
    questions.expectAllHold(5000);
  }
}

Instruction instructionOf(const char* processor, const char* mnemonic) {
  return Arch::load(processor).instruction(mnemonic).value();
}

TEST(Operands, AgprsStandOnlyWhereTheProcessorTakesThem) {
  const auto result = [](const char* processor, const char* mnemonic) {
    return join(instructionOf(processor, mnemonic).form().operands[0].kinds);
  };
  EXPECT_EQ(result("gfx908", "v_mfma_f32_32x32x8f16"), "agpr");
  EXPECT_EQ(result("gfx90a", "v_mfma_f32_32x32x8f16"), "vgpr, agpr");
  EXPECT_EQ(result("gfx908", "global_load_dword"), "vgpr");
  EXPECT_EQ(result("gfx90a", "global_load_dword"), "vgpr, agpr");
  EXPECT_EQ(result("gfx90a", "v_add_f32"), "vgpr");
}

TEST(Operands, RolesAndImplicitRegistersOfWellKnownInstructions) {
  const auto summary = [](const Signature& signature) {
    std::vector<OperandRole> roles;
    for (const Operand& operand : signature.operands)
      roles.push_back(operand.role);
    return join(roles, " ") + " <" + join(signature.implicitReads, " ") + " >" + join(signature.implicitWrites, " ");
  };
  EXPECT_EQ(summary(instructionOf("gfx942", "s_addc_u32").form()), "write read read <scc >scc");
  EXPECT_EQ(summary(instructionOf("gfx942", "s_movreld_b32").form()), "write read <m0 >");
  EXPECT_EQ(summary(instructionOf("gfx942", "s_bitset1_b32").form()), "read_write read < >");
  EXPECT_EQ(summary(instructionOf("gfx942", "s_cmov_b32").form()), "read_write read <scc >");
  EXPECT_EQ(summary(instructionOf("gfx900", "global_load_short_d16_hi").form()), "read_write read read <exec >");
  EXPECT_EQ(summary(instructionOf("gfx1030", "s_subvector_loop_begin").form()), "read_write read <exec >exec");
  EXPECT_EQ(summary(instructionOf("gfx1100", "s_subvector_loop_end").form()), "read_write read <exec >exec");
  EXPECT_EQ(summary(instructionOf("gfx942", "v_fmac_f32").form()), "read_write read read <exec mode >");
  EXPECT_EQ(summary(instructionOf("gfx942", "v_cmpx_eq_u32").form()), "write read read <exec >exec vcc");
  EXPECT_EQ(summary(instructionOf("gfx1030", "v_cmpx_eq_u32").form()), "read read <exec >exec");
  EXPECT_EQ(summary(instructionOf("gfx1030", "v_cndmask_b32").form()), "write read read read <exec vcc >");
  EXPECT_EQ(summary(instructionOf("gfx1030", "v_cndmask_b32").form().e64.value()), "write read read read <exec >");
  EXPECT_EQ(instructionOf("gfx1100", "v_wmma_f32_16x16x16_f16").form().operands[0].role, OperandRole::Write);
  EXPECT_EQ(summary(instructionOf("gfx803", "ds_read_b32").form()), "write read <exec m0 >");
  EXPECT_EQ(summary(instructionOf("gfx900", "ds_read_b32").form()), "write read <exec >");
  EXPECT_EQ(summary(instructionOf("gfx900", "ds_append").form()), "write <exec m0 >");
}

TEST(Operands, ALoadOfHalfARegisterKeepsTheOtherHalf) {
  std::size_t halves = 0;
  for (const Arch& arch : oneOfEachEncoding())
    for (const Instruction instruction : arch.instructions()) {
      const std::string_view name = instruction.mnemonic();
      if (!instruction.isLoad() || name.find("_d16") == std::string_view::npos)
        continue;
      // GFX8 gives each component a register of its own.
      const bool isWhole = name.ends_with("_xy") || name.ends_with("_xyzw") || arch.processor() == "gfx803";
      EXPECT_EQ(instruction.form().operands[0].role, isWhole ? OperandRole::Write : OperandRole::ReadWrite)
          << arch.processor() << " " << name;
      halves += isWhole ? 0 : 1;
    }
  EXPECT_GT(halves, 200U);
}

TEST(Operands, LaneMasksFollowTheWaveSize) {
  for (const auto& [processor, bits] : {std::pair("gfx900", 64), std::pair("gfx1100", 32)}) {
    const Operand mask = instructionOf(processor, "v_cmp_eq_u32").form().e64.value().operands[0];
    EXPECT_TRUE(mask.laneMask && mask.takes(Sgpr) && mask.bits == bits) << processor;
    EXPECT_FALSE(instructionOf(processor, "s_mov_b64").form().operands[0].laneMask);
  }
}

std::string withOffset(const Instruction& instruction, std::int64_t value) {
  std::string line(instruction.example());
  if (instruction.instructionClass() == InstructionClass::Smem)
    return replaced(line, "0x0", std::to_string(value));
  const bool hasTwo = instruction.form().offset.value().max == 255;
  const std::size_t end = std::min({line.find(" gds"), line.find(" lds"), line.size()});
  return line.insert(end, fmt::format(" offset{}:{}", hasTwo ? "1" : "", value));
}

TEST(Offsets, TheEndsAreEncodedAndTheValuesPastThemAreNot) {
  for (const Arch& arch : oneOfEachEncoding()) {
    std::vector<std::string> lines;
    for (const Instruction instruction : arch.instructions())
      if (std::optional<OffsetRange> range = instruction.form().offset) {
        // Where a bug narrows the range, the correction keeps what can be encoded.
        const Provenance min = arch.provenance(fmt::format("instructions.{}.offset.min", instruction.mnemonic()));
        range->min = parseInteger<std::int64_t>(min.llvmValue).value_or(range->min);
        for (const std::int64_t value : {range->min, range->max, range->max / 2, range->min - 1, range->max + 1})
          lines.push_back(withOffset(instruction, value));
      }
    const std::vector<Verdict> verdicts = assemble(arch, "", lines);
    ASSERT_GT(lines.size(), 1000U);
    for (std::size_t index = 0; index < lines.size(); index += 5) {
      const Verdict& min = verdicts[index];
      const Verdict& max = verdicts[index + 1];
      // An assembler that keeps only the low bits wraps round to the other end; GFX7 turns to a longer encoding.
      const auto isOutside = [](const Verdict& past, const Verdict& otherEnd) {
        return past.size() != otherEnd.size() || past.encoding == otherEnd.encoding;
      };
      // Scalar memory encodes negative offsets that are illegal.
      const bool isScalar = lines[index].starts_with("s_");
      EXPECT_TRUE(min.ok() && max.size() == min.size() && max.encoding != verdicts[index + 2].encoding &&
                  (isScalar || isOutside(verdicts[index + 3], max)) && isOutside(verdicts[index + 4], min))
          << arch.processor() << ": " << lines[index + 1];
    }
  }
}

TEST(Offsets, ThatABugMakesUnsafeAreThoseThatTheCompilerDoesNotFold) {
  struct Case {
    const char* mnemonic;
    int addressSpace;
    int bytes;
  };
  std::size_t refused = 0;
  for (const char* processor : {"gfx900", "gfx942", "gfx1010", "gfx1030", "gfx1100", "gfx1200"}) {
    for (const auto [mnemonic, space, bytes] :
         {Case{"flat_load_ubyte", 0, 16}, {"scratch_load_ubyte", 5, 16}, {"scratch_load_ubyte", 5, -17}}) {
      const std::string function = fmt::format(R"(
        define i8 @f(ptr addrspace({0}) %p) {{
          %q = getelementptr inbounds i8, ptr addrspace({0}) %p, i32 {1}
          %v = load volatile i8, ptr addrspace({0}) %q
          ret i8 %v
        }})",
                                               space, bytes);
      const Outcome llc = run({"llc-22", "-mtriple=amdgcn-amd-amdhsa", "-mattr=+enable-flat-scratch", "-O1",
                               fmt::format("-mcpu={}", processor)},
                              {.input = function});
      ASSERT_EQ(llc.status, 0) << llc.err;
      const bool holds = Arch::load(processor).instruction(mnemonic)->form().offset->holdsBytes(bytes);
      refused += holds ? 0 : 1;
      if (!holds) {
        EXPECT_THAT(llc.out, testing::Not(testing::HasSubstr(fmt::format("offset:{}", bytes)))) << processor;
      } else if (space == 0 || bytes < 0) {
        EXPECT_THAT(llc.out, testing::HasSubstr(fmt::format("offset:{}", bytes))) << processor;
      }
    }
  }
  // Flat on gfx1010; negative scratch on it, gfx900 and gfx942.
  EXPECT_EQ(refused, 4U);
}

TEST(Offsets, OfScalarMemoryAreNeverNegativeAsInTheCompiler) {
  const std::string kernel = R"(
    define amdgpu_ps float @f(ptr addrspace(4) inreg %buffer) {
      %p = getelementptr inbounds i8, ptr addrspace(4) %buffer, i64 -64
      %a = load float, ptr addrspace(4) %p
      ret float %a
    })";
  for (const std::string processor : {"gfx900", "gfx1100", "gfx1200"})
    EXPECT_THAT(run({"llc-22", "-mtriple=amdgcn--amdpal", "-mcpu=" + processor}, {.input = kernel}).out,
                testing::ContainsRegex("s_load_[a-z0-9]+ s0, s.0:1., 0x0\n"));
  for (const Arch& arch : allProcessors())
    for (const Instruction instruction : arch.instructions())
      if (instruction.instructionClass() == InstructionClass::Smem && instruction.form().offset) {
        EXPECT_EQ(instruction.form().offset->min, 0) << arch.processor() << " " << instruction.mnemonic();
      }
}

TEST(Offsets, StepsAreInTheUnitsThatTheCompilerUses) {
  // Two loads, 1024 and 16384 bytes into LDS, and a scalar load 64 bytes into a buffer.
  const std::string kernel = R"(
    define amdgpu_ps float @f(ptr addrspace(4) inreg %buffer, i32 %index) {
      %low = and i32 %index, 252
      %base = inttoptr i32 %low to ptr addrspace(3)
      %p = getelementptr i8, ptr addrspace(3) %base, i32 1024
      %q = getelementptr i8, ptr addrspace(3) %base, i32 16384
      %r = getelementptr i8, ptr addrspace(4) %buffer, i32 64
      %a = load float, ptr addrspace(3) %p
      %b = load float, ptr addrspace(3) %q
      %c = load float, ptr addrspace(4) %r
      %ab = fadd float %a, %b
      %abc = fadd float %ab, %c
      ret float %abc
    })";
  for (const std::string processor : {"gfx700", "gfx900", "gfx1200"}) {
    const std::string code = run({"llc-22", "-mtriple=amdgcn--amdpal", "-mcpu=" + processor}, {.input = kernel}).out;
    const OffsetRange lds = instructionOf(processor.c_str(), "ds_read2st64_b32").form().offset.value();
    const OffsetRange scalar = instructionOf(processor.c_str(), "s_load_dword").form().offset.value();
    EXPECT_THAT(code, HasSubstr(fmt::format("offset0:{} offset1:{}", 1024 / lds.unitBytes, 16384 / lds.unitBytes)));
    EXPECT_THAT(code, HasSubstr(fmt::format("], {:#x}\n", 64 / scalar.unitBytes)));
    EXPECT_TRUE(lds.holdsBytes(16384) && !lds.holdsBytes(16388) && !lds.holdsBytes(65536) && !lds.holdsBytes(-256));
  }
}

TEST(Timing, CyclesAreKnownOnlyWhereTheModelHasAFigure) {
  const auto cycles = [](const char* processor, const char* mnemonic) {
    const InstructionForm& form = instructionOf(processor, mnemonic).form();
    const auto text = [](std::optional<std::uint16_t> value) { return value ? std::to_string(*value) : "?"; };
    return text(form.latencyCycles) + "/" + text(form.issueCycles);
  };
  EXPECT_EQ(cycles("gfx942", "v_add_f32"), "4/4");
  EXPECT_EQ(cycles("gfx942", "v_exp_f32"), "16/16");
  EXPECT_EQ(cycles("gfx942", "v_mfma_f32_32x32x8_f16"), "48/32");
  EXPECT_EQ(cycles("gfx942", "global_load_dword"), "?/?");
  EXPECT_EQ(cycles("gfx950", "v_mfma_f32_16x16x128_f8f6f4"), "?/?");
  EXPECT_EQ(cycles("gfx9-4-generic", "v_mfma_f64_16x16x4_f64"), "?/?");
  EXPECT_EQ(cycles("gfx9-4-generic", "v_mfma_f32_32x32x8_f16"), "48/32");
  EXPECT_EQ(cycles("gfx900", "v_fma_f32"), "4/4");
  EXPECT_EQ(cycles("gfx803", "v_fma_f32"), "?/?");
  EXPECT_EQ(cycles("gfx906", "v_add_f64"), "?/?");
  EXPECT_EQ(cycles("gfx1100", "v_add_f32"), "5/1");
  EXPECT_EQ(cycles("gfx1100", "v_exp_f32"), "10/?");
  EXPECT_EQ(cycles("gfx1100", "v_wmma_f32_16x16x16_f16"), "?/?");
}

TEST(Timing, LatencyIsLlvmMcasInClockCycles) {
  for (const auto& [processor, cyclesPerStep] : {std::pair("gfx90a", 4), std::pair("gfx1100", 1)}) {
    std::string input;
    std::vector<Instruction> timed;
    for (const Instruction instruction : Arch::load(processor).instructions()) {
      const InstructionForm& form = instruction.form();
      if (form.latencyCycles && instruction.exampleFeatures().empty()) {
        timed.push_back(instruction);
        input.append(instruction.example()).append("\n");
      }
    }
    const Outcome outcome = run({"llvm-mca-22", "-mtriple=amdgcn-amd-amdhsa", std::string("-mcpu=") + processor,
                                 "-instruction-tables", "-resource-pressure=false", "-json"},
                                {.input = input});
    const auto rows = nlohmann::json::parse(outcome.out)["CodeRegions"][0]["InstructionInfoView"]["InstructionList"];
    ASSERT_EQ(rows.size(), timed.size());
    ASSERT_GT(rows.size(), 500U);
    for (std::size_t index = 0; const Instruction& instruction : timed)
      EXPECT_EQ(instruction.form().latencyCycles, rows[index++]["Latency"].get<int>() * cyclesPerStep)
          << processor << ": " << instruction.example();
  }
}

/// Bit patterns around the inline constants of a float type with this many bits of exponent.
std::vector<std::uint64_t> patternsFor(unsigned bits, unsigned exponentBits, std::uint64_t inverseTwoPi) {
  const std::uint64_t sign = std::uint64_t{1} << (bits - 1);
  std::vector<std::uint64_t> patterns = {sign, inverseTwoPi - 1, inverseTwoPi, inverseTwoPi + 1, inverseTwoPi | sign};
  for (const std::int64_t integer : {-17, -16, -1, 0, 1, 64, 65})
    patterns.push_back(static_cast<std::uint64_t>(integer) & (sign | (sign - 1)));
  const std::uint64_t one = (std::uint64_t{1} << (exponentBits - 1)) - 1;
  for (std::uint64_t exponent = one - 6; exponent <= one + 6; ++exponent)
    for (const std::uint64_t rest : {std::uint64_t{0}, sign, std::uint64_t{1}, sign >> (exponentBits + 1)})
      patterns.push_back(exponent << (bits - 1 - exponentBits) | rest);
  return patterns;
}

TEST(InlineConstants, AreTheValuesThatMakeNoInstructionLonger) {
  const std::vector<std::uint64_t> patterns[] = {patternsFor(16, 5, 0x3118), patternsFor(32, 8, 0x3e22f983),
                                                 patternsFor(64, 11, 0x3fc45f306dc9c882)};
  for (const Arch& arch : allProcessors()) {
    Questions questions(arch);
    for (const ConstantType type : {ConstantType::I16, ConstantType::I32, ConstantType::I64, ConstantType::F16,
                                    ConstantType::F32, ConstantType::F64}) {
      const std::optional<Instruction> compare = arch.instruction(fmt::format("v_cmp_lt_{}", toString(type)));
      if (!compare)
        continue;
      const std::string line(compare->example());
      const Place first = registersIn(line, compare->mnemonic()).front();
      // To the assembler, 0xffff in a 16-bit integer operand is 65535 and not -1.
      const auto spell = [type](std::uint64_t bits) {
        return type == ConstantType::I16 ? std::to_string(static_cast<std::int16_t>(bits)) : fmt::format("{:#x}", bits);
      };
      for (const std::uint64_t bits : patterns[bitsOf(type) / 32])
        questions.ask(
            "", std::string(line).replace(first.start, first.length, spell(bits)),
            [is = isInlineConstant(arch, type, bits)](const Verdict& verdict) { return (verdict.size() == 4) == is; });
    }
    questions.expectAllHold(250);
  }
}

TEST(InlineConstants, TheCppTypeChoosesTheOperandType) {
  const Arch arch = Arch::load("gfx942");
  EXPECT_TRUE(isInlineConstant(arch, -16) && isInlineConstant(arch, 64U) && isInlineConstant(arch, short{-1}));
  EXPECT_TRUE(isInlineConstant(arch, 0x3f800000) && isInlineConstant(arch, -4.0) && isInlineConstant(arch, 0.0F));
  EXPECT_FALSE(isInlineConstant(arch, std::int64_t{0x3f800000}) || isInlineConstant(arch, std::int64_t{0xffffffff}));
  EXPECT_FALSE(isInlineConstant(arch, 3.0F) || isInlineConstant(arch, -0.0F) || isInlineConstant(arch, std::nan("")));
  EXPECT_FALSE(isInlineConstant(arch, ConstantType::F16, 0x13c00));
  EXPECT_TRUE(isInlineConstant(arch, 0.15915494F));
  EXPECT_FALSE(isInlineConstant(Arch::load("gfx700"), 0.15915494F));
}

TEST(InlineConstants, TheCommandAnswersByItsStatusAndRefusesWhatTheTypeCannotHold) {
  const auto status = [](const char* value, const char* type) {
    return runArchdb({"constant", "gfx942", value, "--type", type}).status;
  };
  EXPECT_EQ(status("-16", "i16"), 0);
  EXPECT_EQ(status("65", "i64"), 1);
  EXPECT_EQ(status("0.15915494", "f16"), 0);
  EXPECT_EQ(status("3", "f32"), 1);
  EXPECT_EQ(status("0x3", "f32"), 0);
  for (const auto& [value, type] : {std::pair("65536", "i16"), std::pair("-32769", "i16"), std::pair("0.5", "i32"),
                                    std::pair("65520", "f16"), std::pair("1e-9", "f16"), std::pair("1e39", "f32"),
                                    std::pair("nan", "f64"), std::pair("0x10000", "f16"), std::pair("0x", "i64")})
    EXPECT_EQ(status(value, type), 2) << value;
  EXPECT_EQ(nlohmann::json::parse(runArchdb({"constant", "gfx942", "-0.5", "--json"}).out),
            nlohmann::json({{"type", "f32"}, {"bits", "0xbf000000"}, {"inline", true}}));
}

TEST(InstCommand, AnAliasShowsTheCanonicalInstructionInFull) {
  const auto found = nlohmann::json::parse(runArchdb({"inst", "gfx1200", "ds_read_b32", "--json"}).out);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0]["mnemonic"], "ds_load_b32");
  EXPECT_EQ(found[0]["operands"][0]["role"], "write");
  EXPECT_EQ(found[0]["offset"]["max"], 65535);
  EXPECT_THAT(runArchdb({"inst", "gfx942", "v_add_f64"}).out,
              HasSubstr("write 64-bit vgpr, vector registers aligned to 2"));
  EXPECT_THAT(runArchdb({"inst", "gfx1200", "v_swap_*"}).out, HasSubstr("; -mattr=+real-true16"));
}

} // namespace
} // namespace archdb::test
