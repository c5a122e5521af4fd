#include "app/input/seating.hpp"

#include <algorithm>
#include <array>

namespace zygote {
namespace {

constexpr std::array kKeyboardHalves{SeatDevice::LeftKeys, SeatDevice::RightKeys};

}  // namespace

std::vector<Seat> Seating::seats() const {
  std::vector<Seat> seats(entrants_.size());
  std::ranges::transform(entrants_, seats.begin(), &Entrant::seat);
  return seats;
}

std::optional<std::size_t> Seating::seatOf(const std::string& game, const ControlChange& change) const {
  const std::optional<SeatDevice> half = bindings_.halfOf(game, change.control);
  for (std::size_t seat = 0; seat < entrants_.size(); ++seat) {
    if (change.pad ? entrants_[seat].pad == change.pad : entrants_[seat].device == half) return seat;
  }
  return std::nullopt;
}

std::optional<std::size_t> Seating::join(const std::string& game, const ControlChange& press) {
  const std::optional<SeatDevice> device = press.pad ? SeatDevice::Gamepad : bindings_.halfOf(game, press.control);
  if (!device || entrants_.size() == kMaxSeats || seatOf(game, press)) return std::nullopt;
  Entrant entrant{.device = *device};
  while (isTaken(entrant.seat.colour)) ++entrant.seat.colour;
  if (press.pad) give(entrant, *press.pad);
  const auto place = device == SeatDevice::LeftKeys
                         ? std::ranges::find(entrants_, SeatDevice::RightKeys, &Entrant::device)
                         : entrants_.end();
  const auto seat = static_cast<std::size_t>(place - entrants_.begin());
  entrants_.insert(place, std::move(entrant));
  return seat;
}

void Seating::leave(std::size_t seat) {
  entrants_.erase(entrants_.begin() + static_cast<std::ptrdiff_t>(seat));
}

void Seating::stepColour(std::size_t seat, int steps) {
  constexpr auto kCount = static_cast<int>(kSeatColours.size());
  static_assert(kSeatColours.size() > kMaxSeats);
  int colour = entrants_[seat].seat.colour;
  while (isTaken(colour)) colour = (colour + steps + kCount) % kCount;
  entrants_[seat].seat.colour = colour;
}

void Seating::stepHandicap(std::size_t seat, int steps) {
  int& handicap = entrants_[seat].seat.handicap;
  handicap = std::clamp(handicap + steps, 0, kMaxHandicap);
}

void Seating::follow(const std::vector<Seat>& seats) {
  if (seats.size() != entrants_.size()) {
    entrants_.assign(seats.size(), {});
    const std::size_t onKeys = std::min(seats.size() - std::min(pads_.size(), seats.size()), kKeyboardHalves.size());
    for (std::size_t seat = 0; seat < onKeys; ++seat) entrants_[seat].device = kKeyboardHalves[seat];
    for (const PadInfo& pad : pads_) claim(pad.id);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) entrants_[seat].seat = seats[seat];
}

void Seating::setPads(std::vector<PadInfo> pads) {
  for (Entrant& entrant : entrants_) {
    if (!entrant.pad || std::ranges::count(pads, *entrant.pad, &PadInfo::id) > 0) continue;
    entrant.newestPadAtLoss = pads_.empty() ? *entrant.pad : pads_.back().id;
    entrant.pad.reset();
    entrant.awaited = true;
  }
  pads_ = std::move(pads);
  returnPads();
}

std::vector<std::size_t> Seating::awaited() const {
  std::vector<std::size_t> seats;
  for (std::size_t seat = 0; seat < entrants_.size(); ++seat) {
    if (entrants_[seat].awaited) seats.push_back(seat);
  }
  return seats;
}

bool Seating::claim(int pad) {
  auto entrant = std::ranges::find(entrants_, true, &Entrant::awaited);
  if (entrant == entrants_.end()) entrant = std::ranges::find_if(entrants_, &Entrant::lacksPad);
  if (entrant == entrants_.end() || !isFree(pad)) return false;
  give(*entrant, pad);
  returnPads();  // Of two that were alike, the other is now known.
  return true;
}

void Seating::stopWaiting() {
  for (Entrant& entrant : entrants_) entrant.awaited = false;
}

bool Seating::isFree(int pad) const {
  return std::ranges::none_of(entrants_, [pad](const Entrant& entrant) { return entrant.pad == pad; });
}

bool Seating::isTaken(int colour) const {
  return std::ranges::any_of(entrants_, [colour](const Entrant& entrant) { return entrant.seat.colour == colour; });
}

void Seating::give(Entrant& entrant, int pad) {
  const auto info = std::ranges::find(pads_, pad, &PadInfo::id);
  entrant.pad = pad;
  entrant.padIdentity = info == pads_.end() ? "" : info->identity;
  entrant.awaited = false;
}

void Seating::returnPads() {
  for (const PadInfo& pad : pads_) {
    const auto couldOwn = [&pad](const Entrant& entrant) {
      return entrant.lacksPad() && entrant.padIdentity == pad.identity && pad.id > entrant.newestPadAtLoss;
    };
    if (isFree(pad.id) && std::ranges::count_if(entrants_, couldOwn) == 1) {
      give(*std::ranges::find_if(entrants_, couldOwn), pad.id);
    }
  }
}

}  // namespace zygote
