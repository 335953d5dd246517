// Whatever archdb tells a user to insert must assemble, and must leave the user's registers alone.
#include "instructions/oracle.hpp"

#include <archdb/database.hpp>
#include <archdb/hazard.hpp>

#include <gmock/gmock.h>

#include <set>

namespace archdb::test {
namespace {

std::vector<std::string> fillerLinesOf(const Arch& arch) {
  std::set<std::string> lines;
  for (const Hazard& record : arch.hazards())
    for (const HazardUse use : enumValues<HazardUse>())
      if (const std::optional<HazardFix> fix = hazard(arch, record.producer.view(), use, record.inputBits))
        for (const std::string& line : linesOf(std::string(fix->text().view())))
          lines.insert(line);
  return {lines.begin(), lines.end()};
}

TEST(Fillers, AssembleAndNameNoNumberedRegister) {
  const std::vector<Arch> targets = Database::embedded().select();
  ASSERT_FALSE(targets.empty());
  for (const Arch& arch : targets) {
    SCOPED_TRACE(arch.processor());
    const std::vector<std::string> lines = fillerLinesOf(arch);
    ASSERT_FALSE(lines.empty());
    const std::vector<Verdict> verdicts = assemble(arch, "", lines);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      EXPECT_GT(verdicts[index].size(), 0U) << lines[index] << ": " << verdicts[index].error;
      EXPECT_THAT(lines[index], testing::Not(testing::ContainsRegex("[^a-z0-9_](v|s|a|m|ttmp)[[0-9]")));
    }
  }
}

} // namespace
} // namespace archdb::test
