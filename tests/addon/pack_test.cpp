// Packs as they are installed and read, and the file layer that finds what is in them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/image.hpp"
#include "core/text.hpp"
#include "scene/obj_file.hpp"
#include "session/level_check.hpp"
#include "session/runtime.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;
using test::errorFrom;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

constexpr const char* kCourse = "size 20 20\nplatform 40\n";
constexpr const char* kOneCourse = "addon{levels = {'a.course'}}";

class Packs : public testing::Test {
 protected:
  Path folderOf(const std::string& name, const Files& files) const {
    for (const auto& [file, text] : files) work.write(Path(name) / file, text);
    return work / name;
  }

  Path zipOf(const std::string& name, const Files& files) const { return zipOf(folderOf("to zip", files), name); }

  Path zipOf(const Path& folder, const std::string& name) const {
    fs::remove(work / name);
    test::zipFolder(folder, work / name);
    fs::remove_all(folder);
    return work / name;
  }

  /// Replaces text of the same length, wherever a zip holds it.
  static Path patched(const Path& zip, const std::string& from, const std::string& to) {
    std::string bytes = readBytes(zip, kMebibyte);
    for (std::size_t at = bytes.find(from); at != std::string::npos; at = bytes.find(from))
      bytes.replace(at, to.size(), to);
    writeAtomically(zip, bytes);
    return zip;
  }

  std::string install(const Path& source) const {
    return installPack(runtime.session.catalogue(), runtime.addons, source);
  }
  std::string refusalOf(const Path& source) const {
    return errorFrom([&] { install(source); });
  }

  test::TempFolder work;
  test::TempFolder user;
  test::Warnings warnings;
  SearchPath data{test::sourceRoot(), user.path()};
  Runtime runtime{makeCatalogue(data, warnings.sink()), warnings.sink(), warnings.sink(), user.path()};
};

TEST_F(Packs, ZipsInstallAsEachSystemMakesThem) {
  const std::vector<Files> layouts{
      {{"addon.lua", kOneCourse}, {"a.course", kCourse}},
      {{"top/addon.lua", kOneCourse}, {"top/a.course", kCourse}, {"__MACOSX/top/._addon.lua", "x"}, {".DS_Store", "x"}},
      {{"Top\\Addon.LUA",
        "\xef\xbb\xbf"
        R"(addon{levels = {'levels\\a.course'}})"},
       {"Top\\Levels\\A.Course", kCourse}}};
  for (const Files& files : layouts) {
    EXPECT_EQ(install(zipOf("Мой pack.ZIP", files)), "Мой pack");
    EXPECT_THAT(runtime.addons.names(), ElementsAre("Мой pack"));
    runtime.console.execute("level Мой pack/a");
    EXPECT_EQ(runtime.session.info().name, "obstacles");
  }
}

TEST_F(Packs, AccentsMatchHoweverTheyAreStored) {
  install(zipOf("p.zip", {{"addon.lua", "addon{levels = {'For\u00eat.course'}}"}, {"fore\u0302t.course", kCourse}}));
  runtime.console.execute("level p/FOR\u00caT");
  EXPECT_EQ(runtime.session.info().name, "obstacles");
}

TEST_F(Packs, AnInstallIsStoppedByItsOwnBadSoundButNotByTheUsersBadModel) {
  user.write("model/obstacles/runner.obj", "v junk");
  const Path pack = folderOf("p", {{"addon.lua", kOneCourse}, {"a.course", kCourse}});
  EXPECT_EQ(install(pack), "p");
  work.write("p/sound/jump.ogg", "junk");
  EXPECT_THAT(refusalOf(pack), HasSubstr((work / "p/sound/jump.ogg").string() + ": is not Ogg Vorbis"));
}

TEST_F(Packs, AZipThatIsPutInTheFolderPlaysAndFollowsItsChanges) {
  makeFolder(user / "addons");
  for (const std::string title : {"First", "Second"}) {
    const Path zip = zipOf("p.zip", {{"addon.lua", kOneCourse}, {"a.course", "title " + title + "\n" + kCourse}});
    writeAtomically(user / "addons/p.zip", readBytes(zip, kMebibyte));
    runtime.console.execute("level p/a");
    EXPECT_EQ(runtime.session.game().summary().level.title, title);
  }
  runtime.addons.remove("p");
  EXPECT_THAT(runtime.addons.names(), ElementsAre());
  EXPECT_TRUE(isThere(user / "removed/p.zip"));
}

