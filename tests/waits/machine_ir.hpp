// Instructions in the machine IR that llc reads.
#pragma once

#include "waits/llc.hpp"

namespace archdb::test {

inline std::string tuple(std::string_view bank, unsigned first, std::size_t count = 1) {
  std::string name = "$";
  for (unsigned index = 0; index < count; ++index)
    name += fmt::format("{}{}{}", index > 0 ? "_" : "", bank, first + index);
  return name;
}

/// Machine instructions that make a use of a register. Their other operands are in v200 and up, and s40 and up.
inline Lines usesOf(const Arch& arch, HazardUse use, const std::string& reg) {
  using enum HazardUse;
  const bool isAgpr = reg.starts_with("$agpr");
  const bool isVector = isAgpr || reg.starts_with("$vgpr");
  const bool isGfx12 = arch.hasFeature("gfx12-insts");
  const std::string buffer = isGfx12 ? "VBUFFER_OFFSET" : "OFFSET";
  const std::string descriptor = "$sgpr40_sgpr41_sgpr42_sgpr43";
  const std::string ds = arch.hasFeature("gfx9-insts") ? "_gfx9" : "";
  const std::string exec = ", implicit $exec";
  const auto load = [&](const std::string& into, const std::string& offset) {
    return fmt::format("{} = BUFFER_LOAD_DWORD_{} {}, {}, 0, 0, 0{}", into, buffer, descriptor, offset, exec);
  };
  const std::map<HazardUse, Lines> uses{
      {ValuRead, {(isAgpr ? "$vgpr200 = V_ACCVGPR_READ_B32_e64 " : "$vgpr200 = V_MOV_B32_e32 ") + reg + exec}},
      {ValuWrite,
       {reg +
        (isAgpr     ? " = V_ACCVGPR_WRITE_B32_e64 0"
         : isVector ? " = V_MOV_B32_e32 0"
                    : " = V_READFIRSTLANE_B32 $vgpr200") +
        exec}},
      {AgprWrite, {"$agpr200 = V_ACCVGPR_WRITE_B32_e64 " + reg + exec}},
      {MemoryRead,
       {isVector ? fmt::format("BUFFER_STORE_DWORD_{} {}, {}, $sgpr44, 0, 0, 0{}", buffer, reg, descriptor, exec)
                 : load("$vgpr200", reg)}},
      {MemoryWrite, {load(reg, "$sgpr44")}},
      {LdsRead, {fmt::format("DS_WRITE_B32{} $vgpr200, {}, 0, 0, implicit $m0{}", ds, reg, exec)}},
      {SaluRead, {"$sgpr40 = S_MOV_B32 " + reg}},
      {SaluWrite, reg == "$sgpr0" ? Lines{reg + " = S_MOV_B32 0", reg + " = S_LOAD_DWORD_IMM $sgpr40_sgpr41, 0, 0"}
                                  : Lines{reg + " = S_MOV_B32 0"}},
      {ScalarMemoryRead,
       {fmt::format("$sgpr44 = S_BUFFER_LOAD_DWORD_SGPR{} {}, {}, 0{}", isGfx12 ? "_IMM" : "", descriptor, reg,
                    isGfx12 ? ", 0" : "")}},
      {Dpp, {"$vgpr200 = V_MOV_B32_dpp $vgpr200, " + reg + ", 257, 15, 15, 0" + exec}},
      {Permlane,
       {arch.instruction("v_permlane16_b32")
            ? "$vgpr200 = V_PERMLANE16_B32_e64 0, " + reg + ", 0, $sgpr40, 0, $sgpr40, $vgpr200, 0" + exec
            : fmt::format("$vgpr200, {0} = V_PERMLANE32_SWAP_B32_e32 $vgpr200, {0}{1}", reg, exec)}},
      {LaneAccess,
       {isVector ? "$sgpr40 = V_READLANE_B32 " + reg + ", 0" : "$vgpr200 = V_WRITELANE_B32 " + reg + ", 0, $vgpr200"}},
      {LaneSelect, {"$sgpr40 = V_READLANE_B32 $vgpr200, " + reg}},
      {DivFmas,
       {"$vgpr200 = V_DIV_FMAS_F32_e64 0, $vgpr201, 0, $vgpr202, 0, $vgpr203, 0, 0, implicit $mode, implicit $vcc" +
        exec}},
      {FmaF64, {"$vgpr200_vgpr201 = V_FMA_F64_e64 0, 0, 0, 0, 0, 0, 0, 0, implicit $mode" + exec}},
      {Getreg, {"$sgpr40 = S_GETREG_B32 1, implicit $mode"}},
      {Setreg, {"S_SETREG_B32 $sgpr40, 1, implicit-def $mode, implicit $mode"}},
      {Rfe, {"S_RFE_B64 $sgpr40_sgpr41"}},
      {DenormMode, {"S_DENORM_MODE 0, implicit-def $mode, implicit $mode"}},
      {Sendmsg, {"S_SENDMSG 1, implicit $m0" + exec}},
      {Gds,
       {arch.hasFeature("gds") ? "DS_WRITE_B32" + ds + " $vgpr200, $vgpr201, 0, 1, implicit $m0" + exec
                               : "DS_GWS_SEMA_V 0, implicit $m0" + exec}},
      {Movrel, {"$sgpr40 = S_MOVRELS_B32 $sgpr41, implicit $m0"}},
      {LdsDma, {"BUFFER_LOAD_DWORD_LDS_OFFSET " + descriptor + ", $sgpr44, 0, 0, 0, implicit $m0" + exec}},
      {LdsAddtid, {"DS_WRITE_ADDTID_B32 $vgpr200, 0, 0, implicit $m0" + exec}},
      {LdsDirect, {"$vgpr200 = V_MOV_B32_e32 $lds_direct" + exec}},
      {Interp, {"$vgpr200 = V_INTERP_P1_F32 $vgpr201, 0, 0, implicit $mode, implicit $m0" + exec}},
  };
  return uses.contains(use) ? uses.at(use) : Lines();
}

/// A matrix instruction as llvm-mc reads its example.
struct MatrixOpcode {
  std::string mnemonic;
  std::string opcode;
  /// Immediates, and for each register operand its size.
  Lines operands;
  std::vector<std::size_t> registers;
  bool sparse = false;

