#include "model/upgrade.hpp"
#include "query/access.hpp"
#include "support/attempt.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"
#include "testing/sample.hpp"
#include "tree/yaml.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <filesystem>
#include <regex>

namespace archdb::test {
namespace {

using model::Processor;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Result<Processor> parse(std::string_view text, const std::string& path = "gfx942.yaml") {
  return attempt([&] { return model::parseProcessorFile(text, path, detail::builtInVocabulary()); });
}

std::string smallText() { return model::writeProcessorFile(smallProcessor()); }

/// The text after PyYAML has loaded it and `dump` has written `d`.
std::string rewritten(const std::string& text, const std::string& dump) {
  const Outcome python =
      run({"/usr/bin/python3", "-c",
           "import sys, json, yaml\nd = yaml.load(sys.stdin, yaml.CSafeLoader)\nprint(" + dump + ")"},
          {.input = text});
  EXPECT_EQ(python.status, 0) << python.err;
  return python.out;
}

std::string toUtf16(std::string_view ascii, bool littleEndian) {
  std::string wide = littleEndian ? "\xff\xfe" : "\xfe\xff";
  for (const char character : ascii)
    wide += littleEndian ? std::string{character, '\0'} : std::string{'\0', character};
  return wide;
}

/// Maps have no order, so a file with its keys moved gives the same facts in another one.
Processor normalized(Processor processor) {
  std::ranges::sort(processor.capabilities);
  std::ranges::sort(processor.sources);
  std::ranges::sort(processor.corrections, {}, [](const auto& entry) { return entry.first; });
  for (auto& [name, correction] : processor.corrections)
    std::ranges::sort(correction.llvm);
  return processor;
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0)
    all += text;
  return all;
}

TEST(ProcessorFile, ShippedFilesAreWrittenBackByteForByte) {
  for (const char* name : {"gfx600", "gfx950", "gfx1250", "gfx11-generic"})
    EXPECT_TRUE(model::writeProcessorFile(shippedProcessor(name)) ==
                readText(sourcePath("data/" + std::string(name) + ".yaml")))
        << name;
}

TEST(ProcessorFile, ThatContradictsItselfIsRefused) {
  for (const auto& [from, to, message] :
       {std::tuple("fp8_format: fnuz", "fp8_format: ocp",
                   "capabilities.fp8_fnuz is true, which contradicts fp8_format"),
        {"fp8_ocp: false", "fp8_ocp: true", "contradicts fp8_format"},
        {"wave32: false", "wave32: true", "contradicts limits.wave32"},
        {"xnack_selectable: true", "xnack_selectable: false", "contradicts xnack_selectable"}})
    EXPECT_THAT(parse(replaced(readText(sourcePath("data/gfx942.yaml")), from, to)).error(),
                AllOf(StartsWith("gfx942.yaml:"), HasSubstr(message)));
}

TEST(ProcessorFile, ReadsFilesAsPeopleSaveThem) {
  const std::string clean = smallText();
  const std::string crlf = std::regex_replace(clean, std::regex("\n"), "\r\n");
  const std::pair<const char*, std::string> variants[] = {
      {"CRLF", crlf},
      {"CR", std::regex_replace(clean, std::regex("\n"), "\r")},
      {"BOM", "\xef\xbb\xbf" + crlf},
      {"UTF-16LE", toUtf16(crlf, true)},
      {"UTF-16BE", toUtf16(clean, false)},
      {"comments", std::regex_replace(clean, std::regex("\n"), "  # caf\xc3\xa9: [\n\n# note\n")},
      {"document marks", "---\n" + clean + "...\n"},
      {"empty last document", clean + "---\n"},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"quoted numbers", std::regex_replace(clean, std::regex(R"(: (\d+|true|false)([,}\n]))"), ": '$1'$2")},
      {"hexadecimal", replaced(clean, "elf_machine: 76", "elf_machine: 0x4c")},
      {"block style", rewritten(clean, "yaml.dump(d)")},
      {"flow style", rewritten(clean, "yaml.dump(d, default_flow_style=True)")},
      {"all quoted", rewritten(clean, "yaml.dump(d, default_style='\"')")},
      {"reversed", rewritten(clean, "yaml.dump(dict(reversed(d.items())), sort_keys=False)")},
      {"JSON", rewritten(clean, "json.dumps(d)")},
      {"anchors", replaced(replaced(clean, "sramecc_selectable: true", "sramecc_selectable: &t true"),
                           "xnack_selectable: true", "xnack_selectable: *t")},
  };
  for (const auto& [name, text] : variants) {
    const auto read = parse(text);
    ASSERT_TRUE(read) << name << ": " << read.error();
    EXPECT_TRUE(normalized(*read) == normalized(smallProcessor())) << name;
  }
}

