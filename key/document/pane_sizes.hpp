#pragma once

#include <optional>

#include "core/error.hpp"

namespace zygote {

/// The panes that the animator has resized, each as a share of the window's width or height.
struct PaneSizes {
  std::optional<float> joints;
  std::optional<float> wave;
  std::optional<float> timeline;
  std::optional<float> dopeSheet;

  bool operator==(const PaneSizes&) const = default;
};

/// What is missing or damaged is left unset.
PaneSizes loadPaneSizes(const Path& file);
void savePaneSizes(const Path& file, const PaneSizes& sizes);

}  // namespace zygote
