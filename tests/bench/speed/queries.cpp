// Rays and swept spheres against one sheet, beside Bullet and Embree. Every answer is checked against the peer's.
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletCollisionCommon.h>
#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif
#include <fmt/format.h>

#include "bench/speed/rows.hpp"
#include "core/random.hpp"
#include "world/collision.hpp"

namespace zygote::bench {
namespace {

constexpr int kSide = 1025;
constexpr float kExtent = kSide - 1;  ///< So that a cell is one unit.
constexpr float kRelief = 60;
constexpr float kRadius = 0.8F;

struct Query {
  Vec3 from;
  Vec3 motion;
};

/// The share of the motion made before a hit, or 1.
using Answer = float;

World makeSheet() {
  HeightMap floor(kSide, kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const Vec2 at(column, row);
      floor.at(column, row) = 0.5F + 0.35F * std::sin(at.x * 0.021F) * std::cos(at.y * 0.017F) +
                              0.06F * std::sin(at.x * 0.11F + at.y * 0.07F) +
                              0.01F * std::sin(at.x * 0.9F) * std::sin(at.y * 0.7F);
    }
  }
  return {floor, HeightMap(2, 2, 1), {Vec2(kExtent), {0, kRelief}, {0, 1000}}};
}

/// Each starts up to `height` clear of the sheet, and ends within the rim.
std::vector<Query> makeQueries(const World& world, std::size_t count, Vec2 lengths, float height, float radius) {
  Random random;
  std::vector<Query> queries;
  while (queries.size() < count) {
    Vec3 from{random.between(2, kExtent - 2), 0, random.between(2, kExtent - 2)};
    from.y = world.waterAt(from.x, from.z).floor + radius + random.between(0.1F, height);
    const float length = random.between(lengths.x, lengths.y);
    const Vec3 motion = glm::normalize(random.direction() * Vec3(1, std::min(1.0F, 30 / length), 1)) * length;
    const Vec2 end{from.x + motion.x, from.z + motion.z};
    if (end == glm::clamp(end, 2.0F, kExtent - 2) && fits(world, {from, radius + 0.05F}))
      queries.push_back({from, motion});
  }
  return queries;
}

class BulletSheet {
 public:
  explicit BulletSheet(const World& world)
      : heights_(heightsOf(world)), shape_(kSide, kSide, heights_.data(), 0, kRelief, 1, false) {
    shape_.buildAccelerator();
    shape_.setMargin(0);
    place_ = at(Vec3(kExtent, kRelief, kExtent) / 2.0F);
    object_.setCollisionShape(&shape_);
  }

  Answer ray(const Query& query) {
    const btTransform from = at(query.from);
    const btTransform to = at(query.from + query.motion);
    btCollisionWorld::ClosestRayResultCallback result(from.getOrigin(), to.getOrigin());
    btCollisionWorld::rayTestSingle(from, to, &object_, &shape_, place_, result);
    return result.m_closestHitFraction;
  }

  Answer sweep(const Query& query) {
    const btTransform from = at(query.from);
    const btTransform to = at(query.from + query.motion);
    btCollisionWorld::ClosestConvexResultCallback result(from.getOrigin(), to.getOrigin());
    btCollisionWorld::objectQuerySingle(&ball_, from, to, &object_, &shape_, place_, result, 0);
    return result.m_closestHitFraction;
  }

 private:
  static btTransform at(Vec3 place) { return btTransform(btQuaternion::getIdentity(), {place.x, place.y, place.z}); }

  static std::vector<float> heightsOf(const World& world) {
    std::vector<float> heights(std::size_t{kSide} * kSide);
    for (int index = 0; index < kSide * kSide; ++index) {
      heights[static_cast<std::size_t>(index)] = world.vertex(Sheet::Floor, index % kSide, index / kSide).y;
    }
    return heights;
  }

  std::vector<float> heights_;
  btHeightfieldTerrainShape shape_;
  btSphereShape ball_{kRadius};
  btCollisionObject object_;
  btTransform place_;
};

class EmbreeSheet {
 public:
  explicit EmbreeSheet(const World& world) {
    constexpr unsigned kCells = kSide - 1;
    RTCGeometry mesh = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* vertex = static_cast<Vec3*>(
        rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3), kSide * kSide));
    auto* face = static_cast<glm::uvec3*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                                  sizeof(glm::uvec3), 2 * kCells * kCells));
    for (int index = 0; index < kSide * kSide; ++index)
      *vertex++ = world.vertex(Sheet::Floor, index % kSide, index / kSide);
    for (unsigned cell = 0; cell < kCells * kCells; ++cell) {
      const unsigned corner = cell / kCells * kSide + cell % kCells;
      *face++ = {corner, corner + kSide, corner + 1};
      *face++ = {corner + 1, corner + kSide, corner + kSide + 1};
    }
    rtcCommitGeometry(mesh);
    rtcAttachGeometry(scene_.get(), mesh);
    rtcReleaseGeometry(mesh);
    rtcCommitScene(scene_.get());
