// The "Dependency Resolution" tables of CDNA 1 to 4.
#include "guides/rows.hpp"

#include <bit>

namespace archdb::test {
namespace {

using enum HazardUse;

constexpr Source cdna1{Family::Cdna1, "CDNA 1, table 29"};
constexpr Source cdna2{Family::Cdna2, "CDNA 2, table 26"};
constexpr Source cdna3{Family::Cdna3, "CDNA 3, table 37"};
constexpr Source cdna4{Family::Cdna4, "CDNA 4, table 38"};

/// The classes of product, as bits of a set.
constexpr unsigned denseXdl = 1;
constexpr unsigned smfmac = 2;
constexpr unsigned sgemm = 4;
constexpr unsigned dgemm = 8;
constexpr unsigned xdl = denseXdl | smfmac;
constexpr unsigned all = xdl | sgemm | dgemm;

constexpr Names everyProduct{"v_s?mfmac?_.*", "v_mfma_ld_scale_b32"};

/// Instructions of one class that take the same number of passes, of four cycles each.
struct Shape {
  const char* pattern;
  unsigned unit;
  unsigned passes;
};

// The entries of the instructions in chapter 12. On these two, every product but those of f64 is XDL.
const std::vector<Shape> cdna1And2Shapes{
    {"v_mfma_.32_4x4x.*", denseXdl, 2}, {"v_mfma_.32_16x16x.*", denseXdl, 8}, {"v_mfma_.32_32x32x.*", denseXdl, 16},
    {"v_mfma_f64_4x4x4f64", dgemm, 4},  {"v_mfma_f64_16x16x4f64", dgemm, 8},
};

// The opcode tables of chapter 7, and the entries in chapter 12. The first match counts. The guides define XDL by 8-bit
// integers and 16-bit floats, and put the other formats below f32 in no class; XDL's figures are the stricter.
std::vector<Shape> cdna3And4Shapes(unsigned largeDgemmPasses) {
  return {
      {"v_mfma_f64_4x4x.*", dgemm, 4},
      {"v_mfma_f64_16x16x.*", dgemm, largeDgemmPasses},
      {"v_mfma_f32_4x4x.*_f32", sgemm, 2},
      {"v_mfma_f32_16x16x.*_f32", sgemm, 8},
      {"v_mfma_f32_32x32x.*_f32", sgemm, 16},
      {"v_mfma_.*_16b_.*", denseXdl, 2},
      {"v_mfma_.*_4b_.*", denseXdl, 8},
      {"v_mfma_.*_2b_.*", denseXdl, 16},
      {"v_mfma_.*_16x16x128_f8f6f4", denseXdl, 8},
      {"v_mfma_.*_32x32x64_f8f6f4", denseXdl, 16},
      {"v_mfma_.32_16x16x.*", denseXdl, 4},
      {"v_mfma_.32_32x32x.*", denseXdl, 8},
      {"v_smfmac_.32_16x16x.*", smfmac, 4},
      {"v_smfmac_.32_32x32x.*", smfmac, 8},
  };
}

struct Product {
  Instruction instruction;
  unsigned unit;
  unsigned passes;
  std::optional<std::uint32_t> inputBits = std::nullopt;
};

std::vector<Product> productsOf(const Arch& arch, const std::vector<Shape>& shapes) {
  std::vector<Product> products;
  for (const Instruction& instruction : instructionsOf(arch, everyProduct)) {
    const auto shape =
        std::ranges::find_if(shapes, [&](const Shape& one) { return matches(instruction.mnemonic(), one.pattern); });
    if (shape == shapes.end()) {
      ADD_FAILURE() << instruction.mnemonic() << " has no shape";
      continue;
    }
    products.push_back({instruction, shape->unit, shape->passes});
    // These take half the passes if neither input has 8 bits.
    if (instruction.mnemonic().ends_with("f8f6f4"))
      for (const std::uint32_t bits : {4U, 6U, 8U})
        products.push_back({instruction, shape->unit, bits == 8 ? shape->passes : shape->passes / 2, bits});
  }
  return products;
}

struct ProductRow {
  unsigned first;
  std::vector<HazardUse> uses;
  /// After a product of 2, 4, 8 and 16 passes.
  std::array<unsigned, 4> waitStates;
  /// The classes of the second instruction, if it is a product.
  unsigned second = 0;
};

/// For a number of passes that no product of the class has. No answer reaches it.
constexpr unsigned none = 1000;

/// Whether a guide's figure for exactly the same C holds only between products of the same number of passes.
enum class SameC : std::uint8_t { EqualPasses, AnyPasses };

/// Exactly the same C is one way to overlap, so the figure of an overlap holds for it unless a row makes an exception.
bool countsAsOverlap(const Product& first, const Product& second, const std::vector<ProductRow>& rows, SameC sameC) {
  if (first.instruction.form().operands[0].bits != second.instruction.form().operands[0].bits)
    return false;
  if (sameC == SameC::EqualPasses && first.passes != second.passes)
    return true;
  return std::ranges::none_of(rows, [&](const ProductRow& row) {
    return row.uses.front() == MatrixReadSameC && (row.first & first.unit) != 0 && (row.second & second.unit) != 0;
  });
}

void expectProducts(const Source& source, const std::vector<Shape>& shapes, SameC sameC,
                    const std::vector<ProductRow>& rows) {
  for (const Arch& arch : targetsOf(source.family)) {
    Examiner examiner(arch, source.place);
    const std::vector<Product> products = productsOf(arch, shapes);
    const auto among = [&](unsigned units) {
      std::vector<Product> found = products;
      std::erase_if(found, [&](const Product& product) { return (product.unit & units) == 0; });
      EXPECT_EQ(found.empty(), units == 0) << arch.processor() << " has no product of class " << units;
      return found;
    };
    for (const ProductRow& row : rows)
      for (const Product& first : among(row.first)) {
        const std::string_view name = first.instruction.mnemonic();
        const Need need{.waitStates = row.waitStates.at(static_cast<std::size_t>(std::countr_zero(first.passes) - 1)),
                        .inputBits = first.inputBits};
        for (const HazardUse use : row.uses) {
          examiner.ask(name, use, need);
          if (use == MatrixReadSameC && (row.second & first.unit) != 0)
            examiner.ask(name, MatrixChain, need);
          for (const Product& second : among(row.second)) {
            examiner.ask(first.instruction, second.instruction, use, need);
            if (use == MatrixReadC && countsAsOverlap(first, second, rows, sameC)) {
              examiner.ask(name, MatrixReadSameC, need);
              examiner.ask(first.instruction, second.instruction, MatrixReadSameC, need);
            }
          }
        }
      }
  }
}

const std::vector<HazardUse> valuAccess{ValuRead, ValuWrite, AgprWrite, Dpp, LaneAccess, DivFmas};
const std::vector<HazardUse> memoryReads{MemoryRead, LdsRead};

TEST(MfmaGuides, Cdna1) {
  constexpr Names agprRead{"v_accvgpr_read_b32"};
  constexpr Names agprWrite{"v_accvgpr_write_b32"};
  const std::vector<Names> valu{{"valu-write-vgpr"}, {"valu-read-agpr"}, vgprWriters};
  expectRows({cdna1}, {
                          {valu, {MatrixReadAb}, {2}, everyProduct},
                          {valu, {AgprWrite}, {2}, agprWrite},
                          {{{"valu-read-agpr"}, agprRead}, {ValuRead}, {0}},
                          {{{"valu-write-agpr"}, agprWrite}, {MatrixReadC, MatrixReadSameC}, {1}, everyProduct},
                          {{{"valu-write-agpr"}, agprWrite}, {MatrixReadAb}, {3}, everyProduct},
                          {{{"valu-write-agpr"}, agprWrite}, {ValuRead}, {3}, agprRead},
                          {{{"valu-write-exec"}, execWriters}, {Matrix}, {4}, everyProduct},
                          {{{"valu-write-exec"}, execWriters}, {AgprWrite}, {4}, agprWrite},
                      });
  // The results are in AGPRs, which only v_accvgpr_read_b32 reads and only v_accvgpr_write_b32 overwrites.
  expectProducts(cdna1, cdna1And2Shapes, SameC::EqualPasses,
                 {
                     {xdl, {MatrixReadSameC}, {0, none, 0, 0}, xdl},
                     {xdl, {MatrixReadC}, {2, none, 2, 2}, xdl},
                     {xdl, {MatrixReadAb}, {4, none, 4, 4}, xdl},
                     {xdl, {ValuRead}, {4, none, 10, 18}},
                     {xdl, {ValuWrite}, {1, none, 7, 15}},
                     {xdl, {ValuWriteC}, {0, none, 5, 13}},
                 });
}

TEST(MfmaGuides, OtherProducersOnCdna2To4) {
  const std::vector<Names> valu{{"valu-write-vgpr"}, {"valu-write-agpr"}, vgprWriters, {"v_accvgpr_(write|mov)_b32"}};
  // A dot product needs nothing before the same opcode accumulates into its result, which archdb does not tell apart.
  const std::vector<Names> dots{{"dot-write-vgpr"}, {"v_dot.*"}};
  expectRows({cdna2, cdna3, cdna4}, {
                                        {valu, {MatrixReadAb, MatrixReadC, MatrixReadSameC}, {2}, everyProduct},
                                        {dots, valuAccess, {3}},
                                        {dots, {MemoryRead, LdsRead, MemoryWrite, MatrixWrite}, {3}},
                                        {dots, {MatrixReadAb, MatrixReadC, MatrixReadSameC}, {3}, everyProduct},
                                        {dots, {ValuRead}, {3}, {"v_dot.*"}},
                                        {{{"valu-write-exec"}, execWriters}, {Matrix}, {4}, everyProduct},
                                    });
  // An index is never in an AGPR.
  expectRows({cdna3, cdna4}, {{{{"valu-write-vgpr"}, vgprWriters}, {MatrixReadIndex}, {2}, {"v_smfmac_.*"}},
                              {dots, {MatrixReadIndex}, {3}, {"v_smfmac_.*"}}});
}

TEST(MfmaGuides, Cdna2) {
  expectProducts(cdna2, cdna1And2Shapes, SameC::AnyPasses,
                 {
                     {xdl, {MatrixReadSameC}, {0, none, 0, 0}, all},
                     {xdl, {MatrixReadC}, {2, none, 8, 16}, xdl},
                     {xdl, {MatrixReadC}, {3, none, 9, 17}, dgemm},
                     {xdl, {MatrixReadAb}, {5, none, 11, 19}, all},
                     {xdl, {MemoryRead, LdsRead, MemoryWrite}, {5, none, 11, 19}},
                     {xdl, valuAccess, {5, none, 11, 19}},
                     {xdl, {ValuWriteC}, {1, none, 11, 19}},
                     {dgemm, {MatrixReadSameC}, {none, 4, 0, none}, dgemm},
                     {dgemm, {MatrixReadC}, {none, 4, 9, none}, dgemm},
                     {dgemm, {MatrixReadC}, {none, 0, 0, none}, xdl},
                     {dgemm, {MatrixReadAb}, {none, 6, 11, none}, all},
                     {dgemm, valuAccess, {none, 6, 11, none}},
                     {dgemm, memoryReads, {none, 9, 18, none}},
                 });
}

TEST(MfmaGuides, Cdna3) {
  expectProducts(cdna3, cdna3And4Shapes(8), SameC::EqualPasses,
                 {
                     {xdl, {MatrixReadSameC}, {2, 0, 0, 0}, xdl},
                     {xdl, {MatrixReadC}, {3, 5, 9, 17}, all},
                     {xdl, {MatrixReadAb}, {5, 7, 11, 19}, all},
                     {xdl, {MatrixReadIndex}, {5, 7, 11, 19}, smfmac},
                     {xdl, {MemoryRead, LdsRead, Gds}, {5, 7, 11, 19}},
                     {xdl, valuAccess, {5, 7, 11, 19}},
                     {xdl, {ValuWriteC}, {1, 3, 7, 15}},
                     // This row names only XDL as the second, but the one for SGEMM is marked as that of an overlap.
                     {sgemm, {MatrixReadSameC}, {0, 0, 0, 0}, xdl | sgemm},
                     {sgemm, {MatrixReadC}, {2, 4, 8, 16}, all},
                     {sgemm, {MatrixReadAb}, {4, 6, 10, 18}, all},
                     {sgemm, {MatrixReadIndex}, {4, 6, 10, 18}, smfmac},
                     {sgemm, {MemoryRead, LdsRead, Gds}, {4, 6, 10, 18}},
                     {sgemm, valuAccess, {4, 6, 10, 18}},
                     {dgemm, {MatrixReadSameC}, {none, 4, 0, none}, dgemm},
                     {dgemm, {MatrixReadC}, {none, 4, 9, none}, sgemm | dgemm},
                     {dgemm, {MatrixReadC}, {none, 0, 0, none}, xdl},
                     {dgemm, {MatrixReadAb}, {none, 6, 11, none}, all},
                     {dgemm, {MatrixReadIndex}, {none, 6, 11, none}, smfmac},
                     {dgemm, valuAccess, {none, 6, 11, none}},
                     {dgemm, {MemoryRead, LdsRead, Gds}, {none, 9, 18, none}},
                 });
}

TEST(MfmaGuides, Cdna4) {
  expectProducts(cdna4, cdna3And4Shapes(16), SameC::EqualPasses,
                 {
                     {xdl, {MatrixReadSameC}, {2, 0, 0, 0}, xdl},
                     {xdl, {MatrixReadC}, {4, 6, 10, 18}, xdl},
                     {xdl, {MatrixReadC}, {3, 6, 10, 18}, sgemm | dgemm},
                     {xdl, {MatrixReadAb}, {5, 8, 12, 20}, all},
                     {xdl, {MatrixReadIndex}, {5, 8, 12, 20}, smfmac},
                     {xdl, memoryReads, {5, 8, 12, 20}},
                     {xdl, valuAccess, {5, 8, 12, 20}},
                     {xdl, {ValuWriteC}, {1, 3, 7, 15}},
                     {sgemm, {MatrixReadSameC}, {2, 0, 0, 0}, sgemm},
                     {sgemm, {MatrixReadC}, {2, 4, 8, 16}, sgemm | dgemm},
                     {sgemm, {MatrixReadC}, {0, 0, 0, 0}, xdl},
                     {sgemm, {MatrixReadAb}, {4, 6, 10, 18}, all},
                     {sgemm, {MatrixReadIndex}, {4, 6, 10, 18}, smfmac},
                     {sgemm, memoryReads, {4, 6, 10, 18}},
                     {sgemm, valuAccess, {4, 6, 10, 18}},
                     {dgemm, {MatrixReadSameC}, {none, 4, none, 0}, dgemm},
                     {dgemm, {MatrixReadC}, {none, 4, none, 17}, sgemm | dgemm},
                     {dgemm, {MatrixReadC}, {none, 0, none, 0}, xdl},
                     {dgemm, {MatrixReadAb}, {none, 6, none, 19}, all},
                     {dgemm, {MatrixReadIndex}, {none, 6, none, 19}, smfmac},
                     {dgemm, valuAccess, {none, 6, none, 19}},
                     {dgemm, memoryReads, {none, 9, none, 18}},
                 });
}

} // namespace
} // namespace archdb::test
