#pragma once

#include <archdb/arch.hpp>
#include <archdb/name_list.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace archdb {

namespace detail {
class Folders;
} // namespace detail

/// A set of processors to load from. Copies share their files, and each file is read once, when first asked for.
/// An Arch outlives the Database that gave it.
class ARCHDB_API Database {
public:
  /// What Arch::load uses: the folders on ARCHDB_PATH, which is read once, and then the embedded data.
  static Database standard();
  static Result<Database> tryStandard();
  /// The embedded data alone.
  static Database embedded() { return {nullptr, true}; }
  /// The `<processor>.yaml` files of one folder, and nothing else.
  static Database open(const std::string& folder);
  static Result<Database> tryOpen(const std::string& folder);
  /// The processor that one YAML file describes.
  static Arch loadFile(const std::string& path);
  static Result<Arch> tryLoadFile(const std::string& path);

  Arch load(std::string_view targetId) const;
  Arch load(GPUArchitectureTarget target) const;
  Result<Arch> tryLoad(std::string_view targetId) const;
  Result<Arch> tryLoad(GPUArchitectureTarget target) const;

  bool contains(GPUArchitectureGFX gfx) const;
  /// Every processor, in order.
  std::vector<GPUArchitectureGFX> processors() const;
  /// Every processor that has all of `names`, each as Arch::has takes it; with none, all of them.
  std::vector<Arch> select(const NameList& names = {}) const;
  Result<std::vector<Arch>> trySelect(const NameList& names = {}) const;

private:
  Database(std::shared_ptr<const detail::Folders> folders, bool useEmbedded)
      : folders_(std::move(folders)), useEmbedded_(useEmbedded) {}

  std::shared_ptr<const detail::Folders> folders_;
  bool useEmbedded_;
};

} // namespace archdb
