#include "model/processor_file.hpp"
#include "testing/files.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>

#include <gmock/gmock.h>

namespace archdb::test {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

TEST(Provenance, TakesEveryKindOfKey) {
  const Arch arch = Arch::load("gfx942");
  for (const char* key :
       {"limits", "isa_version.major", "limits.wave64.vgprs_per_simd", "limits.sgpr_steps.0.max_sgprs",
        "wait_counters.vmcnt.max_count", "capabilities.wmma", "features.mai-insts", "devices.0.name",
        "matrix_instructions.cycles", "matrix_instructions.v_mfma_f32_32x32x8_f16.a.type",
        "matrix_instructions.v_mfma_f32_32x32x8_f16(wave64, fp16 x fp16).cycles", "hazards.valu-write-vcc.valu_read",
        "hazards.valu-write-vcc.wait_states.valu_read", "hazards.v_add_f32.dpp", "instructions.v_add_f32",
        "instructions.v_add_f32.operands.1.bits", "instructions.v_add_f32.counters", "instructions.latency_cycles"})
    EXPECT_EQ(arch.tryProvenance(key).error(), "");
}

TEST(Provenance, RefusesAMisspeltKeyAtAnyDepth) {
  const Arch arch = Arch::load("gfx942");
  for (const auto& [key, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"famly", R"(did you mean "family"?)"},
           {"limts.lds_banks", R"(did you mean "limits"?)"},
           {"limits.lds_bank", R"(did you mean "lds_banks"?)"},
           {"limits.lds_banks.x", R"("limits.lds_banks" has no "x")"},
           {"limits.wave64.vgpr_per_simd", R"(did you mean "vgprs_per_simd"?)"},
           {"limits.sgpr_steps.0.max_sgpr", R"(did you mean "max_sgprs"?)"},
           {"isa_version.patch", "only major, minor, stepping"},
           {"capabilities.mfam", R"(did you mean "mfma"?)"},
           {"features.mai-inst", R"(did you mean "mai-insts"?)"},
           {"wait_counters.loadcnt", "only vmcnt, expcnt, lgkmcnt"},
           {"devices.0.nam", R"(did you mean "name"?)"},
           {"matrix_instructions.cycle", R"(did you mean "cycles"?)"},
           {"matrix_instructions.v_add_f32", R"(has no "v_add_f32")"},
           {"hazards.valu-write-vc.valu_read", R"(did you mean "valu-write-vcc"?)"},
           {"hazards.valu-write-vcc.valu-read", R"(did you mean "valu_read")"},
           {"instructions.v_add_f23.operands", R"(did you mean "v_add_f32")"},
           {"instructions.v_add_f32.operand", R"(did you mean "operands"?)"},
           {"", "write one such as"},
           {"limits.", "write one such as"},
           {"limits..lds_banks", "write one such as"},
       }) {
    EXPECT_THAT(arch.tryProvenance(key).error(), HasSubstr(cause)) << key;
    EXPECT_EQ(arch.tryProvenance(key).code(), ErrorCode::UnknownName);
  }
}

TEST(Provenance, AnswersForEachSpellingOfAKey) {
  model::Processor processor = smallProcessor();
  processor.instructions[1].aliases = {"s_idle"};
  processor.sources = {{"matrix_instructions.cycles", "a model"}};
  processor.corrections = {
      {"one", {"", "a guide", {{"hazards.valu-write-sgpr.valu_read", "1"}}}},
      {"two", {"", "a report", {{"instructions.s_nop.operands", "[]"}, {"instructions.s_gone", "present"}}}}};
  const TempDir folder;
  const Arch arch = Database::loadFile(folder.write("a", model::writeProcessorFile(processor)));
  EXPECT_THAT(arch.provenance("matrix_instructions.v_mfma_f32_32x32x8_f16.cycles"),
              FieldsAre(Origin::Documented, "a model", ""));
  EXPECT_THAT(arch.provenance("hazards.valu-write-sgpr.wait_states.valu_read"),
              FieldsAre(Origin::Corrected, "a guide", "1"));
  EXPECT_EQ(arch.provenance("hazards.valu-write-sgpr.salu_write").origin, Origin::Probed);
  EXPECT_EQ(arch.provenance("instructions.s_idle.operands.0").source, "a report");
  EXPECT_EQ(arch.provenance("instructions.s_gone").llvmValue, "present");
  EXPECT_FALSE(arch.tryProvenance("instructions.s_nop.operands.x"));
}

} // namespace
} // namespace archdb::test
