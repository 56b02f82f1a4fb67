#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace oxo {

/// An open descriptor. Every error is thrown as a Failure that names the file.
class File {
 public:
  File() = default;
  File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept;
  ~File();

  static File open(const std::filesystem::path& path);
  static File create(const std::filesystem::path& path);
  static File standard_input();
  static File standard_output();

  /// Waits for at least one byte. Returns 0 at the end.
  std::size_t read(std::span<char> buffer);
  void write(std::string_view bytes);

  int descriptor() const { return descriptor_; }
  const std::string& name() const { return name_; }

 private:
  int descriptor_ = -1;
  std::string name_;
};

/// Refuses a file of more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws if anything has this name.
void refuse_to_overwrite(const std::filesystem::path& path);
void write_new_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace oxo
