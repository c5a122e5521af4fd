// The parts of the portrait. Each draws the traits that mutations give to it.
#pragma once

#include "game/voyage/view/child_genes.hpp"
#include "game/voyage/view/child_pen.hpp"

namespace zygote::voyage::child {

/// The origin is at the neck. The body sits, and reaches about 130 below it and 170 to each side.
void paintBody(const Pen& pen, const Genes& genes, float seconds);
/// The origin is the middle of the head, whose radius is about 90.
void paintHead(const Pen& pen, const Genes& genes, float seconds);

}  // namespace zygote::voyage::child
