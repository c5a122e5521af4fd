// The only file that includes Bullet, whose headers are slow to compile.
#include "physics/physics_world.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cassert>

namespace zygote::physics {
namespace {

/// Bullet pads a hull by its margin, so this is how much larger one is than its points.
constexpr float kHullMargin = 0.01F;
/// Bullet remembers points that are a little apart. Nearer than this, they touch.
constexpr float kTouchingGap = 0.02F;

btVector3 toBullet(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

btTransform toBullet(const Placement& placement) {
  const Quat turn = placement.orientation;
  return btTransform({turn.x, turn.y, turn.z, turn.w}, toBullet(placement.position));
}

Vec3 fromBullet(const btVector3& vector) {
  return {vector.x(), vector.y(), vector.z()};
}

BodyId idOf(const btCollisionObject* object) {
  return BodyId{object->getUserIndex()};
}

struct ShapeMaker {
  using Made = std::unique_ptr<btCollisionShape>;

  Made operator()(const Box& box) const { return std::make_unique<btBoxShape>(toBullet(box.size / 2.0F)); }
  Made operator()(const Ball& ball) const { return std::make_unique<btSphereShape>(ball.radius); }
  Made operator()(const Capsule& capsule) const {
    return std::make_unique<btCapsuleShape>(capsule.radius, capsule.height - 2 * capsule.radius);
  }
  Made operator()(const Cylinder& cylinder) const {
    return std::make_unique<btCylinderShape>(btVector3(cylinder.radius, cylinder.height / 2, cylinder.radius));
  }
  Made operator()(const Hull& hull) const {
    auto shape = std::make_unique<btConvexHullShape>();
    shape->setMargin(kHullMargin);
    for (const Vec3 point : hull.points) shape->addPoint(toBullet(point));
    shape->initializePolyhedralFeatures();  // Gives its wireframe the true edges.
    return shape;
  }
  Made operator()(const Terrain& terrain) const {
    const Grid<float>& heights = *terrain.heights;
    // Bullet centres a terrain on the middle of its range of heights, so the range is made symmetric.
    float reach = 1;
    for (const float height : heights.values) reach = std::max(reach, std::abs(height));
    auto shape = std::make_unique<btHeightfieldTerrainShape>(heights.width, heights.height, heights.values.data(),
                                                             -reach, reach, /*upAxis=*/1, /*flipQuadEdges=*/false);
    shape->setLocalScaling({terrain.spacing, 1, terrain.spacing});
    return shape;
  }
};

template <typename Callback>
void limitTo(Layers layers, Callback& callback) {
  callback.m_collisionFilterGroup = kAllLayers;
  callback.m_collisionFilterMask = layers;
}

struct OverlapCollector : btCollisionWorld::ContactResultCallback {
  const btCollisionObject* probe = nullptr;
  std::vector<BodyId> bodies;

  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                           const btCollisionObjectWrapper* second, int /*part*/, int /*index*/) override {
    const btCollisionObject* other = (first->getCollisionObject() == probe ? second : first)->getCollisionObject();
    if (point.getDistance() < 0) bodies.push_back(idOf(other));
    return 0;
  }
};

struct WireCollector : btIDebugDraw {
  Sphere within;
  std::vector<Wire> wires;

  void drawLine(const btVector3& from, const btVector3& to, const btVector3& colour) override {
    const Wire wire{fromBullet(from), fromBullet(to), fromBullet(colour)};
    const Vec3 along = wire.to - wire.from;
    const float share = glm::dot(within.centre - wire.from, along) / std::max(glm::dot(along, along), 1e-12F);
    const Vec3 nearest = wire.from + along * std::clamp(share, 0.0F, 1.0F);
    if (glm::distance(nearest, within.centre) <= within.radius) wires.push_back(wire);
  }
  int getDebugMode() const override { return DBG_DrawWireframe; }

