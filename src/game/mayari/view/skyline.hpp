#pragma once

#include "game/mayari/level/terrain.hpp"

namespace zygote::mayari {

/// For each chunk of the ground, by column and row: how tall a thing standing in it must be to show over the nearer
/// ground from `eye`. From the floor of the valley, its cliffs hide most of the map.
Grid<float> heightsToShow(const Terrain& terrain, Vec3 eye, int chunkCells);

}  // namespace zygote::mayari
