// The sweep over half of a row, written down as additions between registers.

#pragma once

#include <cstdint>
#include <vector>

#include "solvers/halves/half_rule.h"

namespace gridcheck {

/// The most values in one line of the matrix; tables are padded to a multiple of it.
constexpr std::size_t kMostLanes = 16;
inline std::size_t padded(std::size_t count) { return (count + kMostLanes - 1) / kMostLanes * kMostLanes; }

/// States, one after another.
using StateList = std::vector<std::uint64_t>;

/// What the values of a sweep are.
struct Algebra {
  /// Maximum and plus, in place of plus and times.
  bool maximises = false;
  /// Then a state has a value for each number of marked cells below `degrees`, and the answer is the last.
  bool counts_marks = false;
  std::size_t degrees = 1;
};

struct Addition {
  std::uint32_t sum = 0;
  std::uint32_t left = 0;
  std::uint32_t right = 0;
};

/// A sum of gains that a state has on top of its register, so that a step with one source costs nothing.
/// Term 0 is the empty sum.
struct Term {
  std::uint32_t before = 0;
  int col = 0;
  std::uint32_t mark = 0;
};

/// The part of a circuit that runs for one group of the other half's states.
struct Block {
  /// Those of the last circuit's that it reads, in the order of its first registers. Each fills, for each
  /// degree, padded(size of the group that it is sent to) of them.
  std::vector<std::uint32_t> parcels;
  std::vector<Addition> additions;
  std::size_t registers = 0;
  /// The register of each result.
  std::vector<std::uint32_t> results;
  /// Only for a maximum: the terms of each addition's left and right, and then that of each result.
  std::vector<std::uint32_t> terms;
};

/// The results of one block that share a message and a group of own states.
struct Parcel {
  std::uint32_t block = 0;
  std::uint32_t group = 0;
  /// At degree * padded(size of the group) + own state: the result, or one past the last if there is none.
  std::vector<std::uint32_t> result_of;
};

struct Circuit {
  std::vector<Block> blocks;
  std::vector<Term> terms;
  /// Each sorted, so that equal rows share a circuit.
  std::vector<StateList> groups;
  std::vector<std::size_t> group_sizes;
  std::vector<Parcel> parcels;
  /// One for each parcel.
  StateList messages;
  double bytes = 0;
};

/// As if a sweep had left only the half's first state, with the value of result 0.
Circuit first_circuit(const HalfRule& rule, const HalfRow& half, const Algebra& algebra);

/// From the last circuits of this half and of the other. Throws TooLarge as soon as the half has more states
/// than a matrix within `budget` could pair up.
Circuit build_circuit(const HalfRule& rule, const HalfRow& half, const Algebra& algebra,
                      const Circuit& same_side, const Circuit& last, double budget);

}  // namespace gridcheck
