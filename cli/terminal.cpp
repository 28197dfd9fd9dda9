#include "cli/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "support/errors.h"
#include "support/machine.h"
#include "support/text.h"

namespace gridcheck {
namespace {

bool is_capable_terminal(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) == 1 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void print_aside(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

void print(std::string_view text) {
  if (text.empty() || (std::fwrite(text.data(), text.size(), 1, stdout) == 1 && std::fflush(stdout) == 0) ||
      errno == EPIPE)
    return;
  throw Error(fmt::format("cannot write the output: {}", std::strerror(errno)));
}

void complain(std::string_view message) {
  print_aside(fmt::format("gridcheck: {}\n", printable(without_trailing_space(message))));
}

bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
}

ProgressMeter::ProgressMeter() : on_terminal_(is_capable_terminal(STDERR_FILENO)), last_shown_(now()) {}

void ProgressMeter::update(std::string_view stage, std::uint64_t cases, double share) {
  update(share, [&](const std::string& pace) {
    return std::string(stage) + (cases > 0 ? ": " + counted(cases, "case") : "") + pace;
  });
}

void ProgressMeter::update(double share, const std::function<std::string(const std::string& pace)>& line) {
  const std::lock_guard lock(guard_);
  const double time = now();
  const std::optional<double> left = pace_.seconds_left(share, time);
  // A stage of unknown length is announced only once, so it must not be dropped.
  const double pause = !on_terminal_ ? 5 : share < 0 ? 0 : 0.2;
  if (time - last_shown_ < pause) return;
  last_shown_ = time;
  const std::string pace = left ? fmt::format(", {:.0f}%, about {:.0f} s left", 100 * share, *left) : "";
  print_aside(on_terminal_ ? "\r\x1b[K" + line(pace) : line(pace) + "\n");
  line_showing_ = on_terminal_;
}

void ProgressMeter::clear() {
  if (line_showing_) print_aside("\r\x1b[K");
  line_showing_ = false;
}

}  // namespace gridcheck