TEST_F(Packs, AFailedInstallNamesTheCauseAndLeavesTheEarlierVersionWhole) {
  install(folderOf("p", {{"addon.lua", kOneCourse}, {"a.course", kCourse}}) / "");
  const Files good{{"addon.lua", kOneCourse}, {"a.course", "title New\n" + std::string(kCourse)}, {"xx/b", "x"}};
  EXPECT_THAT(refusalOf(zipOf("p.zip", {{"a.course", kCourse}})), HasSubstr("p.zip: has no addon.lua"));
  const auto inZip = [](const char* name) { return (Path("p.zip") / name).string(); };
  EXPECT_THAT(
      refusalOf(zipOf("p.zip", {{"addon.lua", "addon{levels = {'a.course', 'b.course'}}"}, {"a.course", "x\ny\n"}})),
      AllOf(HasSubstr(inZip("addon.lua:1: there is no level 'b.course'")), HasSubstr(inZip("a.course:1: ")),
            HasSubstr(inZip("a.course:2: "))));
  EXPECT_THAT(
      refusalOf(zipOf("p.zip", {{"addon.lua", "addon{game = 'chess', levels = {'a.course'}}"}, {"a.course", kCourse}})),
      HasSubstr("no game 'chess'"));
  EXPECT_THAT(refusalOf(patched(zipOf("p.zip", good), "xx/b", "../b")), HasSubstr("'../b' is outside the pack"));
  EXPECT_THAT(refusalOf(patched(zipOf("p.zip", good), "title New", "title Odd")),
              HasSubstr("cannot unpack 'a.course'"));
  EXPECT_THAT(refusalOf(work.write("p.zip", readBytes(zipOf("p.zip", good), kMebibyte).substr(0, 200))),
              HasSubstr("as a zip"));
  EXPECT_THAT(refusalOf(work / "absent.zip"), HasSubstr("absent.zip: "));
  const Path zip = zipOf("p.zip", good);
  test::withFullDisk([&] { EXPECT_THAT(refusalOf(zip), HasSubstr("cannot unpack")); });

  EXPECT_EQ(readText(user / "addons/p/a.course"), kCourse);
  EXPECT_EQ(std::distance(fs::directory_iterator(user / "addons"), {}), 1);
  install(zip);
  EXPECT_THAT(readText(user / "addons/p/a.course"), HasSubstr("New"));
}

TEST_F(Packs, AKillInMidInstallLeavesTheEarlierVersionPlayable) {
  user.write("addons/.replaced/p/addon.lua", kOneCourse);
  user.write("addons/.replaced/p/a.course", kCourse);
  runtime.console.execute("level p/a");
  install(folderOf("p", {{"addon.lua", kOneCourse}, {"a.course", kCourse}}));
  EXPECT_FALSE(isThere(user / "addons/.replaced"));
}

TEST_F(Packs, OnePastALimitIsRefused) {
  const Files small{{"addon.lua", kOneCourse}, {"a.course", kCourse}, {"zeros", ""}};
  fs::resize_file(folderOf("large", small) / "zeros", kMaxPackBytes);
  for (std::size_t file = 0; file < kMaxPackFiles; ++file)
    appendTo(folderOf("many", file == 0 ? small : Files{}) / std::to_string(file), "");
  for (const auto& [name, cause] : {std::pair("large", "at most 128 MB"), {"many", "at most 2000 files"}}) {
    EXPECT_THAT(refusalOf(work / name), HasSubstr(cause));
    EXPECT_THAT(refusalOf(zipOf(work / name, "p.zip")), HasSubstr(cause));
  }
}

