#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace gridcheck {

constexpr std::size_t kMiB = std::size_t{1} << 20;

/// Both throw Error, naming the file, if it cannot be read or is longer than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);
std::string read_stream(std::FILE* stream, const std::string& name, std::size_t most_bytes);

/// Readers see the old file or the whole new one. Makes the folders above it.
void write_atomically(const std::filesystem::path& path, std::string_view text);

/// A new folder that is removed, with all in it, unless it is moved to a place of its own.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace gridcheck
