#include "device/device_info.hpp"

#include "device/kfd/variables.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/database.hpp>
#include <archdb/product.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb {
namespace device {
namespace {

/// Nothing for a processor that archdb has no file for; a file that is broken is still an error.
std::optional<Arch> knownArch(std::optional<GPUArchitectureGFX> gfx) {
  return gfx && Database::standard().contains(*gfx) ? std::optional(Arch::load(*gfx)) : std::nullopt;
}

FeatureSetting settingOf(std::optional<bool> on) {
  if (!on)
    return FeatureSetting::Unspecified;
  return *on ? FeatureSetting::On : FeatureSetting::Off;
}

/// Sets the names, with only those features that the processor has.
void setTarget(DeviceInfo& info, GPUArchitectureTarget target) {
  if (const std::optional<Arch> arch = knownArch(target.gfx)) {
    if (!arch->identity().srameccSelectable)
      target.features.sramecc = FeatureSetting::Unspecified;
    if (!arch->identity().xnackSelectable)
      target.features.xnack = FeatureSetting::Unspecified;
  }
  info.processor = toString(target.gfx);
  info.target = target;
}

/// Unlike fromString, this takes processors and features that archdb has never heard of.
void setReportedTarget(DeviceInfo& info, std::string_view gcnArchName) {
  const detail::TargetId id = detail::parseTargetIdOrAlias(gcnArchName);
  if (id.gfx != GPUArchitectureGFX::UNKNOWN)
    setTarget(info, {id.gfx, {id.features.sramecc, id.features.xnack}});
  else if (!id.text.empty())
    info.processor = id.processor;
}

const Product* productOf(std::optional<std::uint32_t> pciDeviceId) {
  for (const Product& product : products())
    if (std::ranges::find(product.pciDeviceIds, pciDeviceId) != product.pciDeviceIds.end())
      return &product;
  return nullptr;
}

std::optional<bool> isApu(std::optional<GPUArchitectureGFX> gfx) {
  const std::optional<Arch> arch = knownArch(gfx);
  const std::optional<ProductKind> kind = arch ? arch->identity().kind : std::nullopt;
  return kind == ProductKind::Apu || kind == ProductKind::Discrete ? std::optional(kind == ProductKind::Apu)
                                                                   : std::nullopt;
}

/// The topology has no such flag, so the product or the processor has to tell.
std::optional<bool> isIntegrated(const KfdGpu& gpu) {
  if (gpu.hasCpuCores)
    return true;
  const Product* const product = productOf(gpu.pciDeviceId);
  return product != nullptr ? product->integrated : isApu(gpu.gfx);
}

/// A processor without a name still shows by its two SIMDs a CU that it is of the kind with WGPs.
bool hasWgps(std::optional<GPUArchitectureGFX> gfx, const KfdGpu& gpu) {
  return gfx ? device::hasWgps(*gfx) : gpu.simdsPerCu == 2;
}

template <class Figure, class Reported>
void prefer(std::optional<Figure>& figure, Reported reported) {
  if (reported > 0)
    figure = static_cast<Figure>(reported);
}

} // namespace

bool hasWgps(GPUArchitectureGFX gfx) {
  const std::optional<Arch> arch = knownArch(gfx);
  const std::optional<bool> known = arch ? arch->capability(Capability::WgpMode) : std::nullopt;
  return known.value_or(generationOf(gfx) >= 10);
}

std::optional<PciAddress> parsePciAddress(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ":.");
  if (parts.size() != 4)
    return std::nullopt;
  const auto domain = parseInteger<std::uint32_t>(parts[0], 16);
  const auto bus = parseInteger<std::uint8_t>(parts[1], 16);
  const auto device = parseInteger<std::uint8_t>(parts[2], 16);
  const auto function = parseInteger<std::uint8_t>(parts[3], 16);
  if (!domain || !bus || !device || !function)
    return std::nullopt;
  return PciAddress{*domain, *bus, *device, *function};
}

