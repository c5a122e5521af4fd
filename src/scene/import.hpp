// Models from other programs' files: OBJ with MTL, and through Assimp, COLLADA, glTF, FBX, DirectX and MD5.
// A bad file is an Error that names it and the cause. A missing material or texture is a warning and a stand-in.
#pragma once

#include "core/error.hpp"
#include "core/search_path.hpp"
#include "scene/model.hpp"

namespace zygote {

/// A skinned mesh that follows more is split.
inline constexpr int kMaxImportedBones = 64;

/// Assimp trusts the counts and indices in some formats, so a file that is merely cut off can crash it. With the guard
/// on, a fresh process reads the file first. The game's own files need none.
enum class CrashGuard { On, Off };

/// The file's own hierarchy, with a node for each mesh, and its clips, of which there may be none.
Model importModel(const Path& file, const Warn& warn, CrashGuard guard = CrashGuard::On, const SearchPath& layers = {});

/// The fresh process is this program again, so one that imports calls this first. In that process it never returns.
void serveAsCrashGuard(int count, char** arguments);

}  // namespace zygote
