#include "document/pane_sizes.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/file.hpp"

namespace zygote {
namespace {

constexpr std::array kPaneFields{std::pair("joints", &PaneSizes::joints), std::pair("wave", &PaneSizes::wave),
                                 std::pair("timeline", &PaneSizes::timeline),
                                 std::pair("dope_sheet", &PaneSizes::dopeSheet)};

/// An empty one if there is none to be read.
nlohmann::json readObject(const Path& file) {
  try {
    nlohmann::json parsed = nlohmann::json::parse(readText(file, kMebibyte), nullptr, false);
    return parsed.is_object() ? parsed : nlohmann::json::object();
  } catch (const Error&) {
    return nlohmann::json::object();
  }
}

}  // namespace

PaneSizes loadPaneSizes(const Path& file) {
  const nlohmann::json saved = readObject(file);
  PaneSizes sizes;
  for (const auto& [name, field] : kPaneFields) {
    const auto share = saved.find(name);
    if (share != saved.end() && share->is_number() && *share > 0 && *share < 1) sizes.*field = share->get<float>();
  }
  return sizes;
}

void savePaneSizes(const Path& file, const PaneSizes& sizes) {
  nlohmann::json saved = nlohmann::json::object();
  for (const auto& [name, field] : kPaneFields) {
    if (const std::optional<float> share = sizes.*field) saved[name] = *share;
  }
  makeFolder(file.parent_path());
  writeAtomically(file, saved.dump(2) + '\n');
}

}  // namespace zygote
