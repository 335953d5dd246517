// What the mnemonic of a matrix instruction says.
#pragma once

#include "probes/matrix/matrix_spec.hpp"

#include <archdb/identity.hpp>

namespace archdb::gen {

/// An entry with its shape, types and modifiers, but no wave size, registers or cycles yet.
struct MatrixDraft {
  MatrixInstruction entry;
  MatrixKindSpec kind;
};

/// One draft for each pair of input formats. Throws Error for a mnemonic that data/spec can't account for.
std::vector<MatrixDraft> draftsOf(const MatrixSpec& spec, std::string_view mnemonic, std::optional<Fp8Format> fp8);

} // namespace archdb::gen