TEST(ProcessorFile, ReadsAWholeFileRewrittenByPyYaml) {
  const auto read =
      parse(rewritten(readText(sourcePath("data/gfx950.yaml")), "yaml.dump(d, Dumper=yaml.CDumper)"), "a");
  ASSERT_TRUE(read) << read.error();
  EXPECT_TRUE(normalized(*read) == normalized(shippedProcessor("gfx950")));
}

TEST(ProcessorFile, NamesTheFileTheLineAndTheCause) {
  struct Case {
    const char *from, *to, *cause;
  };
  const std::string clean = smallText();
  for (const auto& [from, to, cause] : {
           Case{"format_version: 2", "format_version: 3\nnew_key: 1", "format_version 3 is newer"},
           {"format_version: 2", "format_version: 0", "in the range 1 to 2"},
           {"processor: gfx942", "processor: gfx950", "named after gfx942 but describes the processor gfx950"},
           {"processor: gfx942", "processor: ../gfx942", "not a processor name"},
           {"family: cdna3", "famly: cdna3", R"(unknown key "famly"; did you mean "family"?)"},
           {"family: cdna3", "family: cdna33", "not a valid family"},
           {"family: cdna3", "processor: gfx942", R"(duplicate key "processor")"},
           {"fp8_format: fnuz", "fp8_format: e4m3", "use one of: none, fnuz, ocp"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: eight", R"(but is "eight")"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: 8.5", "whole number"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: [8]", "but is a list"},
           {"max_waves_per_simd: 8", "max_waves_per_simd:", "but is empty"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: 0", "in the range"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: -8", "in the range"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: 4294967304", "in the range"},
           {"max_waves_per_simd: 8", "max_waves_per_simd: 010", "leading zero"},
           {"mfma: true", "mfam: true", R"(did you mean "mfma"?)"},
           {"mfma: true", "mfma: maybe", "true or false"},
           {"[sramecc, xnack]", "[sramecc, mai-insts]", R"(feature "mai-insts" is listed twice)"},
           {"example: \"s_nop", "form: s_nap, example: \"s_nop", "which `forms` lacks"},
           {"{counter: expcnt", "{counter: vmcnt", R"(the counter "vmcnt" is listed twice)"},
           {"counters: [vmcnt, lgkmcnt]", "counters: [loadcnt]", "loadcnt, which `wait_counters` lacks"},
           {"unordered: [vmcnt, lgkmcnt]", "unordered: [kmcnt]", "kmcnt, which `wait_counters` lacks"},
           {"unordered: [vmcnt, lgkmcnt]", "counters_by_form: {lds: [dscnt]}", "dscnt, which `wait_counters` lacks"},
           {"unordered: [vmcnt, lgkmcnt]", "counters_by_form: {lds: []}", "has no counters"},
           {"counters: [vmcnt, lgkmcnt], ", "", "flat_load_dword loads or stores, but has no counters"},
           {"mnemonic: v_mfma_f32_32x32x8_f16", "mnemonic: v_mfma_f32_32x32x8f16", "no key of `instructions`"},
           {"producer: valu-write-sgpr", "producer: valu-writes-sgpr", R"(`hazards` names "valu-writes-sgpr")"},
           {"family: cdna3", "family: a: b", "invalid YAML"},
       }) {
    ASSERT_THAT(clean, HasSubstr(from));
    const auto line = 1 + std::count(clean.begin(), clean.begin() + std::ptrdiff_t(clean.find(from)), '\n');
    EXPECT_THAT(parse(replaced(clean, from, to)).error(),
                AllOf(StartsWith("gfx942.yaml:" + std::to_string(line) + ": "), HasSubstr(cause)));
  }
  EXPECT_TRUE(parse(replaced(clean, "counters: [vmcnt, lgkmcnt]", "counters: null")));
  EXPECT_EQ(parse("").error(), "gfx942.yaml: the file is empty");
  EXPECT_EQ(parse("# nothing\n").error(), "gfx942.yaml: the file is empty");
  EXPECT_THAT(parse(clean + "---\n" + clean).error(), HasSubstr("second YAML document"));
  EXPECT_THAT(parse(clean.substr(0, clean.rfind("counts:"))).error(), HasSubstr("truncated"));
  EXPECT_THAT(parse("- a\n").error(), HasSubstr("must be a map"));
  EXPECT_THAT(parse(",").error(), HasSubstr("invalid YAML"));
}

TEST(ProcessorFile, RefusesEveryCutThatLosesContent) {
  for (const std::string& whole :
       {smallText(), rewritten(smallText(), "yaml.dump(d)"), rewritten(smallText(), "yaml.dump(d, sort_keys=False)")})
    for (std::size_t size = 0; size <= whole.find_last_not_of('\n'); ++size)
      ASSERT_THAT(parse(whole.substr(0, size)).error(), StartsWith("gfx942.yaml:")) << whole.substr(0, size);
}

TEST(ProcessorFile, RefusesInputPastTheLimits) {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 20; ++level)
    bomb += "a" + std::to_string(level) + ": &a" + std::to_string(level) + " [" +
            repeated("*a" + std::to_string(level - 1) + ", ", 9) + "x]\n";
  EXPECT_THAT(parse(bomb).error(), HasSubstr("aliases expanded"));
  EXPECT_THAT(parse("a: &a " + std::string(100'000, 'x') + "\nb: [" + repeated("*a,", 1000) + "]").error(),
              HasSubstr("aliases expanded"));
  EXPECT_THAT(parse("a: &a [*a]").error(), HasSubstr("contains it"));
  EXPECT_THAT(parse(repeated("[", 100) + repeated("]", 100)).error(), HasSubstr("nested deeper"));
  EXPECT_THAT(parse(repeated("- ", 100'000)).error(), HasSubstr("nested deeper"));
  EXPECT_THAT(parse(repeated("[", model::maxYamlBytes)).error(), HasSubstr("limit"));
  EXPECT_THAT(attempt([] { return model::readProcessorFile("/dev/zero", {}); }).error(), HasSubstr("larger than"));
}

TEST(ProcessorFile, AnyTextAndAnySubsetRoundTrips) {
  const Processor whole = shippedProcessor("gfx1200");
  EXPECT_TRUE(rc::check([&whole] {
    const std::vector<std::string> pieces = {
        "a", "no", "null", "~", "1", "0x1", "1.5", " ", "\t", "\n", "\r",   "\"",   "'",        "\\",          ": ",
        "#", "-",  "[",    "}", ",", "&",   "*",   "!", "|",  "%",  "\x1b", "\x7f", "\xc3\xa9", "\xe2\x80\xa8"};
    const auto text = rc::gen::map(rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)),
                                   [](const auto& parts) { return join(parts, ""); });
    Processor processor = smallProcessor();
    processor.sources = {{*text, *text}};
    processor.waitCounters = whole.waitCounters;
    processor.matrixInstructions.clear();
    processor.instructions.clear();
    for (const std::size_t index : *rc::gen::container<std::set<std::size_t>>(
             rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, whole.instructions.size()))))
      processor.instructions.push_back(whole.instructions[index]);
    if (!processor.instructions.empty())
      processor.instructions.front().example = *text;
    model::addMissingCorrections(processor);
    RC_ASSERT(*parse(model::writeProcessorFile(processor)) == processor);
  }));
}

TEST(AtomicWrite, KeepsPermissionsAndLinksAndLeavesNoTemporary) {
  namespace fs = std::filesystem;
  const TempDir folder;
  fs::permissions(folder.write("real", "old"), fs::perms::owner_all);
  fs::create_symlink("real", folder / "link");
  writeFileAtomically(folder / "link", "new");
  EXPECT_EQ(readText(folder / "real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
  EXPECT_THROW(writeFileAtomically(folder / "missing/file", "x"), Error);
  EXPECT_THROW(writeFileAtomically("/dev/full", "x"), Error);
}

} // namespace
} // namespace archdb::test
