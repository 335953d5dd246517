// The format is that of llvm/Object/OffloadBundle.h. LLVM's reader is not safe on damaged input (an unknown version is
// "unreachable", and any claimed size is allocated and filled), and can't tell where a version 1 bundle ends.

#include "compressed_bundle.hpp"

#include "bytes.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/MD5.h>
#include <zlib.h>
#include <zstd.h>

#include <new>
#include <optional>

namespace archdb::inspect {
namespace {

using llvm::compression::Format;
using llvm::support::ulittle16_t;
using llvm::support::ulittle32_t;
using llvm::support::ulittle64_t;

constexpr std::string_view headerName = "the compressed bundle's header";

struct Header {
  std::uint16_t method = 0;
  std::optional<std::uint64_t> storedSize;
  std::uint64_t decompressedSize = 0;
  std::uint64_t hash = 0;
  std::uint64_t size = sizeof(ulittle32_t);

  template <class Field>
  typename Field::value_type next(llvm::StringRef bytes) {
    const auto field = recordAt<Field>(bytes, size, headerName);
    size += sizeof(Field);
    return field;
  }
};

Header readHeader(llvm::StringRef bytes) {
  Header header;
  const unsigned version = header.next<ulittle16_t>(bytes);
  if (version < 1 || version > 3)
    throw Error(ErrorCode::BadFile,
                fmt::format("the compressed bundle has format version {}, and archdb reads 1 to 3", version));
  header.method = header.next<ulittle16_t>(bytes);
  const auto nextSize = [&]() -> std::uint64_t {
    return version == 3 ? header.next<ulittle64_t>(bytes) : header.next<ulittle32_t>(bytes);
  };
  if (version > 1)
    header.storedSize = nextSize();
  header.decompressedSize = nextSize();
  header.hash = header.next<ulittle64_t>(bytes);
  return header;
}

struct Progress {
  std::uint64_t consumed;
  std::uint64_t produced;
};

Error damagedStream(std::string_view cause) { return Error(fmt::format("the compressed data is damaged: {}", cause)); }

Progress inflateZlib(llvm::StringRef input, DecompressedBundle& output) {
  uLongf produced = output.size;
  uLong consumed = input.size();
  const int status =
      uncompress2(reinterpret_cast<Bytef*>(output.data.get()), &produced, input.bytes_begin(), &consumed);
  if (status != Z_OK)
    throw damagedStream(zError(status));
  return {consumed, produced};
}

Progress inflateZstd(llvm::StringRef input, DecompressedBundle& output) {
  const auto checked = [](std::size_t result) {
    if (ZSTD_isError(result) != 0)
      throw damagedStream(ZSTD_getErrorName(result));
    return result;
  };
  const std::size_t consumed = checked(ZSTD_findFrameCompressedSize(input.data(), input.size()));
  return {consumed, checked(ZSTD_decompress(output.data.get(), output.size, input.data(), consumed))};
}

} // namespace

DecompressedBundle decompressBundle(llvm::StringRef bytes) {
  const Header header = readHeader(bytes);
  const bool zlib = header.method == static_cast<unsigned>(Format::Zlib);
  if (!zlib && header.method != static_cast<unsigned>(Format::Zstd))
    throw Error(ErrorCode::BadFile,
                fmt::format("the bundle has compression method {}, and archdb reads zlib and zstd", header.method));
  if (header.decompressedSize > maxDecompressedBundleBytes)
    throw Error(ErrorCode::BadFile, fmt::format("the bundle claims {} bytes when decompressed, and the limit is {} GiB",
                                                header.decompressedSize, maxDecompressedBundleBytes >> 30));
  if (header.storedSize)
    bytes = slice(bytes, 0, *header.storedSize, "the compressed bundle");
  if (header.decompressedSize > anyRatioBundleBytes && header.decompressedSize / maxCompressionRatio > bytes.size())
    throw Error(ErrorCode::BadFile,
                fmt::format("the bundle claims to grow from {} to {} bytes, and the limit is {} times", bytes.size(),
                            header.decompressedSize, maxCompressionRatio));

  DecompressedBundle bundle;
  bundle.size = header.decompressedSize;
  bundle.data.reset(new (std::nothrow) char[bundle.size]);
  if (!bundle.data)
    throw Error(ErrorCode::BadFile,
                fmt::format("no memory for the {} bytes that the bundle claims when decompressed", bundle.size));

  const llvm::StringRef stream = bytes.substr(header.size);
  const Progress progress = zlib ? inflateZlib(stream, bundle) : inflateZstd(stream, bundle);
  if (progress.produced != bundle.size)
    throw damagedStream(fmt::format("it gives {} bytes, and its header says {}", progress.produced, bundle.size));
  bundle.storedSize = header.size + progress.consumed;
  bundle.hash = header.hash;
  return bundle;
}

void HashChecks::add(std::string place, DecompressedBundle bundle) {
  constexpr std::uint64_t worthAThread = 1 << 20;
  constexpr std::uint64_t maxPendingBytes = 96 << 20;
  constexpr std::size_t maxPending = 8;
  const std::uint64_t size = bundle.size;
  const auto check = [](const std::string& where, const DecompressedBundle& checked) {
    within(where, [&] {
      if (llvm::MD5::hash(llvm::arrayRefFromStringRef(checked.bytes())).low() != checked.hash)
        throw damagedStream("its hash differs from the one in its header");
    });
  };
  const auto policy = size < worthAThread ? std::launch::deferred : std::launch::async | std::launch::deferred;
  pending_.emplace_back(std::async(policy, check, std::move(place), std::move(bundle)), size);
  pendingBytes_ += size;
  while (pendingBytes_ > maxPendingBytes || pending_.size() > maxPending)
    finishOldest();
}

void HashChecks::finish() {
  while (!pending_.empty())
    finishOldest();
}

void HashChecks::finishOldest() {
  auto [check, size] = std::move(pending_.front());
  pending_.pop_front();
  pendingBytes_ -= size;
  check.get();
}

} // namespace archdb::inspect
