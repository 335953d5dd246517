// Keys and descriptor fields are those of LLVM's AMDGPUUsage, "Code Object V3 Metadata" and "Kernel Descriptor".

#include "metadata.hpp"

#include "bytes.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/MsgPackReader.h>
#include <llvm/Object/ELF.h>
#include <llvm/Support/AMDHSAKernelDescriptor.h>

#include <array>
#include <limits>

namespace archdb::inspect {
namespace {

using ElfFile = llvm::object::ELF64LEFile;
using llvm::msgpack::Type;

constexpr std::string_view codeObject = "the code object";

/// Reads MessagePack in one pass, without building a tree or recursing: most of it is arguments, which are skipped.
class Cursor {
public:
  explicit Cursor(llvm::StringRef bytes) : reader(bytes) {}

  std::size_t arrayLength() { return next(Type::Array).Length; }
  llvm::StringRef string() { return next(Type::String).Raw; }
  bool boolean() { return next(Type::Boolean).Bool; }

  std::uint32_t count() {
    const llvm::msgpack::Object object = next();
    const bool integer = object.Kind == Type::UInt || object.Kind == Type::Int;
    if (!integer || object.UInt > std::numeric_limits<std::uint32_t>::max())
      throw Error(ErrorCode::BadFile, "the kernel metadata is damaged: a count is not a 32-bit number");
    return static_cast<std::uint32_t>(object.UInt);
  }

  /// Calls `readValue(key)` for each key of a map; it must read or skip the value.
  template <class ReadValue>
  void map(ReadValue readValue) {
    for (std::size_t left = next(Type::Map).Length; left != 0; --left)
      readValue(string());
  }

  void skip() {
    for (std::uint64_t left = 1; left != 0; --left) {
      const llvm::msgpack::Object object = next();
      if (object.Kind == Type::Array || object.Kind == Type::Map)
        left += object.Length * (object.Kind == Type::Map ? 2 : 1);
    }
  }

private:
  llvm::msgpack::Object next() {
    llvm::msgpack::Object object;
    if (!orThrow(reader.read(object), "the kernel metadata"))
      throw Error(ErrorCode::BadFile, "the kernel metadata is cut short");
    return object;
  }

  llvm::msgpack::Object next(Type type) {
    const llvm::msgpack::Object object = next();
    if (object.Kind != type)
      throw Error(ErrorCode::BadFile, "the kernel metadata is damaged: a value has the wrong type");
    return object;
  }

