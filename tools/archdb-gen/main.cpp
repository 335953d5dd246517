#include "common/arguments.hpp"
#include "common/output.hpp"
#include "model/processor_file.hpp"
#include "output/capability_page.hpp"
#include "output/folder.hpp"
#include "output/notice.hpp"
#include "pipeline.hpp"
#include "probes/devices/devices.hpp"
#include "spec.hpp"
#include "support/file.hpp"
#include "llvm/processors.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace archdb::gen {
namespace {

using Text = std::optional<std::string>;

struct Options {
  const Text& target;
  const std::string& output;
  const Text& all;
  const Text& check;
  const bool& list;
  const bool& capabilityPage;
  const bool& noDevices;
  const Text& topology;
  const Text& spec;
};

void requireOneJob(const Options& options) {
  const std::array jobs{options.target || options.output != "-", options.all.has_value(), options.check.has_value(),
                        options.list, options.capabilityPage};
  if (std::ranges::count(jobs, true) > 1)
    throw Error("give only one of TARGET or -o, --all, --check, --list and --capability-page; see `archdb-gen --help`");
  if (options.topology && (options.noDevices || options.check))
    throw Error("--topology has no effect with --no-devices or --check; leave it out");
}

/// The file that the output goes to, if that is a file.
Text destinationOf(const Options& options) {
  const std::optional<int> stream = streamNamedBy(options.output);
  if (!stream)
    return options.output;
  std::error_code error;
  const std::filesystem::path path = std::filesystem::read_symlink(fmt::format("/proc/self/fd/{}", *stream), error);
  return std::filesystem::is_regular_file(path, error) ? Text(path) : std::nullopt;
}

std::string chooseProcessor(const Options& options, const Machine& machine) {
  const Text asked = options.target ? Text(resolveProcessor(*options.target)) : std::nullopt;
  const Text destination = destinationOf(options);
  const Text named = destination ? processorOfPath(*destination) : std::nullopt;
  if (asked && named && asked != named)
    throw Error(fmt::format("{0} is named after {1}, so archdb would refuse {2} in it; write to {2}.yaml",
                            printable(*destination), *named, *asked));
  if (asked)
    return *asked;
  if (named) {
    notice(fmt::format("generating {}, after the name of {}", *named, *destination));
    return *named;
  }
  // --no-devices keeps the GPUs out of the file, but they may still say which file is wanted.
  const std::string found = resolveProcessor((options.noDevices ? Machine(std::nullopt) : machine).processor());
  notice(fmt::format("generating {}, after this machine's GPU", found));
  return found;
}

int run(const Options& options) {
  requireOneJob(options);
  if (options.list) {
    tool::print(join(llvmProcessors(), "\n") + "\n");
    return tool::exitYes;
  }

  const Spec spec = options.spec ? Spec(*options.spec) : Spec();
  if (options.capabilityPage) {
    tool::print(capabilityPage(spec));
    return tool::exitYes;
  }
  const Machine machine = options.noDevices || options.check ? Machine() : Machine(options.topology);
  RuleCheck rules(spec);
  const auto makeFile = [&](const std::string& processor) {
    model::Processor facts = generate(spec, rules, processor);
    for (const std::string& contradiction : machine.probeDevices(facts))
      notice("warning: " + contradiction);
    return model::writeProcessorFile(facts);
  };
  const auto makeAll = [&] {
    Files files = makeFiles(makeFile);
    rules.requireAllUsed();
    return files;
  };
  if (options.check)
    return checkFolder(*options.check, makeAll) ? tool::exitYes : tool::exitNo;
  if (options.all)
    writeFolder(*options.all, makeAll);
  else
    writeFileAtomically(options.output, makeFile(chooseProcessor(options, machine)));
  return tool::exitYes;
}

tool::Action declare(tool::Arguments& arguments) {
  arguments.describe("Asks LLVM what an AMD GPU processor can do, and writes the answers as YAML.",
                     "With no TARGET, the processor is the one that the output file is named after, or else this\n"
                     "machine's GPU. Exit status: 0 done, 1 --check found drift, 2 error.\n\n"
                     "Examples:\n"
                     "  archdb-gen gfx942\n"
                     "  archdb-gen -o data/gfx942.yaml\n"
                     "  archdb-gen --no-devices --all data");
  const Options options{
      arguments.text("TARGET", "A processor, an alias or a target ID",
                     [](std::string_view /*typed*/) { return llvmProcessors(); }),
      arguments.output("-o,--output"),
      arguments.outputFolder("--all", "Write every processor's file, and schema.json, to this folder"),
      arguments.text("--check", "Name what in this folder differs from the output of --no-devices --all"),
      arguments.flag("--list", "List the processors that this LLVM knows"),
      arguments.flag("--capability-page", "Print the named capabilities as Markdown: docs/capabilities.md"),
      arguments.flag("--no-devices", "Leave this machine's GPUs out, which makes the output reproducible"),
      arguments.text("--topology", "Read the GPUs from this recorded KFD topology"),
      arguments.text("--spec", "Use the files of this folder in place of those of data/spec, which are built in"),
  };
  return [options] { return run(options); };
}

} // namespace
} // namespace archdb::gen

int main(int argc, char** argv) { return archdb::tool::runProgram("archdb-gen", argc, argv, archdb::gen::declare); }