  void drawContactPoint(const btVector3& /*point*/, const btVector3& /*normal*/, btScalar /*distance*/, int /*age*/,
                        const btVector3& /*colour*/) override {}
  void reportErrorWarning(const char* /*warning*/) override {}
  void draw3dText(const btVector3& /*place*/, const char* /*text*/) override {}
  void setDebugMode(int /*mode*/) override {}
};

struct RigidBody {
  Shape source;  ///< Keeps a terrain's heights, which Bullet does not copy.
  std::unique_ptr<btCollisionShape> shape;
  std::unique_ptr<btRigidBody> rigid;  ///< Null once it has been removed.
  std::unique_ptr<btGeneric6DofSpring2Constraint> joint;
  int freedom = 0;  ///< Which of the joint's six axes is not locked.
};

/// Bullet's numbers for sliding along a joint's X axis, and for turning about it.
constexpr int kSlideAxis = 0;
constexpr int kTurnAxis = 3;

}  // namespace

struct PhysicsWorld::Engine {
  std::vector<RigidBody> bodies;  ///< By number. First, because the world reaches into them as it is destroyed.
  btRigidBody anchor{0, nullptr, nullptr};  ///< The other end of every joint. Bullet's own is shared by all worlds.
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

  RigidBody& at(BodyId body) { return bodies.at(static_cast<std::size_t>(body)); }
  btRigidBody& rigid(BodyId body) { return *at(body).rigid; }
  btRigidBody& awake(BodyId body) {
    rigid(body).activate();
    return rigid(body);
  }
};

PhysicsWorld::PhysicsWorld(Vec3 gravity) : engine_(std::make_unique<Engine>()) {
  engine_->world.setGravity(toBullet(gravity));
  engine_->world.setForceUpdateAllAabbs(false);
}

PhysicsWorld::PhysicsWorld(PhysicsWorld&& other) noexcept = default;
PhysicsWorld& PhysicsWorld::operator=(PhysicsWorld&& other) noexcept = default;
PhysicsWorld::~PhysicsWorld() = default;

BodyId PhysicsWorld::add(const BodyDesc& plan) {
  RigidBody body{.source = plan.shape, .shape = std::visit(ShapeMaker{}, plan.shape)};
  const float mass = plan.motion == Motion::Free ? plan.mass : 0;
  btVector3 inertia(0, 0, 0);
  if (mass > 0) body.shape->calculateLocalInertia(mass, inertia);

  btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, body.shape.get(), inertia);
  info.m_startWorldTransform = toBullet(plan.placement);
  info.m_friction = plan.friction;
  info.m_restitution = plan.bounce;
  info.m_linearDamping = plan.drag;
  info.m_angularDamping = plan.spinDrag;
  body.rigid = std::make_unique<btRigidBody>(info);
  btRigidBody& rigid = *body.rigid;
  if (plan.motion == Motion::Driven) rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
  if (plan.upright) rigid.setAngularFactor(0);
  if (plan.upright || plan.motion == Motion::Driven) rigid.setActivationState(DISABLE_DEACTIVATION);

  std::vector<RigidBody>& bodies = engine_->bodies;
  auto slot = std::ranges::find_if(bodies, [](const RigidBody& other) { return !other.rigid; });
  if (slot == bodies.end()) slot = bodies.emplace(slot);
  *slot = std::move(body);
  rigid.setUserIndex(static_cast<int>(slot - bodies.begin()));
  engine_->world.addRigidBody(&rigid, plan.layer, plan.collidesWith);
  return idOf(&rigid);
}

void PhysicsWorld::remove(BodyId body) {
  unjoin(body);
  engine_->world.removeRigidBody(&engine_->rigid(body));
  engine_->at(body) = {};
  for (const RigidBody& other : engine_->bodies) {
    if (other.rigid) other.rigid->activate();
  }
}