  struct Layout {
    unsigned a = 208, b = 208, c = 208, d = 208, index = 208;
  };

  /// `bank` holds C and D, and what else the layout puts at register 32.
  std::string at(const Layout& layout, std::string_view bank) const {
    std::string text;
    for (std::size_t index = 0, role = 0; index < operands.size(); ++index) {
      std::string operand = operands[index];
      if (registers[index] > 0) {
        // An SMFMAC lists its index before the accumulator.
        const std::size_t cRole = opcode.starts_with("V_SMFMAC") ? 4 : 3;
        const bool isResult = role == 0 || role == cRole;
        const unsigned first = role == 0 || (role == cRole && sparse) ? layout.d
                               : role == cRole                        ? layout.c
                               : role <= 2                            ? (role == 1 ? layout.a : layout.b)
                                                                      : layout.index;
        operand = tuple(isResult || first == 32 ? bank : "vgpr", first, registers[index]);
        ++role;
      }
      text += index == 0 ? operand + " = " + opcode + " " : operand + ", ";
    }
    return text + "implicit $mode, implicit $exec";
  }
};

inline std::vector<MatrixOpcode> matrixOpcodes(const Arch& arch, std::string_view bank) {
  std::vector<MatrixOpcode> found;
  std::string input;
  for (const MatrixInstruction& matrix : arch.matrixInstructions()) {
    if (std::ranges::find(found, matrix.mnemonic.view(), &MatrixOpcode::mnemonic) != found.end())
      continue;
    found.push_back({.mnemonic = matrix.mnemonic.c_str(), .sparse = matrix.indexRegisters > 0});
    input.append(arch.instruction(matrix.mnemonic)->example()).append("\n");
  }
  auto current = found.begin();
  for (std::size_t count = 0; const std::string& line : linesOf(runLlvmMc(arch, {"-show-inst"}, input).out)) {
    const std::string last = line.substr(line.find_last_of(" :") + 1);
    const std::string word = last.substr(0, last.find('>'));
    if (line.find("<MCInst") != std::string::npos) {
      current = found.begin() + static_cast<std::ptrdiff_t>(count++);
      current->opcode = word.substr(0, std::min(word.find("_gfx"), word.rfind("_vi")));
      if (word.starts_with("V_WMMA"))
        current->opcode = word.find("_twoaddr") == std::string::npos
                              ? current->opcode + "_threeaddr"
                              : replaced(current->opcode, "twoaddr", "threeaddr");
      else if (!word.starts_with("V_SWMMAC"))
        current->opcode += bank == "vgpr" && word.starts_with("V_MFMA") ? "_vgprcd_e64" : "_e64";
    } else if (line.find("<MCOperand") != std::string::npos) {
      current->operands.push_back(word);
      current->registers.push_back(word.find("GPR") != std::string::npos ? split(word, "_").size() : 0);
    }
  }
  return found;
}

} // namespace archdb::test
