#include "common/database/suggestions.hpp"

#include "query/describe.hpp"

#include <archdb/database.hpp>
#include <archdb/product.hpp>

namespace archdb::tool {

const std::string& Arguments::target() {
  return required("TARGET", "A target ID, such as gfx942 or gfx90a:xnack-", targetIds);
}

Words targetIds(std::string_view typed) {
  Words ids;
  for (const GPUArchitectureGFX gfx : Database::standard().processors())
    ids.push_back(toString(gfx));
  for (const FeatureSetting sramecc : {FeatureSetting::Unspecified, FeatureSetting::On, FeatureSetting::Off})
    for (const FeatureSetting xnack : {FeatureSetting::Unspecified, FeatureSetting::On, FeatureSetting::Off})
      if (const GPUArchitectureTarget target{parseProcessor(typed), {sramecc, xnack}};
          target.features != GPUArchitectureFeatures() && Arch::tryLoad(target))
        ids.push_back(target.toString());
  return ids;
}

Words familyNames(std::string_view typed) {
  Words names = namesOf<Family>(typed);
  std::erase(names, toString(Family::Unknown));
  return names;
}

Words productNames(std::string_view /*typed*/) {
  Words names;
  for (const Product& product : products()) {
    const std::string_view spelt = product.name;
    std::string name = lowerCase(spelt.substr(spelt.find(' ') + 1));
    std::erase_if(name, [](unsigned char each) { return std::isalnum(each) == 0; });
    if (findProduct(name))
      names.push_back(std::move(name));
  }
  return names;
}

Suggest mnemonicsOf(const std::string& target) {
  return [&target](std::string_view /*typed*/) {
    Words mnemonics;
    for (const Instruction instruction : Arch::load(target).instructions())
      mnemonics.emplace_back(instruction.mnemonic());
    return mnemonics;
  };
}

Suggest keysOf(const std::string& target) {
  return [&target](std::string_view /*typed*/) { return dottedKeys(detail::describe(Arch::load(target))); };
}

} // namespace archdb::tool