#if RTC_VERSION_MAJOR < 4
    rtcInitIntersectContext(&context_);
#endif
  }

  Answer ray(const Query& query) {
    RTCRayHit cast{.ray = rayOf(query), .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    trace(rtcIntersect1, &cast);
    return cast.ray.tfar;
  }

  /// 0 if hidden.
  Answer sight(const Query& query) {
    RTCRay ray = rayOf(query);
    trace(rtcOccluded1, &ray);
    return ray.tfar < 0 ? 0 : 1;
  }

 private:
  static RTCRay rayOf(const Query& query) {
    const auto& [from, motion] = query;
    return {from.x, from.y, from.z, 0, motion.x, motion.y, motion.z, 0, 1, ~0U};
  }

  std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device_{rtcNewDevice(nullptr), rtcReleaseDevice};
  std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_{rtcNewScene(device_.get()), rtcReleaseScene};
#if RTC_VERSION_MAJOR < 4
  void trace(auto* function, auto* ray) {
    function(scene_.get(), &context_, ray);
  }
  RTCIntersectContext context_{};
#else
  void trace(auto* function, auto* ray) {
    function(scene_.get(), ray, nullptr);
  }
#endif
};

struct Timed {
  std::vector<Answer> answers;
  double millionsPerSecond = 0;
};

/// The best of seven passes.
template <typename Ask>
Timed timeQueries(const std::vector<Query>& queries, const Ask& ask) {
  Timed timed{std::vector<Answer>(queries.size())};
  for (int pass = 0; pass < 7; ++pass) {
    const double seconds =
        secondsFor([&] { std::transform(queries.begin(), queries.end(), timed.answers.begin(), ask); });
    timed.millionsPerSecond = std::max(timed.millionsPerSecond, static_cast<double>(queries.size()) / seconds / 1e6);
  }
  return timed;
}

/// A query that grazes the sheet may fairly go either way, so a few may differ. More is an Error.
std::string compare(const Timed& ours, const Timed& peer, const std::string& peerName) {
  std::size_t differing = 0;
  for (std::size_t i = 0; i < ours.answers.size(); ++i) {
    if (std::abs(ours.answers[i] - peer.answers[i]) > 0.01F) ++differing;
  }
  const std::string verdict = fmt::format("{} of {} answers differ", differing, ours.answers.size());
  if (differing * 200 > ours.answers.size()) throw Error(fmt::format("against {}, {}", peerName, verdict));
  return fmt::format("{} ({})", peerName, verdict);
}

void printQueries(const char* work, const Timed& ours, const Timed& peer, const char* peerName) {
  printRow(work, {ours.millionsPerSecond, "M/s"}, compare(ours, peer, peerName), peer.millionsPerSecond);
}

}  // namespace

void measureQueries() {
  const World world = makeSheet();
  BulletSheet bullet(world);
  EmbreeSheet embree(world);
  const auto shareOf = [](const std::optional<Contact>& contact) { return contact ? contact->time : 1; };

  const std::vector<Query> rays = makeQueries(world, 400'000, {2, 4}, 0.8F, 0);
  const Timed ourRays =
      timeQueries(rays, [&](const Query& query) { return shareOf(castRay(world, query.from, query.motion)); });
  printQueries("short rays", ourRays, timeQueries(rays, [&](const Query& query) { return bullet.ray(query); }),
               "Bullet");
  printQueries("short rays", ourRays, timeQueries(rays, [&](const Query& query) { return embree.ray(query); }),
               "Embree");

  const std::vector<Query> lines = makeQueries(world, 200'000, {100, 500}, 60, 0);
  printQueries("long sight lines",
               timeQueries(lines,
                           [&](const Query& query) {
                             return inSight(world, query.from, query.from + query.motion) ? 1.0F : 0.0F;
                           }),
               timeQueries(lines, [&](const Query& query) { return embree.sight(query); }), "Embree");

  const std::vector<Query> sweeps = makeQueries(world, 20'000, {2, 4}, 1, kRadius);
  printQueries("swept spheres",
               timeQueries(sweeps,
                           [&](const Query& query) {
                             return shareOf(sweepSphere(world, {query.from, kRadius}, query.motion));
                           }),
               timeQueries(sweeps, [&](const Query& query) { return bullet.sweep(query); }), "Bullet");
}

}  // namespace zygote::bench
