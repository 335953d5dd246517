#include "report.hpp"

#include "common/json.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <nlohmann/json.hpp>

namespace archdb::inspect {
namespace {

using model::encode;
using model::Node;

Node textOrNull(const std::string& text) { return text.empty() ? Node() : encode(text); }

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
  // A library has a hundred thousand kernels, so each goes into the document at once, with no tree of them all beside
  // it.
  tool::Json document = {{"file", report.file}};
  const auto addList = [&](const char* key) -> tool::Json& { return document[key] = tool::Json::array(); };
  tool::Json& codeObjects = addList("code_objects");
  for (std::size_t index = 0; index < report.inventory.bundles.size(); ++index)
    for (const CodeObject& code : report.inventory.bundles[index].codeObjects)
      codeObjects.push_back(tool::toJsonValue(codeNode(code, report.inventory.bundles[index], index)));
  document["skipped"] = report.inventory.skipped;
  tool::Json& verdicts = addList("verdicts");
  for (const Verdict& verdict : report.verdicts)
    verdicts.push_back(tool::toJsonValue(verdictNode(verdict)));
  if (report.kernels) {
    tool::Json& kernels = addList("kernels");
    for (const KernelRow& row : report.kernels->rows)
      kernels.push_back(tool::toJsonValue(kernelNode(row)));
  }
  tool::print(tool::toJsonText(document));
}

} // namespace archdb::inspect
