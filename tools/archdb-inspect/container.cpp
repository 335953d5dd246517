#include "container.hpp"

#include "bytes.hpp"
#include "code_object.hpp"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Process.h>
#include <sys/mman.h>

namespace archdb::inspect {
namespace {

using llvm::file_magic;

std::unique_ptr<llvm::MemoryBuffer> mapFile(const std::string& path) {
  llvm::sys::fs::file_status status;
  if (const std::error_code error = llvm::sys::fs::status(path, status))
    throw Error(ErrorCode::Io, error.message());
  if (!llvm::sys::fs::is_regular_file(status))
    throw Error(ErrorCode::Io, "not a regular file");
  auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer)
    throw Error(ErrorCode::Io, buffer.getError().message());
  return std::move(*buffer);
}

/// Unmaps the pages of `done`, so that resident memory follows the largest bundle and not the file.
void releasePages(const llvm::MemoryBuffer& file, llvm::StringRef done) {
  constexpr std::size_t worthASystemCall = 256 << 10;
  if (file.getBufferKind() != llvm::MemoryBuffer::MemoryBuffer_MMap || done.size() < worthASystemCall)
    return;
  const std::size_t intoPage =
      reinterpret_cast<std::uintptr_t>(done.data()) % llvm::sys::Process::getPageSizeEstimate();
  madvise(const_cast<char*>(done.data()) - intoPage, done.size() + intoPage, MADV_DONTNEED);
}

std::string inside(const std::string& location, llvm::StringRef part) {
  return location.empty() ? part.str() : fmt::format("{}: {}", location, std::string_view(part));
}

class Walker {
public:
  explicit Walker(BundleVisitor visit) : visit(visit) {}

  std::vector<std::string> skipped;

  /// Visits `bytes`, a part of `file`. Returns false if they are of no known format.
  bool walk(const llvm::MemoryBuffer& file, llvm::StringRef bytes, const std::string& location) {
    const auto visitAndRelease = [&](const Bundle& bundle) {
      visit(bundle);
      releasePages(file, bundle.stored);
    };
    if (isAmdgpuElf(bytes)) {
      visitAndRelease({location, false, {{{}, {}, {}, bytes}}, bytes});
    } else if (bytes.starts_with(plainBundleMagic) || bytes.starts_with(compressedBundleMagic)) {
      visitOffloadBundles(bytes, location, visitAndRelease);
    } else if (bytes.starts_with(offloadBinaryMagic)) {
      visitOffloadBinaries(bytes, location, visitAndRelease);
    } else if (bytes.starts_with(llvm::ELF::ElfMagic)) {
      walkSections(*orThrow(llvm::object::ObjectFile::createELFObjectFile({bytes, ""}), "the ELF file"), location,
                   visitAndRelease);
    } else if (const file_magic magic = llvm::identify_magic(bytes);
               magic == file_magic::coff_object || magic == file_magic::pecoff_executable) {
      walkSections(*orThrow(llvm::object::ObjectFile::createObjectFile({bytes, ""}), "the COFF file"), location,
                   visitAndRelease);
    } else {
      return false;
    }
    return true;
  }

  void walkArchive(const llvm::MemoryBuffer& file) {
    const auto archive = orThrow(llvm::object::Archive::create(file.getMemBufferRef()), "the archive");
    llvm::Error error = llvm::Error::success();
    std::vector<llvm::object::Archive::Child> members;
    for (const auto& member : archive->children(error))
      members.push_back(member);
    orThrow(std::move(error), "the archive");

    for (const auto& member : members) {
      const std::string name = orThrow(member.getName(), "the archive").str();
      within(name, [&] {
        if (archive->isThin()) {
          const auto external = mapFile(orThrow(member.getFullName(), "the archive"));
          walkMember(*external, external->getBuffer(), name);
          return;
        }
        const std::uint64_t size = orThrow(member.getSize(), "the member's header");
        const std::uint64_t offset = orThrow(member.getBuffer(), "the member").data() - file.getBufferStart();
        const llvm::StringRef bytes = slice(file.getBuffer(), offset, size, "the member");
        walkMember(file, bytes, name);
        releasePages(file, bytes);
      });
    }
  }

private:
  void walkMember(const llvm::MemoryBuffer& file, llvm::StringRef bytes, const std::string& name) {
    if (walk(file, bytes, name))
      return;
    const file_magic magic = llvm::identify_magic(bytes);
    if (magic == file_magic::bitcode || magic == file_magic::archive)
      skipped.push_back(fmt::format("{} is {}, which is not looked into", name,
                                    magic == file_magic::bitcode ? "LLVM bitcode" : "an archive in an archive"));
  }

  void walkSections(const llvm::object::ObjectFile& object, const std::string& location, BundleVisitor visitPart) {
    if (object.sections().empty())
      skipped.push_back(inside(location, "the section table was stripped, so GPU code can't be found"));
    // With -fgpu-rdc, each entry of the object's one bundle is a section that is named after it.
    Bundle relocatable;
    relocatable.location = location;
    ByteBudget budget(object.getData());
    for (const llvm::object::SectionRef& section : object.sections()) {
      const llvm::StringRef name = orThrow(section.getName(), "the section table");
      // A linked COFF image keeps eight characters of a name.
      const bool holdsBundles = name == ".hip_fatbin" || name == ".hip_fat";
      const bool holdsEntry = name.starts_with(plainBundleMagic);
      if (!holdsBundles && !holdsEntry && name != ".llvm.offloading")
        continue;
      const llvm::StringRef bytes = orThrow(section.getContents(), "the section table");
      budget.spend(bytes, "the sections with GPU code");
      if (holdsEntry) {
        if (relocatable.entries.size() == maxEntriesPerBundle)
          throw Error(ErrorCode::BadFile,
                      fmt::format("damaged: more than {} sections are bundle entries", maxEntriesPerBundle));
        addEntry(relocatable, name.drop_front(plainBundleMagic.size()), bytes);
        continue;
      }
      within(name, [&] {
        if (section.isVirtual())
          throw Error(ErrorCode::BadFile,
                      "the section's contents are not in this file, as in one that holds only debug information");
        if (!bytes.empty() && bytes.find_first_not_of('\0') == llvm::StringRef::npos)
          throw Error(ErrorCode::BadFile, "damaged: the section holds only zeros");
        (holdsBundles ? visitOffloadBundles : visitOffloadBinaries)(bytes, inside(location, name), visitPart);
      });
    }
    visitPart(relocatable);
  }

  BundleVisitor visit;
};

} // namespace

std::vector<std::string> visitFile(const std::string& path, BundleVisitor visit) {
  return within(path, [&] {
    const auto file = mapFile(path);
    const file_magic magic = llvm::identify_magic(file->getBuffer());
    Walker walker(visit);
    if (file->getBufferSize() == 0)
      throw Error(ErrorCode::BadFile, "the file is empty");
    if (magic == file_magic::bitcode)
      throw Error(ErrorCode::BadFile, "this is LLVM bitcode; inspect the file that it is linked into");
    if (magic == file_magic::archive)
      walker.walkArchive(*file);
    else if (!walker.walk(*file, file->getBuffer(), ""))
      throw Error(ErrorCode::BadFile,
                  "not a code object, offload bundle, object file, executable, shared library or static archive");
    return std::move(walker.skipped);
  });
}

} // namespace archdb::inspect
