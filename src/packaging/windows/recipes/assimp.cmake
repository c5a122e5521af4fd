# Assimp with only the formats and the steps that src/scene/import_source.cpp asks for.
set(formats COLLADA GLTF GLTF1 GLTF2 FBX X MD5)
set(steps VALIDATEDS TRIANGULATE JOINVERTICES LIMITBONEWEIGHTS SPLITBYBONECOUNT FLIPUVS
  MAKELEFTHANDED FLIPWINDINGORDER ARMATUREPOPULATE)  # The importers or the headers need these three.
set(libs -lz)
library(assimp code/Common/*.cpp code/Material/*.cpp
  code/AssetLib/Collada/*.cpp code/AssetLib/FBX/*.cpp code/AssetLib/glTF/*.cpp code/AssetLib/glTF2/*.cpp
  code/AssetLib/MD5/*.cpp code/AssetLib/X/*.cpp
  code/PostProcessing/ConvertToLHProcess.cpp code/PostProcessing/JoinVerticesProcess.cpp
  code/PostProcessing/LimitBoneWeightsProcess.cpp code/PostProcessing/ProcessHelper.cpp
  code/PostProcessing/SplitByBoneCountProcess.cpp code/PostProcessing/TriangulateProcess.cpp
  code/PostProcessing/ValidateDataStructure.cpp code/PostProcessing/ArmaturePopulate.cpp)
get_target_property(sources assimp SOURCES)
list(FILTER sources EXCLUDE REGEX "Export[A-Za-z]*\\.cpp$|/(Assimp|Bitmap|Subdivision|StandardShapes|ZipArchiveIOSystem)\\.cpp$")

# Debian's source has no minizip, which serves only zipped COLLADA. So no file is an archive.
file(CONFIGURE OUTPUT no_archives.cpp CONTENT [[
#include <assimp/ZipArchiveIOSystem.h>
namespace Assimp {
ZipArchiveIOSystem::ZipArchiveIOSystem(IOSystem*, const std::string&, const char*) {}
ZipArchiveIOSystem::~ZipArchiveIOSystem() {}
bool ZipArchiveIOSystem::Exists(const char*) const { return false; }
char ZipArchiveIOSystem::getOsSeparator() const { return '/'; }
IOStream* ZipArchiveIOSystem::Open(const char*, const char*) { return nullptr; }
void ZipArchiveIOSystem::Close(IOStream*) {}
bool ZipArchiveIOSystem::isOpen() const { return false; }
void ZipArchiveIOSystem::getFileList(std::vector<std::string>&) const {}
void ZipArchiveIOSystem::getFileListExtension(std::vector<std::string>&, const std::string&) const {}
}
]])
set_target_properties(assimp PROPERTIES SOURCES "${sources};${PROJECT_BINARY_DIR}/no_archives.cpp")

file(READ ${SOURCE}/code/Common/ImporterRegistry.cpp importers)
file(READ ${SOURCE}/code/Common/PostStepRegistry.cpp processes)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" left_out "${importers} ${processes}")
list(JOIN formats | formats)
list(JOIN steps | steps)
list(FILTER left_out EXCLUDE REGEX "_NO_((${formats})_IMPORTER|(${steps})_PROCESS)$")
target_compile_definitions(assimp PRIVATE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB
  RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS)

string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" version "${VERSION}")
set(ASSIMP_VERSION_MAJOR ${CMAKE_MATCH_1})
set(ASSIMP_VERSION_MINOR ${CMAKE_MATCH_2})
set(ASSIMP_VERSION_PATCH ${CMAKE_MATCH_3})
set(ASSIMP_PACKAGE_VERSION 0)
set(GIT_COMMIT_HASH 0)
configure_file(${SOURCE}/revision.h.in revision.h)
configure_file(${SOURCE}/include/assimp/config.h.in assimp/config.h)
target_include_directories(assimp PRIVATE ${SOURCE} ${SOURCE}/include ${SOURCE}/code ${SOURCE}/contrib
  ${SOURCE}/contrib/pugixml/src ${SOURCE}/contrib/rapidjson/include ${CMAKE_INSTALL_PREFIX}/include/utf8cpp)
target_precompile_headers(assimp PRIVATE <algorithm> <fstream> <map> <memory> <set> <sstream> <unordered_map> <vector>
  <assimp/scene.h>)
headers(include .)
install(FILES ${PROJECT_BINARY_DIR}/assimp/config.h DESTINATION include/assimp)
