#include "physics/physics_world.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"

namespace zygote::physics {
namespace {

constexpr float kStep = 1.0F / 60;
constexpr Vec3 kGravity{0, -10, 0};
constexpr Layers kProps = 2;

/// Its top is at y = 0.
BodyId addFloor(PhysicsWorld& simulation) {
  return simulation.add({.shape = Box{{40, 2, 40}}, .placement = {{0, -1, 0}}});
}

void run(PhysicsWorld& simulation, int steps) {
  for (int step = 0; step < steps; ++step) simulation.step(kStep);
}

std::uint64_t hashOf(const PhysicsWorld& simulation) {
  StateHash hash;
  simulation.addTo(hash);
  return hash.value();
}

TEST(PhysicsWorld, ForcesAndImpulsesFollowNewton) {
  PhysicsWorld simulation(kGravity);
  const BodyId ball = simulation.add({.shape = Ball{}, .motion = Motion::Free, .mass = 2});
  simulation.applyImpulse(ball, {6, 0, 0});
  simulation.applyForce(ball, {0, 0, 120});
  run(simulation, 60);
  EXPECT_LT(glm::distance(simulation.velocity(ball), Vec3(3, -10, 1)), 1e-3F);
  EXPECT_NEAR(simulation.placement(ball).position.y, -5, 0.1F);
}

TEST(PhysicsWorld, EachShapeRestsAtItsOwnHeightAndFallsWhenTheFloorGoes) {
  const std::vector<std::pair<Shape, float>> shapes{
      {Box{{1, 3, 1}}, 1.5F},
      {Ball{0.7F}, 0.7F},
      {Capsule{0.4F, 2}, 1},
      {Cylinder{1, 0.8F}, 0.4F},
      {Hull{{{-1, -0.5F, -1}, {1, -0.5F, -1}, {0, -0.5F, 1}, {0, 1, 0}}}, 0.5F}};
  for (const auto& [shape, height] : shapes) {
    PhysicsWorld simulation(kGravity);
    const BodyId floor = addFloor(simulation);
    const BodyId body = simulation.add({.shape = shape, .placement = {{0, 2, 0}}, .motion = Motion::Free});
    run(simulation, 300);
    EXPECT_NEAR(simulation.placement(body).position.y, height, 0.05F) << shape.index();
    ASSERT_FALSE(simulation.contacts(body).empty());
    EXPECT_EQ(simulation.contacts(body)[0].other, floor);
    EXPECT_GT(simulation.contacts(body)[0].normal.y, 0.99F);
    EXPECT_LT(simulation.contacts(floor)[0].normal.y, -0.99F);

    simulation.remove(floor);
    run(simulation, 60);
    EXPECT_LT(simulation.placement(body).position.y, -2);
  }
}

TEST(PhysicsWorld, TerrainIsTheTrianglesThatItsHeaderDescribes) {
  Random random;
  auto heights = std::make_shared<Grid<float>>(9, 5);
  for (float& height : heights->values) height = random.between(1, 4);
  PhysicsWorld simulation(kGravity);
  simulation.add({.shape = Terrain{heights, 2}});
  for (int trial = 0; trial < 200; ++trial) {
    const int column = static_cast<int>(random.below(8));
    const int row = static_cast<int>(random.below(4));
    const float across = random.unit();
    const float along = random.unit();
    const float right = heights->at(column + 1, row);
    const float below = heights->at(column, row + 1);
    const float expected =
        across + along < 1
            ? heights->at(column, row) * (1 - across - along) + right * across + below * along
            : heights->at(column + 1, row + 1) * (across + along - 1) + right * (1 - along) + below * (1 - across);
    const Vec3 above{(static_cast<float>(column) + across - 4) * 2, 10, (static_cast<float>(row) + along - 2) * 2};
    const std::optional<Hit> hit = simulation.castRay(above, above - 20.0F * kUp);
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->point.y, expected, 1e-3F);
  }
}

TEST(PhysicsWorld, QueriesSeeOnlyTheLayersAskedFor) {
  PhysicsWorld simulation(kGravity);
  const BodyId floor = addFloor(simulation);
  const BodyId prop = simulation.add({.shape = Box{}, .placement = {{0, 2, 0}}, .layer = kProps});
  EXPECT_EQ(simulation.castRay({0, 5, 0}, {0, -5, 0}).value().body, prop);
  EXPECT_NEAR(simulation.castRay({0, 5, 0}, {0, -5, 0}, 1).value().share, 0.5F, 1e-3F);
  EXPECT_FALSE(simulation.castRay({3, 5, 0}, {3, -5, 0}, kProps));
  EXPECT_NEAR(simulation.sweep({{3, 5, 0}, 1}, {3, -5, 0}).value().share, 0.4F, 1e-2F);
  EXPECT_EQ(simulation.overlaps(Ball{1.2F}, {{0, 1, 0}}), (std::vector{floor, prop}));
  EXPECT_EQ(simulation.overlaps(Ball{1.2F}, {{0, 1, 0}}, kProps), std::vector{prop});
  EXPECT_TRUE(simulation.overlaps(Ball{0.4F}, {{0, 1, 0}}).empty());

  simulation.place(prop, {{3, 2, 0}});
  EXPECT_TRUE(simulation.castRay({3, 5, 0}, {3, -5, 0}, kProps));
}

TEST(PhysicsWorld, ADrivenBodyCarriesWhatStandsOnIt) {
  PhysicsWorld simulation(kGravity);
  const BodyId raft = simulation.add({.shape = Box{{8, 1, 8}}, .motion = Motion::Driven, .friction = 1});
  const BodyId rider = simulation.add({.shape = Box{}, .placement = {{0, 1, 0}}, .motion = Motion::Free});
  for (int step = 1; step <= 120; ++step) {
    simulation.drive(raft, {{static_cast<float>(step) * kStep, 0, 0}});
    simulation.step(kStep);
  }
  EXPECT_NEAR(simulation.velocity(raft).x, 1, 1e-3F);
  EXPECT_NEAR(simulation.placement(rider).position.x, 2, 0.2F);
}

TEST(PhysicsWorld, TheWireframeOfABoxIsItsTwelveEdges) {
  PhysicsWorld simulation(kGravity);
  simulation.add({.shape = Box{{2, 2, 2}}});
  simulation.add({.shape = Box{}, .placement = {{50, 0, 0}}});
  const std::vector<Wire> wires = simulation.wireframe({Vec3(0), 10});
  ASSERT_EQ(wires.size(), 12U);
  for (const Wire& wire : wires) EXPECT_NEAR(glm::distance(wire.from, wire.to), 2, 1e-5F);
}

TEST(PhysicsWorld, TwoRunSideBySideToTheSameBitsThoughOnlyOneIsQueried) {
  const auto makeHeap = [] {
    PhysicsWorld simulation(kGravity);
    addFloor(simulation);
    Random random(7);
    for (int index = 0; index < 30; ++index) {
      simulation.add({.shape = index % 2 == 0 ? Shape(Box{}) : Shape(Ball{}),
                      .placement = {random.inBall() + kUp * static_cast<float>(index + 2)},
                      .motion = Motion::Free});
    }
    return simulation;
  };
  PhysicsWorld first = makeHeap();
  PhysicsWorld second = makeHeap();
  for (int step = 0; step < 240; ++step) {
    const std::uint64_t before = hashOf(first);
    first.step(kStep);
    second.overlaps(Ball{2}, {});
    second.sweep({{0, 9, 0}, 1}, Vec3(0));
    second.wireframe({});
    second.step(kStep);
    ASSERT_NE(hashOf(first), before);
    ASSERT_EQ(hashOf(first), hashOf(second)) << step;
  }
}

TEST(PhysicsJoint, AHingedBallSwingsWithAPendulumsPeriod) {
  constexpr float kLength = 4;
  PhysicsWorld simulation(kGravity);
  const BodyId bob = simulation.add({.shape = Ball{0.3F}, .placement = {-kUp * kLength}, .motion = Motion::Free});
  simulation.join(bob, {.axis = kForward, .low = 1, .high = 0});
  simulation.applyImpulse(bob, {0.5F, 0, 0.5F});
  int steps = 0;
  for (; steps == 0 || (simulation.placement(bob).position.x > 0 && steps < 600); ++steps) simulation.step(kStep);
  EXPECT_NEAR(static_cast<float>(steps) * kStep, kPi * std::sqrt(kLength / 10), 0.05F);
  EXPECT_NEAR(simulation.placement(bob).position.z, 0, 0.05F) << "with no hinge, it would have gone 1 that way";
}

TEST(PhysicsJoint, AMotorDrivesEitherKindForwardAsFarAsItsStop) {
  for (const Vec3 axis : {kUp, kRight, -kRight, glm::normalize(Vec3(1, 0, -2))}) {
    PhysicsWorld simulation(kGravity);
    const BodyId slider = simulation.add({.shape = Box{}, .motion = Motion::Free, .collidesWith = 0});
    const BodyId wheel = simulation.add({.shape = Box{}, .motion = Motion::Free, .collidesWith = 0});
    simulation.join(slider, {.kind = JointDesc::Kind::Slider, .axis = axis, .high = 1});
    simulation.join(wheel, {.axis = axis, .high = 1});
    for (const BodyId body : {slider, wheel}) simulation.setMotor(body, 2, 100);
    run(simulation, 15);
    EXPECT_LT(glm::distance(simulation.velocity(slider), axis * 2.0F), 0.01F);
    EXPECT_LT(glm::distance(simulation.spin(wheel), axis * 2.0F), 0.01F);
    run(simulation, 60);
    EXPECT_LT(glm::distance(simulation.placement(slider).position, axis), 0.02F);
    EXPECT_NEAR(glm::angle(simulation.placement(wheel).orientation), 1, 0.02F);
  }
}

TEST(PhysicsJoint, ASpringSagsByHookesLawAndAnUnjoinedBodyFalls) {
  PhysicsWorld simulation(kGravity);
  const BodyId weight = simulation.add({.shape = Box{}, .motion = Motion::Free, .mass = 2});
  simulation.join(weight, {.kind = JointDesc::Kind::Slider, .low = -5, .high = 5, .stiffness = 40, .damping = 8});
  run(simulation, 300);
  EXPECT_NEAR(simulation.placement(weight).position.y, -0.5F, 0.02F);
  simulation.unjoin(weight);
  run(simulation, 60);
  EXPECT_NEAR(simulation.velocity(weight).y, -10, 0.1F);
}

}  // namespace
}  // namespace zygote::physics
