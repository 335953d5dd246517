#pragma once

#include <archdb/detail/export.hpp>

#include <cstdint>
#include <string>

namespace archdb {

/// Where a card sits on the PCI bus. The partitions of a card share its address.
struct PciAddress {
  std::uint32_t domain = 0;
  std::uint8_t bus = 0;
  std::uint8_t device = 0;
  std::uint8_t function = 0;

  constexpr bool operator==(const PciAddress&) const = default;
};

/// As lspci -D prints it: "0000:c1:00.0".
ARCHDB_API std::string toString(const PciAddress& address);

} // namespace archdb
