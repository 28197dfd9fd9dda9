#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

namespace gridcheck {

/// The call, a file or the machine is at fault, not the subject under test.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A mistake on one line of a text.
struct LineError : Error {
  LineError(std::int64_t number, const std::string& cause)
      : Error("line " + std::to_string(number) + ": " + cause), line(number) {}

  std::int64_t line;
};

/// Told of something that is allowed, but may not be what the user meant. May be null.
using Warn = std::function<void(const std::string&)>;

/// A board is past what a solver can hold.
struct TooLarge : Error {
  using Error::Error;
};

/// A solver's method does not hold on this case, whatever its size. The oracle may still answer it.
struct Declined : TooLarge {
  using TooLarge::TooLarge;
};

/// A solver would pass its memory budget.
struct OutOfMemory : TooLarge {
  using TooLarge::TooLarge;
};

/// A solver has used up its steps.
struct OutOfSteps : TooLarge {
  using TooLarge::TooLarge;
};

/// Work was given up because its result is no longer wanted.
struct Stopped : std::exception {};

}  // namespace gridcheck