  llvm::msgpack::Reader reader;
};

struct CountKey {
  llvm::StringLiteral key;
  std::uint32_t Kernel::* member;
  bool required;
};

constexpr std::array<CountKey, 9> countKeys{{
    {".vgpr_count", &Kernel::vgprs, true},
    {".agpr_count", &Kernel::agprs, false},
    {".sgpr_count", &Kernel::sgprs, true},
    {".vgpr_spill_count", &Kernel::spilledVgprs, false},
    {".sgpr_spill_count", &Kernel::spilledSgprs, false},
    {".group_segment_fixed_size", &Kernel::ldsBytesPerWorkgroup, true},
    {".private_segment_fixed_size", &Kernel::scratchBytesPerThread, true},
    {".wavefront_size", &Kernel::waveSize, true},
    {".max_flat_workgroup_size", &Kernel::maxThreadsPerWorkgroup, true},
}};

/// The bytes of each kernel descriptor, by its symbol.
using Descriptors = llvm::DenseMap<llvm::StringRef, llvm::StringRef>;

void addDescriptors(const ElfFile& elf, const ElfFile::Elf_Shdr& table, Descriptors& descriptors) {
  const llvm::StringRef names = orThrow(elf.getStringTableForSymtab(table), codeObject);
  for (const auto& symbol : orThrow(elf.symbols(&table), codeObject)) {
    if (symbol.getType() != llvm::ELF::STT_OBJECT || !symbol.isDefined() || symbol.isReserved())
      continue;
    const llvm::StringRef name = orThrow(symbol.getName(names), codeObject);
    if (!name.ends_with(".kd"))
      continue;
    const auto& section = *orThrow(elf.getSection(symbol.st_shndx), codeObject);
    const llvm::StringRef contents = llvm::toStringRef(orThrow(elf.getSectionContents(section), codeObject));
    descriptors[name] = contents.substr(symbol.st_value - section.sh_addr);
  }
}

Kernel readKernel(Cursor& cursor, const Descriptors& descriptors) {
  Kernel kernel;
  llvm::StringRef symbol;
  std::array<bool, countKeys.size()> seen{};
  cursor.map([&](llvm::StringRef key) {
    if (const auto* found = std::ranges::find(countKeys, key, &CountKey::key); found != countKeys.end()) {
      kernel.*found->member = cursor.count();
      seen.at(found - countKeys.begin()) = true;
    } else if (key == ".name") {
      kernel.name = cursor.string();
    } else if (key == ".symbol") {
      symbol = cursor.string();
    } else if (key == ".uses_dynamic_stack") {
      kernel.dynamicStack = cursor.boolean();
    } else {
      cursor.skip();
    }
  });
  for (std::size_t i = 0; i < countKeys.size(); ++i)
    if (countKeys.at(i).required && !seen.at(i))
      throw Error(ErrorCode::BadFile,
                  fmt::format("damaged: kernel {} has no {}", quote(kernel.name), countKeys.at(i).key.str()));

  const auto bytes = descriptors.find(symbol);
  if (bytes == descriptors.end())
    throw Error(ErrorCode::BadFile, fmt::format("damaged: kernel {} has no descriptor", quote(kernel.name)));
  using namespace llvm::amdhsa;
  const auto resources = recordAt<kernel_descriptor_t>(bytes->second, 0, "a kernel descriptor").compute_pgm_rsrc1;
  kernel.vgprBlocks = AMDHSA_BITS_GET(resources, COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT) + 1;
  kernel.wgpMode = (resources & COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE) != 0;
  return kernel;
}

void readNote(llvm::StringRef note, const Descriptors& descriptors, Metadata& metadata) {
  Cursor cursor(note);
  cursor.map([&](llvm::StringRef key) {
    if (key == "amdhsa.target")
      metadata.target = cursor.string();
    else if (key == "amdhsa.kernels")
      for (std::size_t left = cursor.arrayLength(); left != 0; --left)
        metadata.kernels.push_back(readKernel(cursor, descriptors));
    else
      cursor.skip();
  });
}

/// A code object that was linked from several parts has a note for each.
void addMetadataNotes(const ElfFile& elf, const ElfFile::Elf_Shdr& section, std::vector<llvm::StringRef>& notes) {
  llvm::Error error = llvm::Error::success();
  for (const auto& note : elf.notes(section, error))
    if (note.getType() == llvm::ELF::NT_AMDGPU_METADATA && note.getName() == "AMDGPU")
      notes.push_back(note.getDescAsStringRef(std::max<std::size_t>(section.sh_addralign, 4)));
  orThrow(std::move(error), codeObject);
}

} // namespace

Metadata readMetadata(llvm::StringRef bytes) {
  const ElfFile elf = orThrow(ElfFile::create(bytes), codeObject);
  const auto symbolTable = elf.getHeader().e_type == llvm::ELF::ET_REL ? llvm::ELF::SHT_SYMTAB : llvm::ELF::SHT_DYNSYM;
  Descriptors descriptors;
  std::vector<llvm::StringRef> notes;
  ByteBudget budget(bytes);
  for (const auto& section : orThrow(elf.sections(), codeObject)) {
    if (section.sh_type != symbolTable && section.sh_type != llvm::ELF::SHT_NOTE)
      continue;
    budget.spend(slice(bytes, section.sh_offset, section.sh_size, "a section of the code object"), "its sections");
    if (section.sh_type == symbolTable)
      addDescriptors(elf, section, descriptors);
    else
      addMetadataNotes(elf, section, notes);
  }
  if (notes.empty() && !descriptors.empty())
    throw Error(ErrorCode::BadFile, "damaged: the code object has kernels but no metadata");
  Metadata metadata;
  for (const llvm::StringRef note : notes)
    readNote(note, descriptors, metadata);
  return metadata;
}

} // namespace archdb::inspect
