#pragma once

#include "image/layout.hpp"
#include "model/overlay/overlay.hpp"

namespace archdb::detail {

/// The bytes of an Image of one processor: `base`, which must outlive it, with an overlay applied. It holds only the
/// instructions that the overlay adds or changes, since the others would take many times as long to pack as all else.
std::string packOverlay(const model::Overlay& overlay, const std::string& name, const ProcessorRecord& base,
                        const model::Vocabulary& vocabulary);

} // namespace archdb::detail
