#pragma once

#include <archdb/detail/processor_head.hpp>
#include <archdb/error.hpp>
#include <archdb/generated/capabilities.hpp>
#include <archdb/hazard_record.hpp>
#include <archdb/identity.hpp>
#include <archdb/inline_constant_set.hpp>
#include <archdb/instruction.hpp>
#include <archdb/limits.hpp>
#include <archdb/matrix_instruction.hpp>
#include <archdb/recorded_device.hpp>
#include <archdb/target.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace archdb {

/// Where a value comes from.
enum class Origin : std::uint8_t { Probed, Documented, Device, Corrected, Overlay };
constexpr auto enumNames(Origin) {
  return std::to_array<std::string_view>({"probed", "documented", "device", "corrected", "overlay"});
}

struct Provenance {
  Origin origin = Origin::Probed;
  /// The document that a documented or corrected value is taken from, or the overlay that set the value.
  std::string_view source;
  /// For a corrected value, the one that LLVM gave, as text.
  std::string_view llvmValue = {};
};

/// One value in which archdb departs from LLVM, because LLVM is wrong about the hardware.
struct Correction {
  /// A correction that changes several keys has the same name, reason and source for each.
  std::string_view name;
  std::string_view reason;
  std::string_view source;
  /// The dotted key of the value, such as "limits.sgpr_steps".
  std::string_view key;
  std::string_view llvmValue;
};

template <>
ARCHDB_API Correction List<Correction>::operator[](std::size_t index) const;

/// What one target can do: a small immutable handle that stays valid, with all that it returns, for the life of the
/// process. Queries are thread-safe, and allocate only to report an error.
class ARCHDB_API Arch {
public:
  /// The target's data, from ARCHDB_PATH or else from the library itself. Throws Error.
  static Arch load(std::string_view targetId);
  static Arch load(GPUArchitectureTarget target);
  static Arch load(GPUArchitectureGFX gfx) { return load(GPUArchitectureTarget{gfx}); }
  static Result<Arch> tryLoad(std::string_view targetId);
  static Result<Arch> tryLoad(GPUArchitectureTarget target);
  static Result<Arch> tryLoad(GPUArchitectureGFX gfx) { return tryLoad(GPUArchitectureTarget{gfx}); }

  GPUArchitectureTarget target() const { return target_; }
  const Identity& identity() const;
  /// The canonical processor name.
  std::string_view processor() const { return identity().processor; }
  Family family() const;
  /// For a generic target, the processors that run its code.
  std::span<const GPUArchitectureGFX> members() const;
  const Limits& limits() const { return head_->limits; }

  /// Whether the processor has a capability; nothing if its file does not say, which no shipped file does.
  std::optional<bool> capability(Capability which) const {
    const auto index = static_cast<std::uint8_t>(which);
    return head_->capabilities.isKnown(index) ? std::optional(isPresent(which)) : std::nullopt;
  }
  /// As capability(), but throws Error if the answer is unknown.
  bool has(Capability which) const {
    const auto index = static_cast<std::uint8_t>(which);
    if (!head_->capabilities.isKnown(index)) [[unlikely]]
      raiseUnknown(head_, which);
    return isPresent(which);
  }
  /// `name` is a capability ("mfma"), a mnemonic, an LLVM feature ("+mai-insts"), or a flag of the user's own
  /// ("custom.fast_path"). Throws Error for a name that means nothing on any processor.
  bool has(std::string_view name) const;
  Result<bool> tryHas(std::string_view name) const;

  /// The number that the target's file has under `custom`, with 1 or 0 for a flag; nothing if only other processors
  /// have it. Throws Error if none has.
  std::optional<double> custom(std::string_view name) const;
  Result<std::optional<double>> tryCustom(std::string_view name) const;
  /// The names of the target's flags and numbers under `custom`.
  List<std::string_view> customNames() const;

  /// Whether an LLVM subtarget feature is on, with the target's xnack and sramecc settings applied. Throws Error for
  /// a name that LLVM does not know.
  bool hasFeature(std::string_view feature) const;
  Result<bool> tryHasFeature(std::string_view feature) const;
  /// The LLVM features that are on, sorted.
  List<std::string_view> features() const;

  /// The instruction with this mnemonic or alias, spelt exactly; nothing if the processor has none.
  std::optional<Instruction> instruction(std::string_view mnemonic) const;
  /// Every instruction, sorted by mnemonic.
  List<Instruction> instructions() const;
  const InlineConstants& inlineConstants() const;
  std::span<const WaitCounterInfo> waitCounters() const;
  std::span<const MatrixInstruction> matrixInstructions() const;
  std::span<const Hazard> hazards() const;
  /// The GPUs that the generator saw; the shipped data has none.
  std::span<const RecordedDevice> recordedDevices() const;

  /// Where the value at a YAML key ("limits.lds_bytes_per_workgroup") comes from. An entry of a list goes by its name
  /// ("instructions.v_add_f32.size_bytes"), and a key without one ("matrix_instructions.cycles") means all entries.
  /// Throws Error for a key that the target does not have.
  Provenance provenance(std::string_view key) const;
  Result<Provenance> tryProvenance(std::string_view key) const;
  /// The keys whose values are documented rather than probed.
  List<std::string_view> documentedKeys() const;
  /// The values that differ from LLVM's, one entry for each key.
  List<Correction> corrections() const;
  /// The files that the target's data came from, overlays first. One that is built in ends with " (embedded)".
  List<std::string_view> files() const;

  /// The same target, from the same data.
  bool operator==(const Arch&) const = default;

private:
  friend struct detail::Access;
  Arch(const detail::ProcessorHead* head, GPUArchitectureTarget target) : head_(head), target_(target) {}
  bool isPresent(Capability which) const {
    return head_->capabilities.isPresent(static_cast<std::uint8_t>(which)) &&
           (which != Capability::XnackMayBeOn || target_.features.xnack != FeatureSetting::Off);
  }
  [[noreturn]] static void raiseUnknown(const detail::ProcessorHead* head, Capability which);

  const detail::ProcessorHead* head_;
  GPUArchitectureTarget target_;
};

} // namespace archdb
