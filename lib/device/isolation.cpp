#include "device/isolation.hpp"

#include "device/kfd/variables.hpp"
#include "support/text.hpp"

#include <archdb/error.hpp>

#include <algorithm>

namespace archdb::device {

// The list counts within ROCR_VISIBLE_DEVICES, which therefore stays; but it replaces the user's own list, so it has to
// be that list's entry.
std::string hipListForOnly(int index, std::size_t devices) {
  const std::optional<Setting> list = findHipList({});
  if (!list)
    return std::to_string(index);
  std::vector<std::string_view> entries;
  for (const std::string_view entry : split(list->value, ","))
    if (entries.size() <= devices && std::ranges::find(entries, entry) == entries.end())
      entries.push_back(entry);
  if (entries.size() < devices || (entries.size() > devices && list->value.find("GPU-") != std::string::npos))
    throw Error(ErrorCode::Device,
                list->text() + " does not name each visible GPU once; remove the repeated or invalid entries");
  return std::string(entries.at(static_cast<std::size_t>(index)));
}

} // namespace archdb::device