void PhysicsWorld::join(BodyId body, const JointDesc& joint) {
  RigidBody& joined = engine_->at(body);
  assert(!joined.joint);
  const btTransform frame(shortestArcQuat({1, 0, 0}, toBullet(joint.axis)), toBullet(joint.pivot));
  joined.joint = std::make_unique<btGeneric6DofSpring2Constraint>(engine_->anchor, *joined.rigid, frame,
                                                                  joined.rigid->getWorldTransform().inverse() * frame);
  joined.freedom = joint.kind == JointDesc::Kind::Hinge ? kTurnAxis : kSlideAxis;
  for (int axis = 0; axis < 2 * kTurnAxis; ++axis) joined.joint->setLimit(axis, 0, 0);
  if (joined.freedom == kSlideAxis) {
    joined.joint->setLimit(joined.freedom, joint.low, joint.high);
  } else {
    joined.joint->setLimit(joined.freedom, -joint.high, -joint.low);  // Bullet measures the angle clockwise.
  }
  joined.joint->enableSpring(joined.freedom, joint.stiffness > 0);
  joined.joint->setStiffness(joined.freedom, joint.stiffness);
  joined.joint->setDamping(joined.freedom, joint.damping);
  joined.rigid->forceActivationState(DISABLE_DEACTIVATION);
  engine_->world.addConstraint(joined.joint.get());
}

void PhysicsWorld::unjoin(BodyId body) {
  RigidBody& joined = engine_->at(body);
  if (!joined.joint) return;
  engine_->world.removeConstraint(joined.joint.get());
  joined.joint.reset();
  joined.rigid->forceActivationState(ACTIVE_TAG);
  joined.rigid->activate();
}

void PhysicsWorld::setMotor(BodyId body, float speed, float strength) {
  RigidBody& joined = engine_->at(body);
  assert(joined.joint);
  joined.joint->enableMotor(joined.freedom, strength > 0);
  joined.joint->setTargetVelocity(joined.freedom, -speed);  // It is the anchor's, against the body.
  joined.joint->setMaxMotorForce(joined.freedom, strength);
}

void PhysicsWorld::step(float seconds) {
  engine_->world.stepSimulation(seconds, /*maxSubSteps=*/0);
}

Placement PhysicsWorld::placement(BodyId body) const {
  const btTransform& transform = engine_->rigid(body).getWorldTransform();
  const btQuaternion turn = transform.getRotation();
  return {fromBullet(transform.getOrigin()), Quat(turn.w(), turn.x(), turn.y(), turn.z())};
}

Vec3 PhysicsWorld::velocity(BodyId body) const {
  return fromBullet(engine_->rigid(body).getLinearVelocity());
}

Vec3 PhysicsWorld::spin(BodyId body) const {
  return fromBullet(engine_->rigid(body).getAngularVelocity());
}

void PhysicsWorld::place(BodyId body, const Placement& placement) {
  btRigidBody& rigid = engine_->awake(body);
  rigid.setLinearVelocity({0, 0, 0});
  rigid.setAngularVelocity({0, 0, 0});
  rigid.setCenterOfMassTransform(toBullet(placement));
  rigid.setInterpolationWorldTransform(rigid.getWorldTransform());
  engine_->world.updateSingleAabb(&rigid);
  engine_->broadphase.getOverlappingPairCache()->cleanProxyFromPairs(rigid.getBroadphaseHandle(), &engine_->dispatcher);
}

void PhysicsWorld::drive(BodyId body, const Placement& placement) {
  engine_->rigid(body).setWorldTransform(toBullet(placement));
}

void PhysicsWorld::setVelocity(BodyId body, Vec3 velocity) {
  engine_->awake(body).setLinearVelocity(toBullet(velocity));
}

void PhysicsWorld::setSpin(BodyId body, Vec3 spin) {
  engine_->awake(body).setAngularVelocity(toBullet(spin));
}

void PhysicsWorld::applyForce(BodyId body, Vec3 force) {
  engine_->awake(body).applyCentralForce(toBullet(force));
}

void PhysicsWorld::applyImpulse(BodyId body, Vec3 impulse, Vec3 offset) {
  engine_->awake(body).applyImpulse(toBullet(impulse), toBullet(offset));
}