DeviceInfo infoOf(const KfdGpu& gpu, const Environment& environment) {
  DeviceInfo info{gpu};
  const Product* const product = productOf(gpu.pciDeviceId);
  info.name = product != nullptr ? fmt::format("AMD {}", product->name.view()) : gpu.name;
  info.realProcessor = gpu.gfx;
  info.uuid = uuidOf(gpu.uniqueId);
  info.pciAddress = gpu.pciAddress;
  info.renderMinor = gpu.renderMinor;
  info.kfdNode = gpu.node;
  info.partition = gpu.partition;
  info.integrated = isIntegrated(gpu);

  const auto pretended = gpu.accessError == 0 ? findOverride(environment, gpu.runtimeNode) : std::nullopt;
  info.overridden = pretended && pretended->gfx;
  const std::optional<GPUArchitectureGFX> gfx = pretended && pretended->gfx ? pretended->gfx : gpu.gfx;
  if (knownArch(gfx)) {
    const std::optional<bool> sramecc = findSwitch(environment, "HSA_ENABLE_SRAMECC");
    setTarget(info, {gfx.value_or(GPUArchitectureGFX::UNKNOWN),
                     {settingOf(sramecc ? sramecc : gpu.sramecc), settingOf(findSwitch(environment, "HSA_XNACK"))}});
  } else if (gfx) {
    // Which settings an unknown processor has is unknown too.
    setTarget(info, {*gfx});
  }

  if (hasWgps(gpu.gfx, gpu))
    info.wgps = gpu.computeUnits / 2;
  info.wgpMode = hasWgps(gfx, gpu) && allowsWgpMode(environment);
  info.multiprocessors = gpu.computeUnits / (info.wgpMode ? 2 : 1);
  return info;
}

DeviceInfo infoOf(const HipRuntime& hip, std::size_t index, const KfdGpu* node) {
  const HipDevice& reported = hip.devices().at(index);
  const Environment environment;
  DeviceInfo info = node != nullptr ? infoOf(*node, environment) : DeviceInfo();
  info.source = DeviceSource::Hip;
  info.hipVersion = hip.version();
  if (!reported.name.empty())
    info.name = reported.name;
  info.uuid = "GPU-" + reported.uuid;
  info.processor.reset();
  info.target.reset();
  setReportedTarget(info, reported.gcnArchName);
  const auto gfx = info.target ? std::optional(info.target->gfx) : std::nullopt;

  if (node == nullptr) {
    info.pciAddress = parsePciAddress(reported.pciBusId);
    info.overridden = findOverride(environment, std::nullopt).has_value();
  }
  if (!info.realProcessor && !info.overridden)
    info.realProcessor = gfx;
  // Before 6.2, HIP reports every device as discrete.
  constexpr std::uint32_t firstWithIntegrated = 60'200'000;
  if (reported.integrated || hip.version() >= firstWithIntegrated)
    info.integrated = reported.integrated;
  else if (!info.integrated)
    info.integrated = isApu(info.realProcessor);

  // The kernel's count shows what HIP counts, even if GPU_ENABLE_WGP_MODE has changed since HIP read it.
  info.multiprocessors = static_cast<std::uint32_t>(reported.multiProcessorCount);
  const bool paired = gfx && hasWgps(*gfx);
  info.wgpMode = info.computeUnits / 2 == info.multiprocessors ||
                 (info.computeUnits != info.multiprocessors && paired && allowsWgpMode(environment));
  info.computeUnits = info.multiprocessors * (info.wgpMode ? 2 : 1);
  if (info.wgps || (node == nullptr && paired))
    info.wgps = info.computeUnits / 2;

  prefer(info.defaultWaveSize, reported.warpSize);
  prefer(info.ldsBytesPerWorkgroup, reported.sharedMemPerBlock);
  prefer(info.l2BytesPerXcc, reported.l2CacheSize);
  prefer(info.memoryBytes, reported.totalGlobalMem);
  prefer(info.maxClockMhz, reported.clockRate / 1000);
  return info;
}

} // namespace device

Arch DeviceInfo::arch() const {
  if (target)
    return Arch::load(*target);
  if (processor)
    throw Error(ErrorCode::UnknownName,
                fmt::format("the device reports {}, which is not the name of a processor", quote(*processor)));
  throw Error(ErrorCode::Device,
              "the kernel is too old to name this GPU's processor; install HIP, or load the target by its name");
}

Result<Arch> DeviceInfo::tryArch() const {
  return attempt([this] { return arch(); });
}

} // namespace archdb
