#pragma once

// A profile DP: states are passed on, layer by layer, and equal ones merge. A solver says what its states
// are.

#include <algorithm>
#include <cstring>
#include <span>

#include "problems/answer.h"
#include "solvers/solver.h"

namespace gridcheck {

struct Profile {
  /// As many in every state of a sweep.
  std::vector<std::uint8_t> marks;
  /// What is left of amounts that must be used up exactly.
  std::vector<std::int64_t> quotas;

  bool is_overdrawn() const {
    return std::ranges::any_of(quotas, [](std::int64_t left) { return left < 0; });
  }

  std::size_t words() const { return quotas.size() + (marks.size() + 7) / 8; }
  void pack(std::uint64_t* words) const {
    std::ranges::copy(quotas, words);
    std::memcpy(words + quotas.size(), marks.data(), marks.size());
  }
  void unpack(const std::uint64_t* words) {
    std::copy_n(words, quotas.size(), quotas.begin());
    std::memcpy(marks.data(), words + quotas.size(), marks.size());
  }
};

/// The states of the next layer.
class Successors {
 public:
  virtual ~Successors() = default;
  /// `choice` is the solver's own note for the witness.
  virtual void add(const Profile& next, std::int64_t gain, std::uint32_t choice) = 0;
  /// For work that leads to no state. Throws TooLarge.
  virtual void spend(std::int64_t steps) = 0;
};

class ProfileRecurrence {
 public:
  virtual ~ProfileRecurrence() = default;
  virtual std::int64_t layers() const = 0;
  virtual Profile start() const = 0;
  /// What it holds itself.
  virtual double bytes() const = 0;
  /// Before the states of a layer are expanded.
  virtual void enter(std::int64_t layer) = 0;
  virtual void expand(const Profile& state, Successors& successors) = 0;
  /// After the last layer. Its quotas are used up.
  virtual bool accepts(const Profile& state) const = 0;
  /// From a choice for each layer.
  virtual std::any witness(std::span<const std::uint32_t> choices) const = 0;
};

/// Keeps to the options' spare steps and memory, or throws TooLarge.
Answer sweep_profiles(const Case& instance, const SolveOptions& options, ProfileRecurrence& recurrence);

}  // namespace gridcheck
