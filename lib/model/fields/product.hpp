#pragma once

#include "tree/field.hpp"

#include <archdb/product.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<Product>) {
  using R = Product;
  return std::tuple{
      field("name", &R::name, "The name that it is sold under."),
      field("processor", &R::processor, "Its processor."),
      field("compute_units", &R::computeUnits, "CUs of all dies together.").range(1, 65536),
      field("dies", &R::dies, "Compute dies.").range(1, 256).omitDefault(),
      field("devices", &R::devices, "The HIP devices that it shows, unpartitioned.").range(1, 256).omitDefault(),
      field("integrated", &R::integrated, "Whether it is an APU.").omitDefault(),
      field("memory_gib", &R::memoryGib, "Its own memory."),
      field("vector_cache_kib_per_cu", &R::vectorCacheKibPerCu, "The vector data cache of one CU."),
      field("l2_mib", &R::l2Mib, "The L2 caches of all dies together."),
      field("l3_mib", &R::l3Mib, "The L3 or Infinity Cache."),
      field("pci_device_ids", &R::pciDeviceIds, "PCI device IDs that no other product has.").omitDefault(),
  };
}

} // namespace archdb::model
