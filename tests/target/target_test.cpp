#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <archdb/target.hpp>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <set>
#include <sstream>
#include <unordered_set>

namespace archdb::test {
namespace {

using GFX = GPUArchitectureGFX;
using Target = GPUArchitectureTarget;
using enum FeatureSetting;
using testing::HasSubstr;

static_assert(sizeof(Target) <= 8 && std::is_trivially_copyable_v<Target>);
static_assert(Target{GFX::GFX908} < Target{GFX::GFX90A} && Target{GFX::GFX950} < Target{GFX::GFX1010});
static_assert(Target{GFX::GFX942}.isCDNA3GPU() && !Target{}.isCDNAGPU());

// Users store these values, so they must never change.
static_assert(static_cast<std::uint32_t>(GFX::UNKNOWN) == 0 && static_cast<std::uint32_t>(GFX::GFX90A) == 0x09000a &&
              static_cast<std::uint32_t>(GFX::GFX1250) == 0x0c0500 &&
              static_cast<std::uint32_t>(GFX::GFX10_3_GENERIC) == 0x0a03ff);

static_assert(parseProcessor("gfx906:::") == GFX::GFX906 && parseProcessor("gfx908:") == GFX::GFX908 &&
              parseProcessor("gfx900:sramecc+") == GFX::GFX900 && parseProcessor("fiji") == GFX::GFX803 &&
              parseProcessor("gfx9_4_generic") == GFX::GFX9_4_GENERIC);
static_assert(processorName(parseProcessor("gfx941:xnack-")) == "gfx941");

bool clangAccepts(const std::string& targetId) {
  const Outcome clang =
      run({"clang-22", "-###", "-c", "-x", "assembler", "-", "--target=amdgcn-amd-amdhsa", "-mcpu=" + targetId});
  return clang.status == 0 && clang.err.find("error:") == std::string::npos;
}

/// Every processor name and alias that LLVM lists.
std::vector<std::string> llvmProcessors() {
  std::vector<std::string> names;
  for (const std::string& line : linesOf(run({"llc-22", "-mtriple=amdgcn", "-mcpu=help"}).err))
    if (line.find(" - Select the ") != std::string::npos)
      names.emplace_back(split(trim(line), " ").front());
  return names;
}

TEST(Target, ShipsEveryProcessorOfLlvm) {
  std::set<std::string> expected;
  for (const std::string& name : llvmProcessors())
    if (name.starts_with("gfx"))
      expected.insert(name);
  std::set<std::string> shipped;
  for (const Target target : SupportedArchitectures)
    shipped.insert(target.toString());
  EXPECT_EQ(shipped, expected);
  EXPECT_TRUE(std::ranges::is_sorted(SupportedArchitectures));
}

TEST(Target, AcceptsWhatClangAccepts) {
  std::vector<std::string> ids = {"gfx90a,gfx908", "gfx940", "gfx0942", "gfx000", "gfx9", "cypress"};
  for (const std::string& name : llvmProcessors()) {
    ids.insert(ids.end(), {name, name + ":xnack+"});
    if (name.starts_with("gfx"))
      for (const char* suffix : {":xnack-", ":sramecc+", ":sramecc-", ":sramecc+:xnack+", ":sramecc+:xnack-",
                                 ":sramecc-:xnack+", ":sramecc-:xnack-"})
        ids.push_back(name + suffix);
  }
  for (const std::string& id : ids)
    EXPECT_EQ(static_cast<bool>(Target::tryFromString(id)), clangAccepts(id)) << id;
}

TEST(Target, AcceptsWhatIsUnambiguous) {
  for (const char* text : {"gfx90a:xnack-:sramecc+", "GFX90A:SRAMECC+:Xnack-", " \tgfx90a:sramecc+:xnack-\r\n",
                           "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-"})
    EXPECT_EQ(Target::fromString(text).toString(), "gfx90a:sramecc+:xnack-") << text;
  EXPECT_EQ(Target::fromString("Fiji").gfx, GFX::GFX803);
}

TEST(Target, NamesTheCauseOfARefusal) {
  const std::pair<const char*, const char*> cases[] = {
      {"gfx1100:xnack+", R"(gfx1100 has no xnack setting (in "gfx1100:xnack+"); use "gfx1100")"},
      {"gfx900:sramecc+:xnack-", R"(use "gfx900:xnack-")"},
      {"gfx924", R"("gfx942")"},
      {"942", R"(did you mean "gfx942"?)"},
      {"gfx11_generic", R"(did you mean "gfx11-generic"?)"},
      {"gfx90a:xnak+", R"(did you mean "xnack"?)"},
      {"gfx90a:xnack", "must end in one sign"},
      {"gfx90a:+xnack", "write it last"},
      {"gfx90a:xnack+:xnack-", "xnack is given twice"},
      {"gfx90a::xnack+", "extra colon"},
      {"", "names no processor"},
      {"\x1b[2J", R"("\x1b[2J")"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(Target::tryFromString(text).error(), HasSubstr(message)) << text;
  EXPECT_THROW(Target::fromString("gfx1"), Error);
}

TEST(Target, ParseProcessorGivesUnknownForWhatIsNoName) {
  for (const char* text : {"", ":", "g:", "not a gfx arch", "gfx", "gfx000", "gfx90", "gfx90g", "gfx9a0", "gfx12345",
                           "gfx-generic", "gfx9--generic", "gfx-9-generic", "gfx9generic", "gfx942x"})
    EXPECT_EQ(parseProcessor(text), GFX::UNKNOWN) << text;
}

TEST(Target, PrintsFeatures) {
  EXPECT_EQ((GPUArchitectureFeatures{On, On}.toLLVMString()), "+xnack,+sramecc");
  EXPECT_EQ((GPUArchitectureFeatures{.xnack = Off}.toLLVMString()), "-xnack");
  EXPECT_EQ((GPUArchitectureFeatures{.sramecc = On}.toLLVMString()), "+sramecc");
  EXPECT_EQ(GPUArchitectureFeatures().toLLVMString(), "");
  EXPECT_EQ((GPUArchitectureFeatures{On, Off}.toString()), "sramecc+:xnack-");
  EXPECT_EQ(Target{GFX::GFX942}.name(), "AMD CDNA 3");
}

TEST(Target, StreamsKeepTheTargetOnBadInput) {
  std::istringstream stream("gfx90a:xnack+ gfx1100:xnack+");
  Target target;
  EXPECT_TRUE(stream >> target);
  EXPECT_FALSE(stream >> target);
  EXPECT_EQ(target, (Target{GFX::GFX90A, {.xnack = On}}));
}

// The members of each family, from the processor table of LLVM's AMDGPUUsage and ROCm's hardware specifications.
TEST(Target, FamilyPredicatesHoldForExactlyTheirProcessors) {
  const std::pair<bool (Target::*)() const, const char*> cases[] = {
      {&Target::isCDNA1GPU, "gfx908"},
      {&Target::isCDNA2GPU, "gfx90a"},
      {&Target::isCDNA3GPU, "gfx942 gfx9-4-generic"},
      {&Target::isCDNA4GPU, "gfx950"},
      {&Target::isCDNA35GPU, "gfx950"},
      {&Target::isCDNAGPU, "gfx908 gfx90a gfx942 gfx9-4-generic gfx950 gfx1250 gfx1251"},
      {&Target::isRDNA1GPU, "gfx1010 gfx1011 gfx1012 gfx1013 gfx10-1-generic"},
      {&Target::isRDNA2GPU, "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic"},
      {&Target::isRDNA3GPU, "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx11-generic"},
      {&Target::isRDNA4GPU, "gfx1200 gfx1201 gfx12-generic"},
      {&Target::isGFX9GPU, "gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx942 gfx9-4-generic gfx950 "
                           "gfx9-generic"},
      {&Target::isGFX12GPU, "gfx1200 gfx1201 gfx1250 gfx1251 gfx12-generic"},
  };
  for (const auto& [predicate, expected] : cases) {
    std::vector<Target> members;
    std::ranges::copy_if(SupportedArchitectures, std::back_inserter(members), std::mem_fn(predicate));
    EXPECT_EQ(join(members, " "), expected);
  }
  for (const Target target : SupportedArchitectures) {
    EXPECT_EQ(target.isGFX10GPU(), target.isRDNA1GPU() || target.isRDNA2GPU()) << target;
    EXPECT_EQ(target.isGFX11GPU(), target.isRDNA3GPU()) << target;
    EXPECT_EQ(target.isRDNAGPU(), target.isGFX10GPU() || target.isGFX11GPU() || target.isRDNA4GPU()) << target;
  }
}

TEST(Target, ValidTargetsRoundTripAndHashApart) {
  EXPECT_TRUE(rc::check([] {
    const auto setting = rc::gen::element(Unspecified, Off, On);
    const auto anyTarget = [&] {
      return Target{(*rc::gen::elementOf(SupportedArchitectures)).gfx, {*setting, *setting}};
    };
    const Target target = anyTarget();
    const Target other = anyTarget();
    RC_ASSERT((std::hash<Target>()(target) == std::hash<Target>()(other)) == (target == other));
    RC_ASSERT(parseProcessor(target.toString()) == target.gfx);
    RC_PRE(static_cast<bool>(Target::tryFromString(target.toString())));
    std::stringstream stream;
    Target read;
    stream << target;
    stream >> read;
    RC_ASSERT(read == target);
  }));
}

TEST(Target, EveryVersionRoundTripsThroughItsName) {
  for (std::uint32_t major = 1; major < 100; ++major)
    for (std::uint32_t minor = 0; minor < 10; ++minor)
      for (std::uint32_t stepping = 0; stepping < 16; ++stepping) {
        const std::string name = "gfx" + std::to_string(major * 10 + minor) + "0123456789abcdef"[stepping];
        ASSERT_EQ(processorOfName(name), processorOfVersion(major, minor, stepping));
        ASSERT_EQ(toString(processorOfName(name)), name);
      }
}

} // namespace
} // namespace archdb::test
