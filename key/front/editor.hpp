// The jobs that need a display. Each throws an Error if there is none.
#pragma once

#include "core/image.hpp"
#include "document/document.hpp"

namespace zygote {

/// Runs the editor until the animator quits. `warnings` are those of loading the document.
void runEditor(Document document, const std::vector<std::string>& warnings, const Warn& warn);

/// The model at one frame, framed to fit.
Image photograph(Document document, int frame, const Warn& warn);

/// The bytes of a looping GIF of the clip.
std::string film(Document document, const Warn& warn);

}  // namespace zygote
