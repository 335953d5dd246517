#include "report.hpp"

#include "common/output.hpp"
#include "tree/encode.hpp"

#include <fmt/core.h>

namespace archdb::inspect {
namespace {

using model::encode;
using model::Node;

Node textOrNull(const std::string& text) { return text.empty() ? Node() : encode(text); }

/// Prints an object of lists with one item on each line. A library has a hundred thousand kernels, and a tree of them
/// all would take a gigabyte.
class ListWriter {
public:
  explicit ListWriter(const std::string& file) : text_("{\n  \"file\": " + line(encode(file))) {}

  void begin(std::string_view key) {
    text_ += fmt::format(",\n  \"{}\": [", key);
    empty_ = true;
  }

  void add(const Node& item) {
    constexpr std::size_t bufferBytes = 1 << 16;
    text_.append(std::exchange(empty_, false) ? "\n    " : ",\n    ").append(line(item));
    if (text_.size() > bufferBytes)
      tool::print(std::exchange(text_, {}));
  }

  void end() { text_ += empty_ ? "]" : "\n  ]"; }
  void finish() { tool::print(text_ + "\n}\n"); }

private:
  static std::string line(const Node& node) {
    std::string json = tool::toJson(node, false);
    json.pop_back();
    return json;
  }

  std::string text_;
  bool empty_ = true;
};

Node codeNode(const CodeObject& code, const DescribedBundle& bundle, std::size_t index) {
  Node node = Node::map();
  node.add("target", encode(code.target));
  node.add("format", encode(code.format));
  node.add("code_object_version", encode(code.version));
  node.add("size_bytes", encode(code.sizeBytes));
  node.add("offload_kind", textOrNull(code.offloadKind));
  node.add("problem", textOrNull(code.problem));
  node.add("bundle", encode(index));
  node.add("location", textOrNull(bundle.location));
  node.add("compressed", encode(bundle.compressed));
  return node;
}

Node verdictNode(const Verdict& verdict) {
  Node chosen = Node::list();
  for (const CodeObject* code : verdict.chosen)
    chosen.add(code != nullptr ? encode(code->target) : Node());
  Node node = Node::map();
  node.add("device", encode(verdict.device));
  node.add("loads", encode(verdict.loads));
  node.add("reasons", encode(verdict.reasons));
  node.add("add_offload_arch", encode(verdict.offloadArch));
  node.add("chosen", std::move(chosen));
  return node;
}

Node kernelNode(const KernelRow& row) {
  const Kernel& kernel = *row.kernel;
  Node node = Node::map();
  node.add("name", encode(kernel.name));
  node.add("target", encode(row.code->target));
  node.add("processor", encode(row.processor));
  node.add("bundle", encode(row.bundle));
  node.add("waves_per_simd", row.occupancy ? encode(row.occupancy->wavesPerSimd) : Node());
  node.add("limited_by", row.occupancy ? encode(row.occupancy->limitedBy) : Node());
  node.add("occupancy_error", textOrNull(row.occupancy.error()));
  node.add("vgprs", encode(kernel.vgprs));
  node.add("agprs", encode(kernel.agprs));
  node.add("sgprs", encode(kernel.sgprs));
  node.add("spilled_vgprs", encode(kernel.spilledVgprs));
  node.add("spilled_sgprs", encode(kernel.spilledSgprs));
  node.add("lds_bytes_per_workgroup", encode(kernel.ldsBytesPerWorkgroup));
  node.add("scratch_bytes_per_thread", encode(kernel.scratchBytesPerThread));
  node.add("dynamic_stack", encode(kernel.dynamicStack));
  node.add("max_threads_per_workgroup", encode(kernel.maxThreadsPerWorkgroup));
  node.add("wave_size", encode(kernel.waveSize));
  node.add("wgp_mode", encode(kernel.wgpMode));
  return node;
}

} // namespace

void printJson(const Report& report) {
  ListWriter writer(report.file);
  writer.begin("code_objects");
  for (std::size_t index = 0; index < report.inventory.bundles.size(); ++index)
    for (const CodeObject& code : report.inventory.bundles[index].codeObjects)
      writer.add(codeNode(code, report.inventory.bundles[index], index));
  writer.end();

  writer.begin("skipped");
  for (const std::string& part : report.inventory.skipped)
    writer.add(encode(part));
  writer.end();

  writer.begin("verdicts");
  for (const Verdict& verdict : report.verdicts)
    writer.add(verdictNode(verdict));
  writer.end();

  if (report.kernels) {
    writer.begin("kernels");
    for (const KernelRow& row : report.kernels->rows)
      writer.add(kernelNode(row));
    writer.end();
  }
  writer.finish();
}

} // namespace archdb::inspect
