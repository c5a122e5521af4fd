#include "front/file_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "core/os.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "front/widgets.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;

class FileBrowser {
 public:
  FileBrowser(Dialogs& dialogs, FileRequest request) : dialogs_(dialogs), request_(std::move(request)) {
    std::error_code ignored;
    const Path suggestion = fs::absolute(request_.suggestion, ignored).lexically_normal();
    enter(suggestion.parent_path());
    setName(suggestion.filename().string());
  }

  std::vector<Choice> show() {
    showFolder();
    showEntries();
    ImGui::AlignTextToFramePadding();
    showText("Name", tone::kQuiet);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText("##name", name_.data(), name_.size(), ImGuiInputTextFlags_AutoSelectAll);
    // The action runs after the dialog has closed, so it takes copies.
    return {{request_.verb,
             [&dialogs = dialogs_, request = request_, file = typedPath()] { accept(dialogs, request, file); }},
            {"Cancel"}};
  }

 private:
  struct Entry {
    bool isFile = false;
    std::string name;
  };

  static void accept(Dialogs& dialogs, FileRequest request, Path file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
      request.suggestion = file / (request.writes ? request.suggestion.filename() : "");
      return chooseFile(dialogs, request);
    }
    if (request.writes && !file.has_extension()) file += request.extension;
    const Action proceed = [request, file] { request.accept(file); };
    if (request.asksItself && request.asksItself(file)) return proceed();
    if (!request.writes || !fs::exists(file, ignored) || fs::equivalent(file, request.current, ignored))
      return proceed();
    request.suggestion = file;
    dialogs.ask("Replace this file?", fmt::format("{} already exists.", file.string()),
                {{"Replace", proceed}, {"Cancel", [&dialogs, request] { chooseFile(dialogs, request); }}});
  }

  Path typedPath() const {
    std::string_view name = name_.data();
    // As a file manager copies a path.
    if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    return (folder_ / expandHome(name)).lexically_normal();
  }

  void setName(const std::string& name) { name_[name.copy(name_.data(), name_.size() - 1)] = '\0'; }

  void enter(const Path& folder) {
    folder_ = folder;
    entries_.clear();
    std::error_code problem;
    for (fs::directory_iterator entry(folder_, problem); !problem && entry != fs::end(entry);
         entry.increment(problem)) {
      std::error_code ignored;
      const Entry listed{!entry->is_directory(ignored), entry->path().filename().string()};
      const bool fits = !listed.isFile || lowercase(listed.name).ends_with(request_.extension);
      if (fits && !listed.name.starts_with('.')) entries_.push_back(listed);
    }
    std::ranges::sort(entries_, [](const Entry& one, const Entry& other) {
      return std::pair(one.isFile, lowercase(one.name)) < std::pair(other.isFile, lowercase(other.name));
    });
    if (!folder_.has_relative_path()) listOtherDrives();
    note_ = problem ? problem.message() : entries_.empty() ? fmt::format("No {} files here", request_.extension) : "";
  }

  void listOtherDrives() {
    auto next = entries_.begin();
    for (const Path& root : os::rootFolders()) {
      if (root != folder_) next = entries_.insert(next, {false, root.string()}) + 1;
    }
  }

  void showFolder() {
    if (ImGui::Button("Up")) enter(folder_.parent_path());
    // A long path loses its start, which matters least.
    ImGui::SameLine();
    const Vec2 corner = fromIm(ImGui::GetCursorScreenPos());
    const Area line{corner, corner + Vec2(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight())};
    const float width = std::min(ImGui::CalcTextSize(folder_.string().c_str()).x, line.size().x);
    ImGui::PushClipRect(toIm(line.min), toIm(line.max), true);
    paintText({corner.x + width, line.centre().y}, {1, 0.5F}, folder_.string(), tone::kQuiet);
    ImGui::PopClipRect();
    ImGui::NewLine();
  }

  void showEntries() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, tone::kWell);
    ImGui::BeginChild("entries", {0, std::min(ImGui::GetIO().DisplaySize.y / 2, 280.0F)}, true);
    ImGui::PopStyleColor();
    if (!note_.empty()) showText(note_, tone::kQuiet);
    std::optional<Path> entered;
    for (const Entry& entry : entries_) {
      const Vec2 middle = fromIm(ImGui::GetCursorScreenPos()) + Vec2(8, ImGui::GetFontSize() / 2);
      ImGui::PushID(&entry);
      const bool clicked =
          ImGui::Selectable("##entry", entry.name == name_.data(), ImGuiSelectableFlags_DontClosePopups);
      ImGui::PopID();
      if (entry.isFile) paintDiamond(middle, 4.5F, tone::kAccent);
      if (!entry.isFile) paintIcon(Icon::Folder, middle, tone::kSelected);
      paintText(middle + Vec2(16, 0), {0, 0.5F}, entry.name, tone::kText);

      if (clicked && entry.isFile) setName(entry.name);
      if (!ImGui::IsItemHovered() || !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) continue;
      if (entry.isFile) dialogs_.acceptNow();
      if (!entry.isFile) entered = folder_ / entry.name;
    }
    ImGui::EndChild();
    if (entered) enter(*entered);
  }

  Dialogs& dialogs_;
  FileRequest request_;
  Path folder_;
  std::vector<Entry> entries_;  ///< Folders first.
  std::string note_;
  std::array<char, 4096> name_{};
};

}  // namespace

void chooseFile(Dialogs& dialogs, const FileRequest& request) {
  dialogs.open(
      request.title, [browser = std::make_shared<FileBrowser>(dialogs, request)] { return browser->show(); }, 580);
}

}  // namespace zygote
