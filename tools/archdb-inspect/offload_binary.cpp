// llvm::object::OffloadBinary follows string and image offsets without checking them, so only its records are used.

#include "bundle.hpp"
#include "bytes.hpp"

#include <llvm/Object/OffloadBinary.h>

#include <algorithm>

namespace archdb::inspect {
namespace {

using llvm::object::OffloadBinary;

constexpr std::uint64_t maxStringsPerBinary = 4096;

llvm::StringRef stringAt(llvm::StringRef binary, std::uint64_t offset) {
  const llvm::StringRef window = binary.substr(offset, maxEntryIdBytes);
  const std::size_t length = window.find('\0');
  if (length == llvm::StringRef::npos)
    throw Error(ErrorCode::BadFile, "damaged: a string of the offload binary has no end");
  return window.take_front(length);
}

/// Reads the offload binary at the start of `bytes`, and narrows `bytes` to it.
BundleEntry readBinary(llvm::StringRef& bytes) {
  if (!bytes.starts_with(offloadBinaryMagic))
    throw Error(ErrorCode::BadFile, "damaged: no offload binary starts here");
  const auto header = recordAt<OffloadBinary::Header>(bytes, 0, "the offload binary's header");
  if (header.Version != 1)
    throw Error(ErrorCode::BadFile,
                fmt::format("the offload binary has format version {}, and archdb reads 1", header.Version));
  bytes = slice(bytes, 0, header.Size, "the offload binary");
  const auto record = recordAt<OffloadBinary::Entry>(bytes, header.EntryOffset, "the offload binary's entry");
  if (record.NumStrings > maxStringsPerBinary)
    throw Error(ErrorCode::BadFile, fmt::format("damaged: the offload binary claims {} strings, and the limit is {}",
                                                record.NumStrings, maxStringsPerBinary));

  BundleEntry entry;
  entry.offloadKind = llvm::object::getOffloadKindName(record.TheOffloadKind);
  entry.bytes = slice(bytes, record.ImageOffset, record.ImageSize, "the offload binary's code");
  using StringEntry = OffloadBinary::StringEntry;
  constexpr std::string_view tableName = "the offload binary's string table";
  const llvm::StringRef table = slice(bytes, record.StringOffset, record.NumStrings * sizeof(StringEntry), tableName);
  for (std::uint64_t offset = 0; offset < table.size(); offset += sizeof(StringEntry)) {
    const auto pair = recordAt<StringEntry>(table, offset, tableName);
    const llvm::StringRef key = stringAt(bytes, pair.KeyOffset);
    if (key == "arch")
      entry.target = stringAt(bytes, pair.ValueOffset);
    else if (key == "triple")
      entry.architecture = stringAt(bytes, pair.ValueOffset).split('-').first;
  }
  return entry;
}

} // namespace

void visitOffloadBinaries(llvm::StringRef bytes, const std::string& location, BundleVisitor visit) {
  Bundle bundle;
  bundle.location = location;
  for (std::size_t offset = bytes.find_first_not_of('\0'); offset != llvm::StringRef::npos;) {
    llvm::StringRef binary = bytes.substr(offset);
    const BundleEntry entry =
        within(fmt::format("offload binary at {:#x}", offset), [&] { return readBinary(binary); });
    // The format does not mark translation units. A target that comes again starts the next one.
    const bool repeats = std::ranges::any_of(bundle.entries, [&](const BundleEntry& earlier) {
      return earlier.target == entry.target && earlier.offloadKind == entry.offloadKind;
    });
    if (repeats) {
      visit(bundle);
      bundle.entries.clear();
    }
    if (bundle.entries.size() == maxEntriesPerBundle)
      throw Error(ErrorCode::BadFile, fmt::format("damaged: more than {} different targets", maxEntriesPerBundle));
    bundle.entries.push_back(entry);
    offset = bytes.find_first_not_of('\0', offset + binary.size());
  }
  visit(bundle);
}

} // namespace archdb::inspect
