// Models from other programs' files, through Assimp: OBJ with MTL, COLLADA, glTF, FBX, DirectX and MD5.
// A bad file is an Error that names it and the cause. A missing material or texture is a warning and a stand-in.
#pragma once

#include <vector>

#include "core/file.hpp"
#include "scene/rig.hpp"

namespace zygote {

/// A skinned mesh that follows more is split.
inline constexpr int kMaxImportedBones = 64;

/// The file's own hierarchy, with a node for each mesh, and its clips, of which there may be none.
Rig importRig(const Path& file, const Warn& warn);

/// The OBJ models of one folder. Guarding against a file that crashes Assimp takes a copy of the process, which is slow
/// for many small files, so here one copy tries them all. If that fails, or a file then changes, each is tried alone.
class ObjFolder {
 public:
  ObjFolder(Path folder, Warn warn);

  Path fileOf(const std::string& name) const { return folder_ / (name + ".obj"); }
  Model load(const std::string& name);

 private:
  Path folder_;
  Warn warn_;
  /// The folder and every file in it, since an OBJ file names others. Empty unless all were harmless.
  std::vector<FileWatch> tried_;
};

/// The faces of a Wavefront OBJ file as one mesh. Its materials are ignored, and no other file is opened.
Primitive loadObj(const Path& file);

}  // namespace zygote