std::vector<Contact> PhysicsWorld::contacts(BodyId body) const {
  std::vector<Contact> contacts;
  for (int pair = 0; pair < engine_->dispatcher.getNumManifolds(); ++pair) {
    const btPersistentManifold& manifold = *engine_->dispatcher.getManifoldByIndexInternal(pair);
    const bool isFirst = idOf(manifold.getBody0()) == body;
    if (!isFirst && idOf(manifold.getBody1()) != body) continue;
    for (int index = 0; index < manifold.getNumContacts(); ++index) {
      const btManifoldPoint& point = manifold.getContactPoint(index);
      if (point.getDistance() > kTouchingGap && point.getAppliedImpulse() <= 0) continue;
      contacts.push_back({.other = idOf(isFirst ? manifold.getBody1() : manifold.getBody0()),
                          .point = fromBullet(isFirst ? point.getPositionWorldOnB() : point.getPositionWorldOnA()),
                          .normal = fromBullet(isFirst ? point.m_normalWorldOnB : -point.m_normalWorldOnB),
                          .impulse = point.getAppliedImpulse()});
    }
  }
  return contacts;
}

std::optional<Hit> PhysicsWorld::castRay(Vec3 from, Vec3 to, Layers layers) const {
  if (from == to) return std::nullopt;
  btCollisionWorld::ClosestRayResultCallback nearest(toBullet(from), toBullet(to));
  limitTo(layers, nearest);
  engine_->world.rayTest(toBullet(from), toBullet(to), nearest);
  if (!nearest.hasHit()) return std::nullopt;
  return Hit{idOf(nearest.m_collisionObject), fromBullet(nearest.m_hitPointWorld),
             directionOr(fromBullet(nearest.m_hitNormalWorld), kUp), nearest.m_closestHitFraction};
}

std::optional<Hit> PhysicsWorld::sweep(const Sphere& sphere, Vec3 to, Layers layers) const {
  if (sphere.centre == to) return std::nullopt;
  const btSphereShape ball(sphere.radius);
  btCollisionWorld::ClosestConvexResultCallback nearest(toBullet(sphere.centre), toBullet(to));
  limitTo(layers, nearest);
  engine_->world.convexSweepTest(&ball, toBullet(Placement{sphere.centre}), toBullet(Placement{to}), nearest);
  if (!nearest.hasHit()) return std::nullopt;
  return Hit{idOf(nearest.m_hitCollisionObject), fromBullet(nearest.m_hitPointWorld),
             directionOr(fromBullet(nearest.m_hitNormalWorld), kUp), nearest.m_closestHitFraction};
}

std::vector<BodyId> PhysicsWorld::overlaps(const Shape& shape, const Placement& placement, Layers layers) const {
  const std::unique_ptr<btCollisionShape> made = std::visit(ShapeMaker{}, shape);
  btCollisionObject probe;
  probe.setCollisionShape(made.get());
  probe.setWorldTransform(toBullet(placement));
  OverlapCollector collector;
  collector.probe = &probe;
  limitTo(layers, collector);
  engine_->world.contactTest(&probe, collector);

  std::vector<BodyId> bodies = std::move(collector.bodies);
  std::ranges::sort(bodies);
  bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
  return bodies;
}

std::vector<Wire> PhysicsWorld::wireframe(const Sphere& within) const {
  WireCollector collector;
  collector.within = within;
  engine_->world.setDebugDrawer(&collector);
  engine_->world.debugDrawWorld();
  engine_->world.setDebugDrawer(nullptr);
  return std::move(collector.wires);
}

void PhysicsWorld::addTo(StateHash& hash) const {
  for (const RigidBody& body : engine_->bodies) {
    if (!body.rigid) continue;
    const BodyId id = idOf(body.rigid.get());
    hash.add(id, placement(id), velocity(id), spin(id));
  }
}

std::uint64_t buildFingerprint() {
  StateHash hash;
  hash.add(std::string_view(__VERSION__), btGetVersion(), sizeof(btScalar), GLM_VERSION);
  // The C library can change under a program that does not. `volatile` keeps the compiler from doing these sums.
  for (int step = 1; step < 500; ++step) {
    const volatile btScalar x = static_cast<btScalar>(step) / 500;
    hash.add(btSin(7 * x), btCos(7 * x), btAcos(x), btAsin(x), btAtan2(x, 0.3F), btPow(x, 0.02F));
  }
  return hash.value();
}

}  // namespace zygote::physics
