#pragma once

#include "tree/node.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

// For a document that is put together as JSON. One that is a tree already needs only toJson() of output.hpp.

namespace archdb::tool {

/// A JSON value whose keys keep their order.
using Json = nlohmann::ordered_json;

Json toJsonValue(const model::Node& node);
/// JSON text with a final newline: indented, or else on one line. Bytes that are not UTF-8 are replaced.
std::string toJsonText(const Json& value, bool indented = true);

} // namespace archdb::tool
