#pragma once

#include "tree/field.hpp"

#include <archdb/recorded_device.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<DeviceHardware>) {
  using R = DeviceHardware;
  return std::tuple{
      field("pci_device_id", &R::pciDeviceId, "The PCI device ID, which all cards of a model share."),
      field("compute_units", &R::computeUnits, "CUs, not WGPs.").range(1, UINT32_MAX),
      field("xccs", &R::xccs, "Compute dies."),
      field("default_wave_size", &R::defaultWaveSize, "Lanes in a wave, as the device reports them."),
      field("max_waves_per_simd", &R::maxWavesPerSimd, "Waves that a SIMD holds, as the device reports them."),
      field("lds_bytes_per_workgroup", &R::ldsBytesPerWorkgroup, "LDS for one workgroup, as the device reports it."),
      field("vector_cache_bytes_per_cu", &R::vectorCacheBytesPerCu, "The vector data cache of one CU."),
      field("l2_bytes_per_xcc", &R::l2BytesPerXcc, "The L2 cache of one compute die."),
      field("l3_bytes", &R::l3Bytes, "The L3 or Infinity Cache."),
      field("memory_bytes", &R::memoryBytes, "Device memory. Partitions of a card may share it."),
      field("max_clock_mhz", &R::maxClockMhz, "The highest engine clock."),
  };
}

constexpr auto fieldsOf(Tag<RecordedDevice>) {
  using R = RecordedDevice;
  return std::tuple_cat(
      std::tuple{
          field("count", &R::count, "How many such devices there were.").range(1, UINT32_MAX),
          field("name", &R::name, "The kernel's name for the chip."),
          field("sramecc", &R::sramecc, "Whether SRAM ECC was on."),
      },
      fieldsOf(Tag<DeviceHardware>{}));
}

} // namespace archdb::model