TEST_F(Packs, NoNameAndNoLinkLeadsOutOfOne) {
  const Path secret = work.write("secret.lua", "return gr.sphere('secret')");
  user.write("addons/other/secret.lua", readText(secret));
  for (const std::string& name : Words{secret.string(), "../secret.lua", "x/../../secret.lua", R"(..\secret.lua)",
                                       "C:/secret.lua", "addons/other/secret.lua"}) {
    const Path pack = folderOf(
        "p", {{"addon.lua", "addon{levels = {'a.lua'}}"}, {"a.lua", "ornament{model = [[" + name + "]], along = 0}"}});
    EXPECT_THAT(checkPack(runtime.session.catalogue(), pack),
                testing::Contains(AllOf(HasSubstr("a.lua:1: "),
                                        testing::AnyOf(HasSubstr("outside the pack"), HasSubstr("cannot open")))))
        << name;
  }
  EXPECT_THAT(refusalOf(folderOf("p", {{"addon.lua", "addon{levels = {'../secret.lua'}}"}})),
              HasSubstr("outside the pack"));

  work.write("secret.mtl", "newmtl a\n");
  const Path crate = work.write("p/model/crate.obj", "v 0 0 0\nmtllib ../../secret.mtl\nf 1 1 1");
  EXPECT_THAT(errorFrom([&] { loadObj(crate, warnings.sink(), data.withPack(work / "p").in("model")); }),
              HasSubstr("outside the pack"));

  test::needsPosix("symbolic links");
  const Path linked = folderOf("q", {{"addon.lua", kOneCourse}, {"a.course", kCourse}});
  fs::create_symlink(secret, linked / "b.lua");
  EXPECT_THAT(refusalOf(linked), HasSubstr("b.lua: is a link"));
  EXPECT_THAT(refusalOf(zipOf(linked, "q.zip")), HasSubstr("'b.lua' is a link"));
}

TEST_F(Packs, OneThatComesWithTheGameKeepsItsName) {
  EXPECT_THAT(refusalOf(folderOf("First-Voyage", {{"addon.lua", kOneCourse}, {"a.course", kCourse}})),
              HasSubstr("comes with the game"));
}

TEST_F(Packs, ABrokenOneHarmsNoOther) {
  user.write("addons/bad/addon.lua", "\nwhile true do end");
  user.write("addons/junk.zip", "junk");
  install(folderOf("good", {{"addon.lua", kOneCourse}, {"a.course", kCourse}}));
  runtime.console.execute("addons");
  EXPECT_THAT(warnings.messages, ElementsAre("first-voyage", "races", "second-cup", "bad", HasSubstr("addon.lua:2: "),
                                             "good", "junk", HasSubstr("junk.zip: ")));
  EXPECT_THAT(errorFrom([&] { runtime.console.execute("level bad/a"); }), HasSubstr("addon.lua:2: "));
  EXPECT_THAT(errorFrom([&] { runtime.console.execute("levels junk"); }), HasSubstr("junk.zip: "));
  EXPECT_THAT(errorFrom([&] { runtime.console.execute("level good/b"); }), HasSubstr("the levels are good/a"));
  runtime.console.execute("level good/a");
}

TEST_F(Packs, AFileIsFoundBesideTheLevelThenInThePackThenTheUsersThenTheGames) {
  makeFolder(work / "p/levels");
  const SearchPath layers = data.withPack(work / "p").withFolder(work / "p/levels");
  for (const Path& root : {test::sourceRoot(), user.path(), work / "p", work / "p/levels"}) {
    if (root != test::sourceRoot()) work.write(root / "model/sperm.key", "");
    EXPECT_EQ(layers.find("model/sperm.key"), root / "model/sperm.key");
    EXPECT_EQ(layers.in("model").find("sperm.key"), root / "model/sperm.key");
    EXPECT_EQ(layers.findNamed("sperm.key", "model"), root / "model/sperm.key");
  }
  const Path shared = work.write("p/Common/A.key", "");
  EXPECT_TRUE(std::filesystem::equivalent(layers.findNamed("../common/a.key", "model"), shared));
}

TEST_F(Packs, ItsModelsAndTexturesReplaceTheGamesOnlyInItsOwnLevels) {
  const Image green(2, 2, {0, 255, 0});
  install(folderOf("p", {{"addon.lua", kOneCourse},
                         {"a.course", kCourse + std::string("crates 9")},
                         {"model/obstacles/crate.png", encodePng(green)}}));
  const auto showsGreen = [&](const std::string& level) {
    runtime.console.execute("level " + level);
    Frame frame;
    runtime.session.game().buildFrame(frame, {});
    return std::ranges::any_of(frame.actors, [&](const Actor& actor) {
      return std::ranges::any_of(actor.model->nodes, [&](const SceneNode& node) {
        return node.material.texture && *node.material.texture == green;
      });
    });
  };
  EXPECT_TRUE(showsGreen("p/a"));
  EXPECT_FALSE(showsGreen(work.write("loose.course", kCourse + std::string("crates 9")).string()));
  user.write("model/obstacles/crate.png", encodePng(green));
  EXPECT_TRUE(showsGreen((work / "loose.course").string()));
}

}  // namespace
}  // namespace zygote
