// data/spec/cards.yaml, as the build's embedding step checks it.

#include "testing/files.hpp"
#include "testing/process.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace archdb::test {
namespace {

using testing::ContainsRegex;

Outcome embedWith(std::string_view from, std::string_view to) {
  const TempDir folder;
  std::filesystem::copy(sourcePath("data/spec"), folder / "spec", std::filesystem::copy_options::recursive);
  folder.write("spec/cards.yaml", replaced(readText(sourcePath("data/spec/cards.yaml")), from, to));
  folder.write("data/gfx600.yaml", readText(sourcePath("data/gfx600.yaml")));
  return run({builtProgram("archdb-embed"), folder / "spec", folder / "data", folder / "out"});
}

TEST(Cards, AnEntryThatMatchesNothingStopsTheBuild) {
  ASSERT_EQ(embedWith("RX]", "rx]").err, "");
  const std::tuple<const char*, const char*, std::string> cases[] = {
      {"Ryzen,", "Rizen,", R"(no product has "Rizen")"},
      {R"("Instinct MI325X")", R"("Instinct MI352X")", R"(products.yaml has no "Instinct MI352X")"},
      {"[0x74a5]", "[0x74a6]", "0x74a6 to no product"},
      {"[0x74a5]", "[0x74a1]", R"(0x74a1 to "Instinct MI300X")"},
      {"0x74a8]", "0x74b5]", R"(0x74b5 to "Instinct MI300X")"},
      {"0x74a8]", "0x74a2]", "listed twice"},
      {"[0x74a5]", "[]", "at least one PCI device ID"},
      {"[0x74a5]", "[0x74a5], xccs: 8", "either its product or its xccs"},
      {R"(MI325X", pci_device_ids: [0x74a5])", R"(MI210", pci_device_ids: [0x740f])", "has one die"},
      {R"(, source: "libdrm, amdgpu.ids")", "", R"(lacks the key "source")"},
  };
  for (const auto& [from, to, message] : cases) {
    const Outcome outcome = embedWith(from, to);
    EXPECT_EQ(outcome.status, 2) << to;
    EXPECT_THAT(outcome.err, ContainsRegex("cards.yaml:[0-9]+: .*" + message));
  }
}

} // namespace
} // namespace archdb::test
