// What reading any call of a level file needs: its fields, its place, its looks, and the limits on them all.
#pragma once

#include <map>
#include <set>

#include "game/voyage/level/level_file.hpp"
#include "scene/lua_sandbox.hpp"

namespace zygote::voyage {

inline constexpr float kMaxSide = 4000;

/// The table of one call. A field that is left out keeps its default.
class Fields {
 public:
  Fields(LuaValue table, const std::vector<std::string>& names) : table_(std::move(table)) { table_.allowOnly(names); }

  LuaValue operator[](const std::string& name) const { return table_.field(name); }
  bool has(const std::string& name) const { return !table_.field(name).isNil(); }

  void read(const std::string& name, float& value, float min, float max) const;
  void read(const std::string& name, int& value, int min, int max) const;
  void read(const std::string& name, std::string& value) const;
  void readColour(const std::string& name, Vec3& colour) const;
  std::string text(const std::string& name) const;
  /// False if it is left out.
  bool flag(const std::string& name) const { return has(name) && table_.field(name).boolean(); }
  /// Given in degrees.
  std::optional<float> heading() const;
  Phases phases() const;

 private:
  LuaValue table_;
};

/// The fields of a place, and these.
std::vector<std::string> placeAnd(std::vector<std::string> names);
Vec2 readPoint(const LuaValue& point);

class LevelCalls {
 public:
  using Reader = std::function<void(const Fields& fields)>;

  LevelCalls(const Path& path, const Warn& warn, Survey* survey);

  LevelFile file;  ///< What has been read so far.
  Draft& draft = file.draft;

  void define(const std::string& name, const std::vector<std::string>& fieldNames, const Reader& read);
  /// For a call that a level makes once. `part` is what it gives the level.
  void defineOnce(const std::string& name, const std::string& part, const std::vector<std::string>& fieldNames,
                  const Reader& read);
  /// Runs the file, which must give each of the `parts`.
  void run(const std::vector<std::string>& parts);
  int line() const { return sandbox_.line(); }

  Place readPlace(const Fields& fields) const;
  /// A list of places in `path`, or a stretch of a passage `from` one knot `to` another. Empty if there is neither.
  PathDraft readPath(const Fields& fields);
  /// Things that name the same files share one.
  std::size_t readLook(const Fields& fields, LookDraft look);

  /// Counts some more of a kind of thing, and ends the run if that makes too many.
  void count(const std::string& things, std::size_t more, std::size_t limit);
  /// The same, for things of any kind.
  void countThings(std::size_t more);

 private:
  void markMistake(const LuaValue& table);

  std::map<std::string, int> firstLines_;
  std::set<std::string> tried_;  ///< What has been called for, well or badly.
  std::map<std::string, std::size_t> counts_;
  std::string call_;
  Survey* survey_;
  LuaSandbox sandbox_;
};

/// Each is in the file of its name.
void defineMechanismCalls(LevelCalls& calls);

}  // namespace zygote::voyage
