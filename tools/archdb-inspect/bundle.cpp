// The format is that of clang/lib/Driver/OffloadBundler.cpp. LLVM's own reader (Object/OffloadBundle.h) finds the next
// bundle by searching every byte for the magic, which reads the whole file and mistakes data for bundles.

#include "bundle.hpp"

#include "bytes.hpp"
#include "compressed_bundle.hpp"

#include <llvm/Support/Endian.h>

#include <algorithm>

namespace archdb::inspect {
namespace {

using llvm::support::ulittle64_t;

struct EntryHeader {
  ulittle64_t offset;
  ulittle64_t size;
  ulittle64_t idSize;
};

/// Fills `bundle` from the plain bundle at the start of `bytes`, and returns that bundle's size.
std::uint64_t readEntries(llvm::StringRef bytes, Bundle& bundle) {
  if (!bytes.starts_with(plainBundleMagic))
    throw Error(ErrorCode::BadFile, "damaged: no offload bundle starts here");
  std::uint64_t cursor = plainBundleMagic.size();
  const std::uint64_t count = recordAt<ulittle64_t>(bytes, cursor, "the bundle's header");
  cursor += sizeof(ulittle64_t);
  if (count > maxEntriesPerBundle)
    throw Error(ErrorCode::BadFile,
                fmt::format("damaged: the bundle claims {} entries, and the limit is {}", count, maxEntriesPerBundle));

  std::uint64_t end = 0;
  std::vector<llvm::StringRef> parts;
  for (std::uint64_t i = 0; i < count; ++i) {
    const auto header = recordAt<EntryHeader>(bytes, cursor, "the bundle's table");
    cursor += sizeof(header);
    const llvm::StringRef id = slice(bytes, cursor, header.idSize, "an entry's name");
    cursor += id.size();
    parts.push_back(slice(bytes, header.offset, header.size, "an entry's code"));
    addEntry(bundle, id, parts.back());
    end = std::max(end, header.offset + header.size);
  }
  end = std::max(end, cursor);

  ByteBudget budget(bytes.slice(cursor, end));
  for (const llvm::StringRef part : parts)
    budget.spend(part, "the bundle's entries");
  return end;
}

/// Returns what it decompressed, if anything.
DecompressedBundle visitBundle(llvm::StringRef bytes, Bundle& bundle, BundleVisitor visit) {
  bundle.compressed = bytes.starts_with(compressedBundleMagic);
  DecompressedBundle decompressed;
  if (bundle.compressed) {
    decompressed = decompressBundle(bytes);
    readEntries(decompressed.bytes(), bundle);
    bundle.stored = bytes.take_front(decompressed.storedSize);
  } else {
    bundle.stored = bytes.take_front(readEntries(bytes, bundle));
  }
  visit(bundle);
  return decompressed;
}

} // namespace

void addEntry(Bundle& bundle, llvm::StringRef id, llvm::StringRef bytes) {
  if (id.size() > maxEntryIdBytes)
    throw Error(ErrorCode::BadFile,
                fmt::format("damaged: an entry's name has {} bytes, and the limit is {}", id.size(), maxEntryIdBytes));
  const auto [kind, triple] = id.split('-');
  if (kind == "host")
    return;
  const auto [architecture, afterArchitecture] = triple.split('-');
  // Clang 11 and older wrote no environment between the OS and the target; later ones write an empty one, or "unknown".
  const llvm::StringRef afterOs = afterArchitecture.split('-').second.split('-').second;
  const llvm::StringRef target = afterOs.starts_with("gfx") ? afterOs : afterOs.split('-').second;
  bundle.entries.push_back({kind, architecture, target, bytes});
}

void visitOffloadBundles(llvm::StringRef bytes, const std::string& location, BundleVisitor visit) {
  HashChecks checks;
  for (std::size_t offset = bytes.find_first_not_of('\0'); offset != llvm::StringRef::npos;) {
    const std::string place = fmt::format("bundle at {:#x}", offset);
    Bundle bundle;
    bundle.location = location.empty() ? place : fmt::format("{}: {}", location, place);
    DecompressedBundle decompressed = within(place, [&] { return visitBundle(bytes.substr(offset), bundle, visit); });
    if (bundle.compressed)
      checks.add(place, std::move(decompressed));
    offset = bytes.find_first_not_of('\0', offset + bundle.stored.size());
  }
  checks.finish();
}

} // namespace archdb::inspect
