#pragma once

#include <archdb/product.hpp>

#include <span>
#include <string>

namespace archdb::embed {

/// The definitions of lib/device/cards.hpp, from the file at `path`. Throws Error for an entry that does not agree with
/// the products.
std::string cardDefinitions(const std::string& path, std::span<const Product> products);

} // namespace archdb::embed
